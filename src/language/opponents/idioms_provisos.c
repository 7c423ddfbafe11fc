// Idioms that say whether and when an order applies.
#include "language/opponents/idioms.h"

// clang-format off
const Idiom PROVISO_IDIOMS[] = {
    // Must, and must not.
    {"must", "is enjoined|required|ordered|obliged|expected|supposed|meant|going|instructed|"
     "directed|compelled|bound|told|forced|detailed to / endeavours|endeavors|seeks|strives|"
     "looks|proceeds|wants|likes|loves|tends|intends|plans|chooses to / gotta|gonna|wanna / "
     "has got to / had better / does its|their best to / makes every effort to / has orders to / "
     "is under orders to / job|task|role|duty is to"},
    {"never", "must|shall|will|should|may|do not / is not|never to / never is / not ever / "
     "never ever / is prohibited|barred|forbidden|banned from / declines to / refrains from / "
     "it is forbidden|prohibited to / it is not allowed|permitted to / on no account / "
     "under no circumstances / in no case|event / at no time|point / "
     "is never allowed|permitted to / avoids > G / no > G / "
     "must|shall|will|should|may at no time|point / must|shall|will|should|may on no account / "
     "must|shall|will|should|may under no circumstances / do not? ever / is not going to / "
     "will not / makes|does|launches no > V / do? never|not wastes? its|their? time on|by? > G / "
     "stops|ceases > G if|when|once|after|from"},
    {"no", "^ on no account shall|should|will|must|may|is|can the|a|any? / "
     "^ under no circumstances shall|should|will|must|may|is|can the|a|any? / "
     "^ at no time|point shall|should|will|must|may|is|can the|a|any? / "
     "^ in no case|event shall|should|will|must|may|is|can the|a|any? / "
     "^ never|not let|allow|send the|a|any? / ^ do not let|allow|permit the|a|any? / not any / "
     "none of the|our|your / zero|0"},
    {"may", "is allowed|permitted to"},
    {"never shoot", "hold its|their|your? fire / no shooting / withholds? its|their? fire / "
     "fire is to? be? withheld|held|reserved / "
     "do? never|not wastes? its|their? shots|arrows|ammo|ammunition|missiles|fire on|at"},
    {"never moves", "is immobile|static|stationary|fixed / does not budge|stir / "
     "never budges|stirs"},
    {"never retreats", "never gives|yields ground|way / fights to the death|last|end man? / "
     "does not give|yield ground|way / no retreat"},
    {"never move", "no move|movement|moving $ / do|will not budge|stir|shift / "
     "never leaves its|their place|position|post|spot"},
    {"P and never leave P", "P ,? and never|do not? go|come|move|get|venture out|off|down of|"
     "from? it|there? $ / P ,? and never|do not? leave|abandon|quit it|there? $ / "
     "P ,? and? without leaving it? $"},
    {"never go within", "never ventures|strays|passes|ends|stops|finishes its|their? move? to? "
     "within"},
    {"never charge any enemy across P from the unit", "no|never charge|charges|charging across|"
     "over|through P"},
    {"never charge", "never starts|begins|initiates|seeks|picks a? fight|melee|combat / "
     "avoids fights|fighting / stays|keeps out of fights|melee|combat|contact / "
     "refuses melee|combat|battle"},
    {"no unit", "let no man|one|unit|troops / no man|soldier|troops / none"},
    {"T stay within L of", "do? never|not let|allow T to? wander|stray|go|move|get|be more|"
     "further|farther than L away? from"},
    {"never charge", "do? never|not initiates|makes|launches|declares|attempts a|any? charge|"
     "attack on|against|at|upon?"},
    {"only charge X", "charges X ,? but|and nothing|nobody|no one? else $"},
    {"only attack X", "attacks X ,? but|and nothing|nobody|no one? else $"},
    {"only shoot X", "shoots at? X ,? but|and nothing|nobody|no one? else $"},
    {"T never move", "do? never|not move T $"},
    {"units X never move", "do? never|not move units X $"},

    // When.
    {"if", "where|wherever|whenever|should|anytime|whilst|iff|assuming|supposing|after / "
     "in case that? / in the case that|where / in the event of? / any|each|every time that? / "
     "the moment|instant|minute|second that? / on condition that / if ever / if and when / "
     "as and when / so soon as / for as long as / if it happens that / during the time that / "
     "so|as long"},
    {"unless", "save if|when|where / except in case / other than when|if / "
     "but not if|when|while / excepting|barring when|if? / if not > there|a|the|it|they / "
     ",? but not if|when|while"},
    {"if X ,", "^ X : / ^ ~T ~each|all|every|the|beside X , / ^ X then"},
    {"if a unit has X ,", "^ having X , / ^ on|upon|after taking|reaching|suffering|receiving X ,"},
    {"if it has N hits", "at|on|after|with|upon taking|reaching|suffering? N hits"},
    {"if it has at least N hits", "at|on|after|with N + hits / at|on|with N or more hits / "
     "at|on|with N hits or more"},
    {"if it has N", "^ N > +? or? more? hits"},
    {"it", "if|when|unless|until < > cannot|can|can't|has|is|would|do"},
    {"if it is", "if|when|once|while > D / if|when|once|while > G / "
     "if|when|once|while > at|under|out|below|down|already|still|being|about|hit|near|across"},
    {"unless it is", "unless > D / unless > at|under|out|below|already|still|being|shot|hit"},
    {"until it is", "until > D / until > at|under|out|below|across"},
    {"if there is", "if|when > no|a|any"},
    {"; otherwise", "unless|until|till X < ,? in which case|event ,? / "
     "unless|until|till X < ,? at which point ,? / "
     "unless|until|till|for X < ,? and? after that|which ,? / "
     "unless|until|till X < ,? and? only then / ,? but if not ,? / , if not ,? / "
     ",? or failing that ,? / ,? failing which ,? / ,? and if it|they|you cannot|can't ,? / "
     ",? or if not ,? / , if none ,? / , if there is none ,? / unless|until|till X < ,? whereupon"},
    {"otherwise", "default / in the absence of other orders / if in doubt / when in doubt / "
     "if|when nothing else applies / if|when no other rule|order applies / "
     "if|when there is nothing else|better to do / "
     "if|when it|they|you has nothing else|better to do / with nothing else|better to do / "
     "failing all else / failing everything else / if nothing else / "
     "in any other case|situation|event / in the other cases / if not / "
     "if|when it|they has no other? orders|instructions / "
     "if|when nothing else works|fits|happens / if|when all else fails / as a fallback / "
     "fallback / in the absence of other instructions"},
    {"", "with nothing else|better to do / that|who|which has got? nothing else|better to do / "
     "with no other? orders / without other? orders / "
     "not otherwise engaged|occupied|ordered|employed / that|who|which has no other? orders / "
     "left over / if|when it|they has nothing else|better to do / "
     "spare|unassigned|leftover > units|T / other > units|T"},
    {"from turn N", "as of|from turn N / "
     "beginning|starting|commencing with|on|at|in|from turn N / since turn N / come turn N / "
     "once turn N comes|arrives|starts|begins / when turn N comes|arrives|starts|begins / "
     "from the start|beginning of turn N / at|on the start|beginning of turn N / "
     "when|once|if it|we gets|reaches to? turn N"},
    {"on turn N", "if|when turn N"},
    {"for the first N turns", "! T holds|waits < for? N turns > . / "
     "! T holds|waits < for? N turns > ,? and? then / ! holds|waits < for? N turns > . / "
     "! holds|waits < for? N turns > ,? and? then"},
    {"before turn", "prior to turn / earlier than turn"},
    {"up to turn N", "up to and including turn N / through turn N / until the end of turn N"},
    {"on the first turn", "at the start|outset|beginning of the game|battle / "
     "at the start|outset|beginning ~of"},
    {"T : if W , Y ; otherwise X", "^ T :? X , but|and? V Y if|when|once|whenever W $ / "
     "^ T :? X but V Y if|when|once|whenever W $"},
    {"if W , Y ; otherwise X", "^ V X , but|and? V Y if|when|once|whenever W $ / "
     "^ V X but V Y if|when|once|whenever W $"},
    {"if we has lost 1 unit", "^ first loss / "
     "on|upon|after the loss of a|any|one|the first? friendly? unit"},
    {"if we has lost N units", "on|upon|after the loss of N friendly? units"},
    {"if the turn is odd", "on|in|during every|each|the? odd numbered? turns|moves|rounds / "
     "odd numbered? turns"},
    {"if the turn is even", "on|in|during every|each|the? even numbered? turns|moves|rounds / "
     "even numbered? turns"},
    {"to P", "until|till|til P $ / as far as P $ / until it|they reaches|gets|arrives to|at? P $"},
    {"until turn N", "until|till the N turn / up to the turn N"},
    {"in the last N turns", "with N turns to go / with N turns left|remaining / "
     "when|if only|just N turns remain|left / N turns from|before the end / "
     "for the closing N turns / final|last N turns"},
    {"on the last turn", "at the very? end of the? game|battle / at the very? end ~of / "
     "on the very last turn / in the closing turn"},
    {"if it cannot charge an enemy and cannot shoot an enemy", "if neither charging|shooting nor "
     "charging|shooting is possible / if it|they can neither charge|shoot nor charge|shoot / "
     "if it|they cannot|can't charge|shoot or charge|shoot / "
     "if unable to charge|shoot or charge|shoot"},
    {"on N or less", "N or less|lower|under on a d6|die"},
    {"on N +", "N + on a d6|die / N or more|higher|better on a d6|die"},
    {"until turn N ; otherwise X", "holds|waits < ,? and|then then? V X on|in|from|at turn N $"},
    {"on a 4+ ,", "there is a 50 % chance that / 50 % chance that|to? / half the time ,? / "
     "with a 50 % chance ,? / on a 50 or 50 ,?"},
    {"on a 5+ ,", "there is a 1 in 3 chance that / 1 in 3 chance that|to? / "
     "a third of the time ,?"},
    {"on a 6 ,", "there is a 1 in 6 chance that / 1 in 6 chance that|to?"},
    {0},
};
// clang-format on
