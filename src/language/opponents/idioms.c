#include "language/opponents/idioms.h"

// Of two that fit the same words, the earlier is tried first.
// clang-format off
const Idiom IDIOMS[] = {
    // Words that add nothing.
    {"", "just|simply|basically|really|actually|usually|generally|normally|please|now|also|still / "
     "ever|always|already|currently|obviously|lol|ok|okay|tbh|literally|totally|definitely / "
     "naturally|therefore|accordingly|automatically|duly|likewise|meanwhile|anyway / "
     "themselves|itself|yourself|altogether|whatsoever / Z / ,? so that X $ / ,? in order to X $ / "
     ",? so as to X $ / ,? because X $ / ,? waiting|looking|watching|hoping for X $ / "
     "as a screen|shield|precaution|rearguard|garrison / ,? ready to|for X $ / ,? to keep|stay "
     "safe|alive / ,? to avoid X $ / for safety|protection|shelter / ,? if it|they|you like|wish|"
     "want / on < arrival|arriving / when it|they gets|arrives there? / once there / "
     "out > in front / like|as a? cowards|madmen|maniacs|lunatics|idiots / advance|charge|attack|"
     "move|retreat < together / by the shortest|quickest|fastest|most direct? route|way|path / "
     "inclusive / ,? unless it|they is already? there|on|in it? $ / from there / , being X , / "
     ", where it|they X $ / when charging|shooting|attacking|firing $ / per|or|a|each turn|move / "
     "i|we|you > pull|move|send|have|keep|get|put|bring|withdraw / as far as possible / "
     "the commencement|start|beginning|opening of > the|turn / the line|bank|edge|crest|top|summit "
     "of > P / moves|goes|advances to|and > occupy|take|hold|seize|defend|sit|stand|guard|block|"
     "capture|garrison / let the enemy come to? you|us|them? ,|:|; / ,? until it|they bumps|runs "
     "into something|someone|anything / must < to / already / ^ if|when|where more than one target "
     "is available|possible , / ^ if|when|where there is more than one target|enemy , / "
     "^ given a choice of? targets? , / @briskly / ,? and ignore|ignores everything|anything|all "
     "else / ,? and? ignoring everything|anything|all else / ,? and nothing else|more / "
     "wherever|where found|met|seen|encountered / wherever it|they is found|met? / "
     "hits < on it|them / ^ if|when there is a choice between|of X , / P < bank|banks|top|crest|"
     "edge|line|slopes|summit|area|crossing|outskirts / body|unit|regiment|band|group|block|mass "
     "of > enemy|T / after|before|behind|inside|until < of / and < let|have it|them / "
     "^ well|ok|okay|right|yeah|honestly|personally|ideally|generally|otherwise , / "
     "for a while|bit / a little|bit / little by little / step by step / one by one / in turn / "
     "in order $ / for once / of any kind|type|sort / of whatever kind|type / at that point|time / "
     "at this point|stage / by then / to begin|start with / first thing / no questions asked / "
     "without looking|regard / come hell or high water / with them|it $ / the same / , too / "
     "as well $ / either $ / ,? no exceptions / ,? period $ / , full stop / as appropriate|"
     "applicable / where appropriate|applicable / in accordance with X $ / subject to X $ / "
     "sure to / and so on / etc / yet / simultaneously / at the same time / ^ what i do is / "
     "drops what it|they|you is doing and / drops everything and / it is time to / "
     "it|they looks|seems like|as if|though? / ,? once it has occupied|entered|reached|taken it $ "
     "/ at least L > toward / very|quite|rather|pretty|fairly|dead > V / the reserve of / "
     "a force|detachment|group|party of > N / a total of > N / ,? that is all $ / willingly / "
     "of its|their own accord|will / ,? but nothing else $ / round|right about > turn / "
     "gets bored|impatient|restless and / the coast is clear and / the main body|part|force|bulk "
     "of / the bulk|mass|body of / is detached|sent|told|detailed|assigned|deputed to / "
     ",? keeping its|their face|faces|front to|toward the enemy|foe / ,? still? facing the enemy|"
     "foe $ / N < troop|squadron|company|regiment|battalion|band|body|unit of / only > L / "
     "T < finding itself|themselves / in ambush / happily / P < to charge|attack|fight|pursue $ / "
     "behind > to / remaining > strength|hits|health / , even if|when|though X $ / prefers > V"},
    {"", "steadily|boldly|resolutely|smartly|promptly|forthwith|directly|headlong|vigorously / "
     "firmly|doggedly|stubbornly|rapidly|swiftly|quickly|briskly|blindly|recklessly / "
     "instantly|immediately|asap|fast|hard|straight|bravely|relentlessly|mercilessly|quietly / "
     "patiently|wildly|furiously|hastily|invariably|constantly|continually|completely / "
     "entirely|firm|fully|bodily|gallantly|stoutly|manfully|quick"},
    {"", "of course / pretty much / kind|sort of / as a rule / in general / no matter what / "
     "whatever happens / come what may / regardless $ / regardless of X $ / whatever the cost|odds|"
     "losses / at any|all cost|hazards / at all / in any case / under any circumstances / "
     "on any account"},
    {"", "without any? delay|hesitation|exception|fail|question|thinking|pause / "
     "without further? orders / without waiting / right|straight away / at once / forthwith / "
     "as soon as possible / with all possible? speed|haste|dispatch / at the double|gallop|trot|"
     "run|charge / at best|full|maximum|max|top speed|pace|rate|tilt|pelt / full|max speed|tilt|"
     "pelt ahead? / at speed / like crazy|mad|hell"},
    {"", "by? a|its|their|the? full|whole|maximum|max normal? move|movement|distance|allowance "
     "distance|allowance? / with all its|their move|movement|speed / the most fast|quick possible? "
     "/ as much as possible / as possible / in good order / as one / en masse / in a body / "
     "as normal|usual / for good / for now / if necessary|needed|required / as necessary|needed|"
     "required / if need be / to the last man? / to the death|end"},
    {"", "for the rest|remainder|duration of the game|battle|action|day / for the duration / "
     "for? the whole|entire game|battle|time / all the? game|time|battle|day long? / "
     "throughout the? game|battle? / during all? the whole? game|battle / until the end of? the? "
     "game|battle? $ / forever|permanently / from then on / thereafter / from the start|outset|"
     "beginning / until further notice|orders / until ordered|told otherwise"},
    {"", "on|in|during its|their|each|every|our|your own? turn|move|go|activation / "
     "at the start|beginning of each|every|the|its|their turn|move ,? / each|every turn|move|round "
     ",? / this|that turn / in the movement|move|shooting phase / when activated ,?"},
    {"", "about|around|roughly|approximately|approx|like|some|say|maybe > N / L < or so / "
     "L < of distance / L < ish / L < away / L < distant / of the table|board|field|battlefield / "
     "on the table|board|field|battlefield / the > turn N / all < the / the > all / "
     "T < all|both > V / they|we < all|both / of them / up|down|over|out|off|along|on|across|in|"
     "forward > to|toward|into|onto|for / up|over|down|in > there / stay|wait|remain|stop|sit|"
     "stand|hold < there / even if|when|though X $ / right > up|into|at|to|toward|back|on / "
     "hidden|concealed|put|quiet|motionless > in|on|inside|at / those|these|such|said > enemy|unit|"
     "friendly|T / possible|available|eligible|valid|visible|legal|suitable|viable|approaching|"
     "advancing|oncoming|incoming|surviving|remaining > enemy|target|unit|T / single / of ours / "
     "caught|found|standing|sitting|positioned|posted|stationed|located|placed|situated|left|"
     "hiding|sheltering|lying|deployed > in|on|within|inside|outside"},
    {"", "^ so|and|well|then|but|also|next|finally|first|lastly|basically|yeah ,? / "
     "^ i|we|you always|usually|just? > have|make|let|get|keep|send|move|use|tell|put|pull|hold / "
     "^ you|u > must|should|always|never|can|may|will|do|V / ^ i|we like|try|prefer|tend to / "
     "^ make sure that|to? / ^ be sure to / ^ remember to|that / ^ the idea|plan|rule|order|aim is "
     "that|to / ^ priority N : / priority : / ^ rule|order|orders|note|action|reaction|movement|"
     "shooting : / ^ it is necessary|required|ordered|important|obligatory|mandatory to|that / "
     "try and|to / go and? > V / do > V / to > V / is > must|should"},
    {"have", "^ i|we want|tell|order|expect|like / ^ i'd|i'll like|have? / ^ get > T to"},
    {"T Y", "T is X , so|and they|it Y $ / T X , so they|it Y $ / T do not care X , they|it Y $"},
    {"T", "T is ~G ~D ~in|on|at|to X and > must|will|only|always|never / ^ have|let|tell|make|"
     "order|get T to? > never|ignore|avoid|stay|keep|leave|do"},

    // How words are spelled and shortened.
    {"A", "A"},
    {"do not", "dont|doesnt|wont|cant|shant|shan't|mustnt|shouldnt|not > V / no ~target > V / "
     "dont|doesnt|wont|shant|shan't|mustnt|shouldnt / does|do not bother|try|want|need|dare|"
     "attempt to? / had better not / ought not to / need not"},
    {"cannot", "cant|couldn't|couldnt / could not / is unable to / is not able to / fails to / "
     "do not can / no can / not can"},
    {"is not", "isnt|arent|aint|ain't / not|no > in|on|within|engaged"},
    {"has not", "hasnt|havent"},
    {"it is", "its|you're|youre|ur|theyre|he's / you|u|he is|r / they r"},
    {"we is", "were|i'm|im / i am / we r"},
    {"we has", "weve|i've|ive / i has"},
    {"it has", "you've|youve|theyve / you|u|he has / it is > got|taken|lost"},
    {"it", "you|u|he|him|she / the unit in question / the same unit"},
    {"they will", "they'll|it'll|we'll|you'll|theyll"},
    {"them", "em|'em / ' em"},
    {"there is", "theres / there > a|an|no|any|nobody|nothing / there exists"},
    {"that is", "that|which|who / who's|whos"},
    {"is", "r|be|was|were|becomes|gets|comes / remains|stands|lies|stays > in|on|at|within|behind "
     "/ is found|located|situated|standing / finds itself|themselves / ends up / "
     "P < > empty|occupied|unoccupied|held|free|clear|ours|lost|taken|enemy|not / "
     "enemy < > over|across|past|on|in|within"},
    {"our", "my|your|ur|own / his own / its|their own > T / the ai|bot"},
    {"with", "w / w or / having|carrying|bearing / on|at > N +? hits|wounds / whose hits is|number "
     "/ that|which has got"},
    {"without", "w or o"},
    {"with no", "without any|a?"},
    {"and", "+ > V / n|plus / as well as / and also"},
    {",", ": / - / ; / - - / =|- over / = / , :"},
    {":", "=|- over / = / - over"},
    {"enemy", "en|nme|opp|opponent|opposition|foe|hostile|opposing|player|adversary|rival|enemey / "
     "ennemy|baddies / the? human player / the other side / bad guys / threat / closest|weakest|"
     "strongest|furthest < > in|within|on|that|with|not"},
    {"enemy", "his ~own / their ~own ~baseline|edge|table|board|side|flank|rear|ground|position|"
     "move|strength|hits|fire|lines"},
    {"enemy T", "T of the enemy / T enemy / the T of theirs / an? T > gets|comes|approaches|"
     "charges|threatens / the? opposing|hostile|rival|opposite T / T of the opponent|player|enemy "
     "/ the opponent|player T"},
    {"friendly", "allied|own|friend"},
    {"friend", "ally|allies|friendlies|comrade|mate|buddy|neighbour|neighbor|companion / "
     "one of ours / one of our own"},
    {"unit", "regiment|battalion|company|formation|body|element|stand|guys|men|lads|boys|soldiers "
     "/ forces|group|squad|squadron|band|block|ones|troop / the|each|any|every|closest|weakest|"
     "strongest < one"},
    {"Mounted units", "horse|horsemen|riders|cavalrymen|horses"},
    {"Infantry", "infantrymen|footmen / foot soldiers"},
    {"Warband", "wb|wbs / war band"},
    {"Skirmishers", "sk|skirmies|skirmish / skirmish line|screen|troops|units"},
    {"Light units", "lights"},
    {"shooting troops", "archers|bowmen|shooters|slingers|missiles|bows / missile armed troops|"
     "units"},
    {"hits", "hit points / damage|dmg|casualties|wounds|losses / points of damage"},
    {"\"", "in|inch|ins|inchs|inches|pulgadas"},
    {"turn", "move|round|bound|go > N / game turn / t"},
    {"turn N", "the N st|nd|rd|th turn|move|round|bound / N st|nd|rd|th turn|move|round / "
     "turn number N"},
    {"turn", "first|last|final|opening < move|round|bound / first|last|final|opening N < moves|"
     "rounds|bounds"},
    {"2", "a? couple of? / a pair of / both of the / a brace of"},
    {"1", "a single|lone / just|only|exactly one / one of the|our|your|my"},
    {"until", "til|'til|untill|till / up until / until such time as / up to the point that|where|"
     "when / until|till when|that / as far as > P / waiting for"},
    {"toward", "twd|twds|towrds / in direction of|to / in the general? direction to|of / "
     "nearer to / up on / to meet / after / vs|versus / ,? direction"},
    {"closest", "nearer|closer|near|close|next|first|nearby > enemy|unit|target|friend|friendly|T "
     "/ nrst / most|more near|close|closest / the? closest possible"},
    {"N M", "within|than|least|most|back|up|advance|move|retreat|keep|stay|to|at|under < N"},
    {"turn H", "H"},
    {"turns H to N", "H -? N"},
    {"anyone", "any body"},
    {"closer", "more near|close / nearer"},
    {"further", "more far / farther"},
    {"stronger", "more strong"},
    {"weaker", "more weak"},
    {"less", "lesser|lower|minor / not as many"},
    {"more", "greater|higher|major"},
    {"the", "teh|da"},
    {"for", "4 > the"},
    {"there is no", "there is not any? / there no is / there is not a"},
    {"within", "near|around > L / in less of|than > L"},
    {"more than", "far|distant more than|of / more far than|of"},

    // Verbs as they are bent.
    {"G", "is|be G / keep|start|continue|begin|bother|commence|carry|go on? G / by G / G"},
    {"that is in P", "occupying|holding|defending|garrisoning|guarding P / that|which|who occupies|"
     "holds|defends|garrisons P / that|which makes it onto|into|to P"},
    {"is in P", "enemy unit? < holds|defends|garrisons P / enemy T < holds|defends|garrisons P / "
     "occupies|enters|reaches|takes|captures|seizes P / has entered|reached|occupied|taken|"
     "captured|seized|gained P / gets|moves|comes|steps|goes|arrives|sets foot? on|onto|in|into|to|"
     "at|up P / has got|moved|come|arrived on|onto|in|into|to|at P / is at|inside|upon|atop P / "
     "is in possession of P / makes it to P / sets foot in|on P / is still in|on P"},
    {"that G", "G"},
    {", and G", ", G / ,? while|whilst G"},
    {",", ", so / , which"},
    {"D X", "^ X is|must|shall|should|will always? to? be? D $"},
    {"never D X", "^ X is|must|shall|should|will|may not|never to? be? D $"},
    {"D X Y", "^ X is|must|shall|should|will always? to? be? D Y $"},
    {"Y D X", "^ X is|must|shall|should|will always? to? be? D by Y $"},
    {"never D X Y", "^ X is|must|shall|should|will|may not|never to? be? D Y $"},
    {"with more than N hits", "whose hits exceed|pass N"},
    {"; otherwise G", "until|till X < ,? before G"},
    {", and", "while|whilst > the? T V / while|whilst > the? rest|others"},

    // Must, and must not.
    {"must", "is enjoined|required|ordered|obliged|expected|supposed|meant|going|instructed|"
     "directed|compelled|bound|told|forced|detailed to / endeavours|endeavors|seeks|strives|looks|"
     "proceeds|wants|likes|loves|tends|intends|plans|chooses|begins|starts to / gotta|gonna|wanna|"
     "would|shoud / has got to / had better / does its|their best to / makes every effort to / "
     "has orders to / is under orders to / job|task|role|duty is to / is free to"},
    {"never", "must|shall|will|should|may|do not / is not|never to / never is / not ever / "
     "never ever / is prohibited|barred|forbidden|banned from / declines to / refrains from / "
     "it is forbidden|prohibited to / it is not allowed|permitted to / on no account / "
     "under no circumstances / in no case|event / at no time|point / is never allowed|permitted to "
     "/ no longer / stops|ceases > G / avoids > G / no > G / never not / must|shall|will|should|"
     "may at no time|point / must|shall|will|should|may on no account / must|shall|will|should|may "
     "under no circumstances / there is no need to / do not? ever / is not going to / will not / "
     "no longer / makes|does|launches no > V / do? never|not wastes? its|their? time on|by? > G"},
    {"no", "^ on no account shall|should|will|must|may|is|can the|a|any? / ^ under no "
     "circumstances shall|should|will|must|may|is|can the|a|any? / ^ at no time|point shall|should|"
     "will|must|may|is|can the|a|any? / ^ in no case|event shall|should|will|must|may|is|can the|a|"
     "any? / ^ never|not let|allow|send the|a|any? / ^ do not let|allow|permit the|a|any? / "
     "not any|a / none of the|our|your / zero|0"},
    {"may", "is allowed|permitted to"},
    {"T", "^ T may|can is"},
    {"never shoot", "hold its|their|your? fire / no shooting / withholds? its|their? fire / "
     "fire is to? be? withheld|held|reserved / do? never|not wastes? its|their? shots|arrows|ammo|"
     "ammunition|missiles|fire on|at"},
    {"never moves", "is immobile|static|stationary|fixed / does not budge|stir / "
     "never budges|stirs"},
    {"never retreats", "never gives|yields ground|way / fights to the death|last|end man? / "
     "does not give|yield ground|way / no retreat"},
    {"never move", "there is no need to move / there is no need for anyone|anybody|them|it to move "
     "/ no move|movement|moving $ / do|will not budge|stir|shift / never leaves its|their place|"
     "position|post|spot"},
    {"never leave P unless at least 2 friendly units are on P", "never|not leaves P empty|"
     "unoccupied|undefended|unguarded|unheld"},
    {"P and never leave P", "P ,? and never|do not? go|come|move|get|venture out|off|down of|from? "
     "it|there? $ / P ,? and never|do not? leave|abandon|quit it|there? $ / P ,? and? without "
     "leaving it? $"},
    {"never go within", "never ventures|strays|passes|ends|stops|finishes its|their? move? to? "
     "within"},
    {"never charge any enemy across P from the unit", "no|never charge|charges|charging across|"
     "over|through P"},
    {"never charge", "never starts|begins|initiates|seeks|picks a? fight|melee|combat / "
     "avoids fights|fighting / stays|keeps out of fights|melee|combat|contact / refuses melee|"
     "combat|battle"},
    {"no unit", "let no man|one|unit|troops / no man|soldier|troops / not a|one man|unit / none"},
    {"T stay within L of", "do? never|not let|allow T to? wander|stray|go|move|get|be more|further|"
     "farther than L away? from"},
    {"X from the front", "the front of X $"},
    {"never charge", "do? never|not initiates|makes|launches|declares|attempts a|any? charge|"
     "attack on|against|at|upon?"},
    {"only charge X", "charges X ,? but|and nothing|nobody|no one? else $"},
    {"only attack X", "attacks X ,? but|and nothing|nobody|no one? else $"},
    {"only shoot X", "shoots at? X ,? but|and nothing|nobody|no one? else $"},
    {"never enter the ford", "crosses the river only? by|at|via the bridge only? $ / "
     "only crosses the river by|at|via the bridge"},
    {"never enter the bridge", "crosses the river only by|at|via the ford / crosses the river by|"
     "at|via the ford only / only crosses the river by|at|via the ford"},
    {"T never move", "do? never|not move T $"},
    {"units X never move", "do? never|not move units X $"},

    // When.
    {"if", "where|wherever|whenever|should|anytime|whilst|iff|assuming|supposing|given|after|since "
     "/ because / in case that? / in the case that|where / in the event of? / any|each|every time "
     "that? / the moment|instant|minute|second that? / on condition that / if ever / "
     "if and when / as and when / so soon as / for as long as / only when|once / "
     "if it happens that / during the time that / so|as long / as far as / in so far as"},
    {"unless", "save if|when|where / except in case / other than when|if / but not if|when|while / "
     "excepting|barring when|if? / if not > there|a|the|it|they / ,? but not if|when|while"},
    {"if X ,", "^ X : / ^ ~T ~each|all|every|the X , / ^ X then / ^ X means"},
    {"if a unit has X ,", "^ having X , / ^ on|upon|after taking|reaching|suffering|receiving X ,"},
    {"if it has N hits", "at|on|after|with|upon taking|reaching|suffering? N hits"},
    {"if it has at least N hits", "at|on|after|with N + hits / at|on|with N or more hits / "
     "at|on|with N hits or more"},
    {"if it has N", "^ N > +? or? more? hits"},
    {"it", "if|when|unless|until < > cannot|can|can't|has|is|would|do"},
    {"if it is", "if|when|once|while > D / if|when|once|while > G / if|when|once|while > at|under|"
     "out|below|down|already|still|being|about|shot|hit|near|across"},
    {"unless it is", "unless > D / unless > at|under|out|below|already|still|being|shot|hit"},
    {"until it is", "until > D / until > at|under|out|below|across"},
    {"if there is", "if|when > no|a|any"},
    {"if able", "if it|they|you|we has a|the choice of? targets? / if there is a choice of? "
     "targets? / by preference / for preference / preferably|ideally / as a priority / "
     "first of all / above all / before anything|all else / where|when|if practicable|feasible|"
     "available|allowed|permitted|legal|poss / if there is one|any / if any / if in reach / "
     "if it|they is? within|in reach / if the opportunity|chance arises|offers|presents|occurs "
     "itself? / if|when|where|whenever opportunity offers|permits|allows|arises / "
     "given the|a|half a? chance|opportunity|choice / at the earliest opportunity / "
     "any|every chance it|they get / as soon as it|they|you can / as soon as able / "
     "if it is possible / when it is possible / if can / on sight / whenever it|they|you is able / "
     "if it|they|you can reach it|them|one|him? $ / if it|they|you could $ / if it|they|you can "
     "get there|one|it $ / ,? first? if|when there is any|one|some in|within range|reach / "
     "first if there is any|one|some / if|when any|one is in|within range|reach / first $ / "
     "if|when|where more than one target is available / if|when there is a choice / "
     "whatever|whoever|anything|anyone it|they|you|u can $ / in preference to any|all|every? other|"
     "others|anything|everything X $ / in preference to others|anything|everything $ / "
     "before|over|above any|all? other targets|enemies|units? $ / rather than any|anything other|"
     "else targets? $ / in preference / with priority / as first choice / whenever the chance|"
     "opportunity comes|arises up? / if it|they sees|spots a|the|its|their chance|opening|"
     "opportunity / if one is exposed|open|offered|available / if it is open|exposed|available"},
    {"; otherwise", "unless|until|till X < ,? in which case|event ,? / unless|until|till X < ,? at "
     "which point ,? / unless|until|till X < ,? whereupon|when / unless|until|till|for X < ,? and? "
     "after that|which ,? / unless|until|till X < ,? and? only then / ,? but if not ,? / "
     ", if not ,? / ,? or failing that ,? / ,? failing which ,? / ,? and if it|they|you cannot|"
     "can't ,? / ,? or if not ,? / ,? if no ,? / , if none ,? / , if there is none ,? / or > V / "
     "over > V"},
    {"otherwise", "default / as a last resort / in the absence of other orders / if in doubt / "
     "when in doubt / if|when nothing else applies / if|when no other rule|order applies / "
     "if|when there is nothing else|better to do / if|when it|they|you has nothing else|better to "
     "do / with nothing else|better to do / failing all else / failing everything else / "
     "if nothing else / in any other case|situation|event / in the other cases / other wise / "
     "if not / in contrary case / if no / in the absence of X $ / lacking X $ / if|when it|they "
     "has no other? orders|instructions / if|when nothing else works|fits|happens / "
     "if|when all else fails / as a fallback / fallback"},
    {"", "with nothing else|better to do / that|who|which has got? nothing else|better to do / "
     "with no other? orders / without other? orders / not otherwise engaged|occupied|ordered|"
     "employed / that|who|which has no other? orders / left over / if|when it|they has nothing "
     "else|better to do / idle|spare|uncommitted|unassigned|leftover / other > units|T"},
    {"from turn N", "as of|from turn N / beginning|starting|commencing with|on|at|in|from turn N / "
     "since turn N / come turn N / once turn N comes|arrives|starts|begins / when turn N comes|"
     "arrives|starts|begins / from the start|beginning of turn N / at|on the start|beginning of "
     "turn N / when|once|if it|we gets|reaches to? turn N"},
    {"on turn N", "if|when turn N"},
    {"for the first N turns", "for N turns / N turns $ / during N turns"},
    {"before turn", "prior to turn / earlier than turn"},
    {"up to turn N", "up to and including turn N / through turn N / until the end of turn N"},
    {"on the first turn", "at the start|outset|beginning of the game|battle / at the start|outset|"
     "beginning"},
    {"T : if W , Y ; otherwise X", "^ T :? X , but|and? V Y if|when|once|whenever W $ / "
     "^ T :? X but V Y if|when|once|whenever W $"},
    {"if W , Y ; otherwise X", "^ V X , but|and? V Y if|when|once|whenever W $ / "
     "^ V X but V Y if|when|once|whenever W $"},
    {"X ; otherwise Y", "^ V X over V Y $"},
    {"if we has lost 1 unit", "^ first loss / on|upon|after the loss of a|any|one|the first? "
     "friendly? unit"},
    {"if we has lost N units", "on|upon|after the loss of N friendly? units"},
    {"if the turn is odd", "on|in|during every|each|the? odd numbered? turns|moves|rounds / "
     "every other|second turn / on alternate turns / odd numbered? turns"},
    {"if the turn is even", "on|in|during every|each|the? even numbered? turns|moves|rounds / "
     "even numbered? turns"},
    {"to P", "until|till|til P $ / as far as P $ / until it|they reaches|gets|arrives to|at? P $"},
    {"until turn N", "until|till the N turn / up to the turn N"},
    {"if the turn is less than N", "early on ,? before turn N / in the early turns ,? before turn "
     "N"},
    {"in the last N turns", "with N turns to go / with N turns left|remaining / when|if only|just "
     "N turns remain|left / N turns from|before the end / for the closing N turns / "
     "final|last N turns"},
    {"on the last turn", "at the very? end of? the? game|battle? / on the very last turn / "
     "in the closing turn"},
    {"if it cannot charge an enemy and cannot shoot an enemy", "if neither charging|shooting nor "
     "charging|shooting is possible / if it|they can neither charge|shoot nor charge|shoot / "
     "if it|they cannot|can't charge|shoot or charge|shoot / if unable to charge|shoot or charge|"
     "shoot"},
    {"if the unit is threatened by", "on|at|upon the approach of / if approached|pressed|menaced "
     "by"},
    {"wait until", "waits that|for"},
    {"on N or less", "N or less|lower|under on a d6|die"},
    {"on N +", "N + on a d6|die / N or more|higher|better on a d6|die"},
    {"until turn N ; otherwise X", ",? and|then? then? V X on|in|from|at turn N $"},
    {"on a 4+ ,", "there is a 50 % chance that / 50 % chance that|to? / half the time ,? / "
     "with a 50 % chance ,? / on a 50 or 50 ,?"},
    {"on a 5+ ,", "there is a 1 in 3 chance that / 1 in 3 chance that|to? / a third of the time "
     ",?"},
    {"on a 6 ,", "there is a 1 in 6 chance that / 1 in 6 chance that|to?"},

    // Who.
    {"each unit", "anyone|anybody|anything|everyone|everybody|everything|all|each|all's / "
     "^ you|u|i / ^ the ai|bot|opponent|army|side|force|host|line / the whole|entire line|host|lot "
     "/ all of them|us / all hands / every man|one|body / each one / the rest of the army|units|"
     "them / all else / the remainder / those / the lot / the others / all arms / "
     "all forces|men / the army as a whole"},
    {"each unit that", "whoever|whatever|whichever / whichever|whatever unit / those|anyone|"
     "anybody|any who|that|which / any|every|each one that|who"},
    {"each T that", "whichever|whatever T"},
    {"the closest unit", "whoever|whichever|whatever unit? is the? closest / the closest one? > V "
     "/ the closest one / someone|somebody / the|any units? near|nearby > V"},
    {"each unit", "the|any? units near|nearby|around / nearby|neighbouring|adjacent units|friends"},
    {"a unit", "anyone|anybody|someone|somebody > has|is|takes|can / one of your|my|the units"},
    {"an enemy", "anyone|anybody|anything|someone|somebody|something|one|they / the enemy / "
     "a target / one of them|theirs / any of them / enemy|target > is|in|within|gets|comes / "
     "one of the enemy|enemies"},
    {"no enemy", "nothing|nobody|none|noone / no one|target|targets|body / not anyone|anything|"
     "anybody / it has no target|enemy"},
    {"the enemy", "they|them|him / the opponent|player|foe / enemy"},
    {"enemies", "anything|anyone|anybody|those|any|whatever|whoever|stuff|things|all|everything / "
     "any|all who|that|which approach|come|appear|advance near|close? / all|any enemies|enemy "
     "units?"},
    {"the closest enemy", "whoever|whatever|whichever is? the? closest / the first thing|enemy|"
     "unit it|they sees|meets|finds / the? closest thing|one|guy / the? closest $ / "
     "the nearest of them / the threat / the closest threat / what|who is closest"},
    {"the enemy that", "whoever|whatever|whichever / whichever|whatever enemy unit? / "
     "whichever|whatever unit|one|target / the one that|who|which / the one that|who|which / "
     "one that|who|which / ones that|who|which / the ones that|who|which / a target that"},
    {"the T that", "whichever|whatever T"},
    {"the enemy T that", "whichever|whatever enemy T"},
    {"the unit", "this|said unit / turn|pivot|wheel < it"},
    {"the attacker", "whoever|whatever is? attacking|fighting|charged|attacked|hit|attacks|charges "
     "it|them|you / its|their|the assailant|charger|aggressor / the attacking|charging enemy|unit "
     "unit? / the threat"},
    {"that enemy", "the intruder|offender|interloper / the same enemy unit? / that one / "
     "said enemy / such|this enemy unit? / that ~unit T"},
    {"the weakest enemy", "whoever|whatever is the? weakest|hurt|wounded|damaged the? most|worst? "
     "/ the? weakest $ / the? weakest one / the? easiest|softest target|kill|enemy|prey / "
     "one|a single? unit|target|enemy until|til|till it|its is? dead|destroyed|eliminated|gone|"
     "dies / one|a single? unit|target|enemy at a time / the same target|unit|enemy $ / "
     "a single target|enemy $"},
    {"weakest", "most? beaten|beat|banged up / worst hit|hurt|damaged|off|mauled / "
     "most hurt|hit|mauled|injured|depleted|shaken|worn|vulnerable|weak|tired / more weak|damaged|"
     "wounded / weaker / lowest health|hp|strength"},
    {"strongest", "most|more strong|powerful|dangerous|healthy|fresh / toughest|biggest|best|"
     "stronger / least hit|injured"},
    {"with the most hits", "closest|close|near to dying|death|dead|dying|destroyed|elimination|"
     "being? destroyed|eliminated|dead|killed? / that is closest to dying|death|dead|breaking|"
     "destruction|elimination / more weak|damaged|wounded / most damaged|wounded|hurt|weak / "
     "with more hits $ / that|which has more hits $ / with the? highest|greatest|largest number of "
     "hits / with the? lowest|least health|strength|hp / in the worst shape|state|condition / "
     "that is the? most damaged|wounded|hurt|battered"},
    {"with the fewest hits", "more strong|fresh / least damaged|wounded|hurt / with less hits $ / "
     "that|which has less hits $ / with the? lowest|smallest|least number of hits / "
     "in the best shape|state|condition"},
    {"closest", "more|most near|close / that is? more|most near|close / closest to it|them|you|him|"
     "itself / closest to hand / nearby $"},
    {"except", "apart from / aside from / save|bar|excepting|excluding|besides / "
     "with the exception of / that is not / not including / but for / save for / less|minus"},
    {"unit except T", "non T units?"},
    {"T , then U", "T before|over|then U / T first ,? and? then U / T in preference to U / "
     "T rather than U / T ahead of U / T first ,? U second|next"},
    {"T or U", "T and|or or U / T and U"},
    {"a friend", "another unit|friend / another friendly unit / any other unit"},
    {"an enemy is", "^ enemy|enemies > on|in|at|within|across / ^ enemy units > on|in|at|within|"
     "across"},
    {"furthest", "more|most far|distant away? / farthest|furthest away|off"},
    {"furthest away", "more|most far|distant away?"},
    {"half the T X ; each T Y", "half of? T X ,? and? the other|remaining half Y $"},
    {"the rest", "the other ones / rest|remainder|others"},
    {"the unit closest to", "whoever|whichever|whatever unit? is? the? closest to? / "
     "the unit more|most near|close of|to?"},
    {"to", "closest < > P / 2 > the"},
    {"closest to", "more|most near|close of|from|to / closest of|from"},
    {"enemy that is in front of the unit", "enemy unit? to|in|at its|their|the front / "
     "enemy unit? ahead|opposite of? it|them? / enemy unit? in front $"},
    {"attack the enemy X", "the unit X shall|must|will|is to? be selected|chosen|targeted"},
    {"an enemy that it can", "whatever|whoever|anything|anyone it|they|you|u can > V"},
    {"units X", "Y , that is ,? those|units|any X , / Y , meaning those|units|any X , / "
     "Y ( those X )"},
    {"they", "they both|all / both of them / the pair"},
    {"the T", "the T unit / our brave|gallant|trusty|loyal|poor|little|heavy|light|reserve|"
     "remaining|surviving T / the brave|gallant|trusty|loyal|poor|remaining|surviving|lowly|humble|"
     "mighty T"},
    {"the closest T", "whichever|whatever T is the? closest / the T closest $"},
    {"1 T", "a T unit? > V"},
    {"the weakest T", "whichever|whatever T is the? weakest / the most damaged|hurt|battered of "
     "the T"},
    {"the strongest T", "whichever|whatever T is the? strongest / the freshest|best of the T"},
    {"enemy that it can beat in 1 turn", "enemy|target|unit it|they|you can finish|kill|destroy|"
     "eliminate off? this? turn? / enemy|target|unit that it|they|you can finish|kill|destroy|"
     "eliminate off? this? turn?"},
    {"N T X", "^ V X , N T $"},
    {"N T occupy P", "^ P :|- N T $ / ^ there is always? N T on|in|at P / ^ always? has N T on|in|"
     "at P / ^ there is? always? N T G on|in|at P / ^ there must|should|shall always? be N T on|in|"
     "at P"},
    {"another", "at least one other / any other / one other / some other / a fellow"},
    {"one unit occupy", "^ somebody|someone is? always? watches|guards|holds|covers|watching|"
     "guarding|holding|covering|on|in|at > P"},
    {"for each objective , the closest unit", "the closest unit to each|every objective / "
     "the unit closest to each|every objective / one unit to|on|for each|every objective"},
    {"attack Y if able ; otherwise attack X", "attacks|targets X ,? but|and? prefers|preferring Y "
     "$"},
    {"charge Y if able ; otherwise charge X", "charges X ,? but|and? prefers|preferring Y $"},
    {"shoot Y if able ; otherwise shoot X", "shoots at? X ,? but|and? prefers|preferring Y $"},
    {"1 unit", "leave < a unit"},
    {"1 T X ; 1 T Y", "one|1 T X ,? and? the other|second one? Y $ / one|1 T X ,? and? another Y "
     "$"},
    {"not on P and not on X", "neither on|in P nor on|in X > V"},

    // What is so of a unit.
    {"has", "has got / is on|at > N +? hits / has received|sustained|accumulated|accrued|reached|"
     "collected|gotten / receives|sustains|accumulates|gets|hits|got|took|taken|suffered|carries / "
     "is carrying / has been reduced to"},
    {"with", "that|which|who has received|sustained|accumulated|reached|got? / having taken|"
     "suffered|received|sustained"},
    {"at", "reduced|down|worn down? to > half|a|N / that|which has been reduced to / "
     "that|which is reduced|down to / on > half"},
    {"is at", "is reduced|down to / has been reduced to / falls|drops|sinks to / "
     "has fallen|dropped to"},
    {"is below", "falls|drops|goes|sinks below|under"},
    {"half strength", "half health|hits|hp|life|dead / half of? its|their health|hits|hp|life"},
    {"at least N hits", "N hits or more|worse|over|above|higher / N hits +|plus / "
     "N hits at least / N or over|above|greater|higher hits / N plus hits / N hits and over|above|"
     "up / over|under = N hits"},
    {"at least N", "N or more|over|above / over = N / a? minimum|min of? N / not less than N / "
     "N minimum|min"},
    {"at most N", "up to N / under = N / a? maximum|max of? N / not more than N / N max|maximum"},
    {"has more than N hits", "hits over N / its|their hits exceed|pass N / has exceeded|passed N "
     "hits / exceeds N hits"},
    {"has at least N hits", "hits over = N / hits N + / its|their hits reach N"},
    {"at least L", "L at least / L or more / L + / L minimum|min / a? minimum|min of? L / "
     "a distance of at? least? L / no|not closer|nearer|less than L / L clear / over|beyond|"
     "outside L"},
    {"within L", "at|to? less|closer|nearer of|than L / at|to L or less|closer|nearer|under / "
     "L or less|closer|nearer|under / under|inside|below|in L / is|enemy|gets|comes|arrives|unit|"
     "approaches < at|to L / under = L / at most L / at a distance of L or? less? / "
     "no|not more|further|farther than L / as close|near as L / within a? distance|range|radius of "
     "L / in a? radius|range of L / up to L / within L range / in L range / is < L away? $"},
    {"more than L", "at more|further|farther of|than L / over|beyond|outside|past L / "
     "outside of L / farther than L / L + / L or more|further / at least L / not within L"},
    {"of", "L < to|from"},
    {"from", "L < of|to|off|between / L < clear|away of|from"},
    {"than", "more|less|stronger|weaker < of|that|then / then > it|they|the|N"},
    {"than it", "than they|you|itself|themselves|them do|has|is? / than it|its do|has|is|own"},
    {"is within", "approaches|closes|advances|draws|strays|ventures|wanders|moves|gets|comes to? "
     "within / has come|got|moved|closed|approached to? within"},
    {"is in range", "comes|gets|moves|is in|into|within bowshot|shot / is in|within its|their|your "
     "range / is shootable / is close|near enough to shoot / can be shot at? / comes|gets in|into|"
     "within range"},
    {"in range", "within|in bowshot / in|within its|their|your range / that|which can be shot at? "
     "/ it|they|you can hit / that it|they|you can hit / in range and sight|arc / "
     "in range of fire / in its|their sights|arc / in sight|view $ / that comes|gets in|into|"
     "within range / that|who approach|approaches|appears|appear / within its|their? shooting|"
     "firing distance / at shooting|firing distance / at range $ / in shot"},
    {"in charge range", "within|in its|their|your? charging|charge|striking distance|reach|range / "
     "within|in its|their|your reach / within|in a|one move / close|near enough to charge / "
     "that|which can be charged|reached / within|in distance of charge / in|within range to charge "
     "/ at charge distance|range / chargeable"},
    {"that it can", "it|they|you can / that they|you can / which it|they is able to"},
    {"that can", "able to / capable of / in a? position to / which|who can / that is in a? "
     "position to"},
    {"that cannot", "unable to / not able to"},
    {"can", "is in a? position to / is capable of / has the chance|opportunity|option|possibility "
     "to|of / gets a|the chance to / could"},
    {"that cannot shoot an enemy", "with no target|enemy|one in? range? / with nothing to shoot "
     "at? / with nothing|nobody in range / without a? target in? range? / that|which has no target "
     "in? range? / out of range"},
    {"it cannot shoot an enemy", "there is nothing|nobody to shoot at? / it|they|you has nothing|"
     "nobody to shoot at? / nothing|nobody to shoot at? / no targets? $ / no shot $ / "
     "there is no target|shot $ / there is no one to shoot at? / it|they has no target|shot $"},
    {"it cannot charge an enemy", "there is nothing|nobody to charge / it|they|you has nothing|"
     "nobody to charge / nothing|nobody to charge / no charge is? possible|available / "
     "there is no one to charge / a charge is not possible / no charge $"},
    {"it can charge an enemy", "a charge is possible|available / charge is? possible|available"},
    {"in melee", "in a fight|scrap|melee|combat / in hand to hand combat? / fighting|engaged|"
     "committed|locked|stuck|pinned|busy|tied $ / tied up / stuck in / in hth|cc|h2h|battle / "
     "engaged in a fight / under attack / being attacked / attacked|charged|contacted|assaulted|"
     "assailed $ / already fighting|engaged / fighting > V / engaged in close combat / "
     "in base contact / in trouble"},
    {"in melee with", "engaged|locked|tied up? with|by|to / attacking|engaging / "
     "in contact with / attacked|charged by / that is fighting with|against? / fighting with|"
     "against"},
    {"unengaged", "free|unoccupied|disengaged / not fighting / out of combat|melee"},
    {"attacked in the flank", "taken|caught|charged|contacted|struck|hit|attacked in|on|from the|"
     "its|their? flank|side|rear or? flank|rear? / attacked|charged|hit from behind"},
    {"is threatened in the flank", "has its|their|a flank threatened|exposed / is in danger of "
     "being flanked|outflanked / is about to be flanked / could be flanked / has an? exposed|open "
     "flank / is being flanked|outflanked"},
    {"the unit is threatened in the flank by an enemy", "an|the? enemy unit? threatens its|their|"
     "the|a|your flank|rear|side or? rear? / an|the? enemy unit? is|gets on|round|around its|their|"
     "your flank / its|their|your|a|the flank is exposed|threatened|open / flank threatened"},
    {"threatened", "in danger of? being? charged? / about to be charged / threatened with a? "
     "charge / at risk of? being? charged? / liable to be charged / within charge range|reach|"
     "distance of an|the enemy / menaced"},
    {"is threatened", "can|could|might be charged / is going to be charged / risks being charged"},
    {"under fire", "shot|fired at|on|upon / being shot|fired at|on|upon? / taking fire"},
    {"damaged", "hit|injured|bloodied|hurt|harmed / with any? hits $ / that|which has taken any? "
     "hits|damage|casualties $"},
    {"is damaged", "has taken|suffered? any|some|a? hits|damage|casualties $ / takes|suffers any|"
     "some|a? hits|damage|casualties $ / has been attacked|hit|hurt|damaged|shot at? $ / "
     "someone|somebody|anyone shoots at? them|it|you"},
    {"fresh", "unhurt|unharmed|intact|untouched|healthy|unscathed / at full health|hp / "
     "with no hits|damage|casualties / without hits|damage|casualties / that|which has not been "
     "hit|hurt|damaged / that|which has not taken any? hits|damage"},
    {"not partly on any terrain", "in the open ground? / on|in open ground|terrain|country|field / "
     "out in the open"},
    {"not in cover", "out of cover / without cover / unprotected"},
    {"on", "upon|atop|at|into|onto|inside / up > P / on top of / on the top|summit|crest of / "
     "in the middle|centre|cover|shelter|safety of / up on / with|at > a? N"},
    {"not on P", "no longer on|in P / out of P / outside of P / away from P / at the foot|bottom|"
     "base of P"},
    {"is across P", "crosses|passes|fords P / has crossed|passed|forded P / is|gets|comes over|"
     "beyond|past|across P / crossed|cross P"},
    {"that is across P", "that|which|who crosses|passes P / that|which|who has crossed|passed P / "
     "crossing P / over|beyond|past P / that|which tries|attempts to cross P"},
    {"is in our half", "crosses|passes the centre|middle|halfway|mid line|point? / "
     "has crossed|passed the centre|middle|halfway|mid line|point? / enters our own? half|side / "
     "is on our own? half|side $"},
    {"on our side of", "on this|the|our near|own|home? side|bank of"},
    {"on the enemy side of", "on the far|other|opposite side|bank of / on their side|bank of"},
    {"uphill", "on higher|high ground / up hill / up a|the hill|slope $ / upslope|above"},
    {"any hill", "the? high|higher ground / the? heights|ridge|hilltop"},
    {"woods", "the? trees|forest|treeline|woodland"},
    {"weaker than", "more damaged|hurt|wounded than / worse off than / in worse shape than"},
    {"stronger than", "less damaged|hurt|wounded than / fresher|healthier than / "
     "better off than / in better shape than"},
    {"would win", "is likely to win / can expect to win / has the advantage|edge|upper hand? / "
     "has the better of it / will probably win / has good odds"},
    {"would lose", "is likely to lose / is outmatched / is at a disadvantage / will probably lose"},
    {"T with at least N hits", "damaged|wounded|hurt|battered T ( N + hits? )"},
    {"with at least N hits", "( N + hits? ) / ( N or more hits? ) / N + hits / ( N hits or more ) "
     "/ whose hits reach|total N / that is X , say N hits ,"},
    {"within 1\" of", "adjacent to / touching > the|P / next to > P"},
    {"the unit is behind an enemy", "it|they|you is|gets behind an|the enemy"},
    {"an enemy is behind the unit", "an|the enemy is|gets behind it|them|you|us? $ / "
     "an|the enemy is|gets in|to|at its|their|the|your rear|back"},
    {"the unit cannot charge an enemy and cannot shoot an enemy", "^ no targets? $ / "
     "there is nothing|nobody to attack"},
    {"with", "T < > N +? hits"},
    {"it is threatened", "pressed|approached"},
    {"no enemy is", "nobody|nothing|noone is / no one is"},
    {"it is attacked in the flank", "someone|somebody|anyone|something charges|attacks|hits it|you|"
     "u|them in|on|from the side|flank|rear|back / an|the enemy charges|attacks|hits it|you|them "
     "in|on|from the side|flank|rear|back"},
    {"it is in melee", "someone|somebody|anyone|something charges|attacks it|you|u|them $ / "
     "an|the enemy charges|attacks|contacts it|you|them $"},
    {"can charge an enemy in the flank", "can hit|charge|take|catch|get someone|something|anyone|"
     "anything in|on the flank|side / can flank charge / can flank someone|something|anyone $"},
    {"an enemy is in charge range", "anything|something|anyone is in|within reach"},
    {"has at most N hits left", "is down to its|their last N hits / has only|just N hits left|"
     "remaining / is N hits from|off|short of? death|destruction|elimination|dying|breaking / "
     "is within N hits of death|destruction|elimination|dying|breaking / has N hits to go / "
     "is down|reduced to N hits left?"},
    {"with at most N hits left", "down to its|their last N hits / within N hits of death|"
     "destruction|elimination|dying|breaking|being? destroyed|eliminated? / N hits from death|"
     "destruction|elimination|dying|breaking / down|reduced to N hits left?"},
    {"within L of each other", "together ,? no|not more than L apart / together ,? within L / "
     "no|not more than L apart / at most L apart / less than L apart / together ( L )"},
    {"at least L from each other", "at least L apart / L apart"},
    {"an enemy is one that the unit can beat in 1 turn", "it|you|u|they can finish|kill|destroy|"
     "eliminate something|someone|anything|anyone off?"},
    {"is across any river", "is|gets|comes over|across|past the bridge|ford / has crossed|passed "
     "the bridge|ford / crosses the bridge|ford"},
    {"is in melee", "gets|is into|in a fight|scrap / gets|is stuck|tied|bogged in|up|down / "
     "has been charged|engaged|contacted / makes contact / is fighting $ / has engaged $ / "
     "comes to blows|grips"},
    {"the unit can shoot an enemy", "it|they|you has a target in? range? $ / there is a target in? "
     "range? $ / there is something|someone to shoot at? / it|they has something|someone to shoot "
     "at?"},
    {"the unit can charge an enemy", "there is something|someone to charge / it|they has something|"
     "someone to charge"},
    {"can see", "can spot / sees|spots|sights / has line of sight to / has los to"},
    {"in sight of the unit", "that it|they|you can see / it|they|you can see / in line of sight / "
     "in los"},
    {"can charge the unit", "is|gets|comes close|near enough to charge it|them|you?"},
    {"is within 1\" of", "is|finds itself|themselves? next|adjacent to / touches / is touching"},
    {"charge an enemy in the flank", "can|to < charge|attack|hit a|an|the enemy? flank / "
     "can|cannot|can't|to < get|come at a|an|the enemy? flank"},
    {"it is damaged", "someone|somebody|anyone|something shoots|hits at? them|it|you / "
     "it|they is|gets shot at? $"},
    {"that is downhill of the unit", "at the foot|bottom|base of it / below it|them"},
    {"it has at most N hits left", "down|reduced to N hits left?"},
    {"that cannot charge an enemy and cannot shoot an enemy", "that|which|who cannot|can't charge|"
     "shoot or|nor charge|shoot / that|which|who can neither charge|shoot nor charge|shoot / "
     "unable to charge|shoot or charge|shoot"},
    {"that is within 1\" of", "that|which reaches|touches"},
    {"than that enemy", "than the|its|their target"},

    // What is so of a side.
    {"we is", "our|the|my side|army|force is / the ai|bot is / i am / this side is"},
    {"we has", "our|the|my|this side|army|force has / the ai|bot has"},
    {"we has lost N units", "N of? our|my|your|friendly|own? units is|has been? lost|destroyed|"
     "eliminated|dead|killed|gone|down|routed / N units? lost|destroyed|eliminated|dead|down|gone "
     "/ we is N units? down / we is down N units? / losing|lost N units / the loss of N units / "
     "we|i lose|lost N of? our? units? / our? losses reach|is N units?"},
    {"we has eliminated N units", "N enemy units? is|has? been? destroyed|eliminated|dead|killed|"
     "gone|down / we|i has? killed|kill|destroy|destroyed N enemy|of? their? units?"},
    {"we is down to N units", "only|just? N of? our? units remain|remains|survive / "
     "there is only|just N units left / we|i has only|just N units? left / only|just N of? our? "
     "units is? left / down|reduced to N units / we only has N units? left / we has N or less "
     "units left|remaining? / the army is reduced to N units / we is reduced to N units / "
     "we is left with N units / there is N units left / N units remain|left"},
    {"eliminated", "destroyed|killed|dead|gone|routed|slain|broken|wiped out?"},
    {"is eliminated", "dies|falls|die|breaks|routs"},
    {"winning", "ahead|leading / in the lead / on top"},
    {"losing", "behind|trailing / getting beaten"},
    {"outnumbered", "fewer|less in number / in the minority / inferior in number|numbers"},
    {"outnumber the enemy", "has the numbers / has numerical superiority|advantage / "
     "has superior numbers / is more numerous / is more than the enemy / has more units $"},
    {"the enemy holds P", "P is lost|taken|captured / P falls / P has fallen / P has been taken|"
     "captured|lost by? the? enemy? / we has? lose|lost P / the enemy has|takes|captures|controls|"
     "gets|owns P / the enemy has taken|captured|got P"},
    {"we hold P", "we|i has|take|capture|own|control P / we has taken|captured|got P / "
     "P is secure|secured"},
    {"empty", "free|clear|open|unheld|undefended|unguarded"},
    {"no enemy is on P", "P is clear|free of the? enemy"},
    {"the enemy has no T", "their|enemy|his T is all dead|destroyed|eliminated|gone|killed / "
     "all of? the? their|enemy|his T is dead|destroyed|eliminated|gone|killed / the enemy has lost "
     "all its|their|his T / there is no enemy T left / no enemy T remain|remains|survive|left / "
     "the enemy has no T left|remaining"},
    {"we has no T", "our|my T is all dead|destroyed|eliminated|gone|killed"},
    {"we is losing", "things is going badly|wrong|poorly / it is going badly / the battle|game|day "
     "is going badly / the battle|day is lost / things go badly|wrong|poorly|south / "
     "it goes badly|wrong / the tide turns|turn against us? / we is getting beaten|hammered|"
     "thrashed / we is behind on points / the day|battle|game|fight goes|turns against us / "
     "the day|battle|game|fight goes badly|ill"},
    {"we is winning", "things is going well / it is going well"},
    {"we is outnumbered", "we is less|fewer than the? enemy|them / we is less|fewer in? number|"
     "numbers? $"},
    {"the enemy is down to N units", "the enemy has only|just N units left? / they has only|just N "
     "units left? / only N enemy units remain|left / the enemy is reduced to N units"},
    {"the enemy has lost N units", "they has? lose|lost N units? / the enemy loses N units? / "
     "N of their units is dead|destroyed|gone|eliminated"},
    {"we has lost 1 unit", "we|i lose|lost a unit / a friend|unit is lost / the first unit is lost|"
     "destroyed|eliminated / one of ours dies|falls"},
    {"the enemy has lost 1 unit", "we|i has? kill|killed|destroy|destroyed a|an unit|enemy unit? / "
     "first blood"},
    {"the enemy has more kills", "we has taken|suffered|lost more casualties|losses|units than the "
     "enemy|them|they has?"},
    {"we has more kills", "the enemy has taken|suffered|lost more casualties|losses|units than us|"
     "we has?"},

    // What a unit does.
    {"charge", "makes|launches|declares|delivers|does|performs|executes a charge on|against|at|"
     "upon|to|into? / rides|runs|cuts|mows|hunts|chases down / falls|sets upon|on / "
     "piles|ploughs|plows|smashes|slams|crashes|wades|barrels|tears|lays|gets stuck? into / "
     "gets stuck in / piles|goes|wades in $ / hits|strikes|smashes|slams|rushes|rams|jumps|"
     "contacts|tackles|overruns|crushes|assails / tramples|bashes|whacks|clobbers|chg / "
     "counter charges|attacks / countercharges|counterattacks / makes contact with / "
     "closes to|into contact|melee|combat with? / engages in melee|combat with? / "
     "enters melee|combat with? / rides|runs|goes at|over / has a go at / comes to grips|blows "
     "with / charges home|in / charges against|upon|on|to|toward / pounces on / swoops down? on / "
     "lunges at / sallies out|forth against? / throws|hurls itself|themselves at|upon|on|against|"
     "into / yolos|zergs|swarms|mobs|dogpiles|bumrushes|stomps|steamrolls|wrecks into|at? / "
     "jumps on / goes in on / sallies|bursts|springs|rushes out|forth on|at|upon?"},
    {"attack", "chases|pursues|harasses|harries|kills|destroys|eliminates|fights|intercepts / "
     "prioritises|prioritizes|prefers|favours|favors|seeks|bullies|punishes|confronts / "
     "opposes|atk|hammers|drives / seeks|takes|wipes|picks|singles|knocks out|off / deals with / "
     "takes on / hunts for / goes on the attack|offensive against? / takes the offensive / "
     "makes|launches|mounts|presses an|the attack|assault on|against|upon? / presses home the "
     "attack / gives priority to / focus / aims at|for / zeroes|homes in on / bears down on / "
     "drives|throws|pushes|kicks off|out|back / turns on / chases after / attacks at|to|on|against "
     "/ fights back / converges on / piles on / chases|tracks|runs down / goes hunting for? / "
     "goes to town on / sics? on / has at / lays into / mops up / cleans up / picks a fight with / "
     "seeks battle|combat|melee with / gives battle to? / joins battle with? / comes to the attack "
     "/ moves|goes|advances to|and attack|engage|intercept|meet / falls on / beats up on? / "
     "takes the fight to / presses / turns its|their attention to / engages in combat with? / "
     "concentrates its|their attacks|efforts on|against / directs its|their attacks at|on|against "
     "/ ^ targets? : / ^ T :|- < > the? closest|weakest|strongest / selects|chooses|takes|picks as "
     "its|their|a target / selects|chooses|picks its|their target from / goes for the throat|kill|"
     "jugular / goes in for the kill / is to deal with / ^ target :|=|is / goes always? against"},
    {"attack T , then", "^ target? priority|priorities is? :? T ,|over then?"},
    {"shoot", "looses|volleys|snipes|pelts|peppers|bombards|shells|plinks|blasts|zaps|skirmishes "
     "at|on|upon? / lets fly|loose at? / throws|hurls|looses|shoots javelins|missiles|arrows|"
     "stones|spears at? / gives|returns|pours|directs|concentrates|focuses|opens its|their|all? "
     "fire on|at|upon|into|against? / takes pot? shots at? / fires a volley at? / "
     "shoots|fires to|against|toward|back|away at? / makes a? shot|shooting|ranged attack? on|at|"
     "against? / engages with missiles|fire / uses its|their missiles|bows on|against? / "
     "directs|concentrates|aims|focuses|turns its|their|all? shooting|missiles|arrows|javelins|"
     "shots at|on|upon|against / pew pew? at? / dakkas|pews at? / pops|pings|pelts|needles|stings|"
     "galls at? / rains arrows|missiles|javelins on|upon / looses off at? / keeps up a? fire on|at "
     "/ opens up on / brings fire to bear on / fires away at? / lights up"},
    {"charge the flank of", "hits|strikes|takes|turns|attacks|charges|threatens the? side|flank|"
     "flanks of / flank charge|attack / makes a flank charge|attack on|against? / "
     "gets|works|goes|rides|moves|swings|circles|sweeps round|around|onto|on|to|for|behind the? "
     "flank|side|rear of / envelops|encircles / gets|works|goes|rides|circles round|around? behind "
     "/ charges into|at the flank|side of / searches|seeks|finds|wants|looks for? the flank|side "
     "of"},
    {"charge a flank", "flank charge|attack / makes a flank charge|attack / goes|looks|aims|tries "
     "for a|the|their flank charge|attack? / hits|strikes|takes|turns|threatens a|the|their|any "
     "enemy? exposed|open? flank / charges|attacks any|their|exposed|open enemy? exposed|open? "
     "flank / gets|works round|around|on|onto|to the|their enemy? flank / charges|attacks flanks / "
     "charges in|on|by|from? flank|side / makes a wide? flank|flanking|outflanking move|march|"
     "attack|manoeuvre|maneuver / outflanks $ / goes wide / sweeps|swings wide $ / "
     "looks for a|an|the flank|opening / tries to outflank|flank $ / hunts flanks"},
    {"in the flank", "in|on|from|by|at|into the|its|their|a? side|flank / side on / "
     "from the side or rear / in|from the? flank|side or in? the? rear|back / in|from the? rear or "
     "in? the? flank|side / if it can flank"},
    {"in the rear", "from behind / in|from|on|by|at|into the|its|their? back|rear"},
    {"the flank of the closest enemy", "an|the? enemy unit? flank|side"},
    {"frontally", "head|face first|on / to|in|from|by|at the? front|face / in front / of front / "
     "front on / from in front / face to face"},
    {"never charge frontally", "never|no|avoid make|makes? a? frontal charge|attack|assault / "
     "no head on charges"},
    {"move", "wanders|strolls|ambles|drifts|trots|canters|plods|trudges|shuffles|travels|rolls|"
     "legs / hoofs|scoots|scurries|steps|shifts|relocates|redeploys|repositions|manoeuvres / "
     "maneuvers|works|comes|climbs|presses|drives|surges|storms|flies|bolts|mv|displaces / "
     "direct|directs|progresses|continues|hastens|converges|sallies / legs|hoofs it / "
     "makes its|their way / sets off|out / makes a beeline|dash|run|break|move|movement / "
     "moves out|off|up|over|along / beelines / is sent|moved|ordered"},
    {"advance", "moves|pushes|comes|steps|marches|presses|walks|rides up|on|out|in|forth / "
     "goes|heads on|forth / keeps going|coming|moving / closes the distance|gap|range with|to? / "
     "gets|moves closer|nearer / makes an|a general? advance / moves|goes $ / adv|fwd|forward|"
     "onward / goes to meet / carries on / approaches to / goes ahead / comes out / "
     "is released|committed / joins in / joins the battle|attack|advance|fight / "
     "moves|goes|pushes|walks|runs at|toward|to them $ / takes the initiative / steps off / "
     "marches $ / walks $ / comes on / presses the attack / rolls forward / closes $"},
    {"each unit advances", "a|the? general advance is? ordered|made|begins|sounded? / "
     "sound|order the|a general? advance / all ahead / everyone forward"},
    {"each unit retreats", "a|the? general retreat|withdrawal is? ordered|made|begins|sounded? / "
     "sound|order the|a general? retreat|withdrawal"},
    {"each unit attacks", "a|the? general attack|assault is? ordered|made|begins? / "
     "all out attack|assault / all in / throw|commit|send everything|everyone|everybody in|at|into|"
     "against|forward? / go all in|out on|at|for?"},
    {"each unit charges", "a|the? general charge is? ordered|made|begins|sounded? / "
     "sound|order the|a general? charge"},
    {"T attack", "throw|hurl|launch|unleash|commit|release|set T at|against|into|on|upon|in? / "
     "send T in|at|against|after / leave T to deal|cope with / let T deal with / "
     "use T against|on / use T to attack"},
    {"shelter behind", "pulls|brings it|them back behind / stays|keeps|remains in rear of"},
    {"retreat", "runs|flees|routs|bolts|scarpers|scatters|recoils|escapes|bails|retrocedes|rtr "
     "out? $ / legs|hoofs it $ / runs for it / runs for its|their life|lives / gets out|away|clear|"
     "back of? there|dodge? / backs up|out|down|away / moves|steps|goes|heads|comes|walks|rides|"
     "skips|shuffles backward|rearward / beats a hasty? retreat / makes a retreat|withdrawal / "
     "gives|yields way|ground / bugs|clears|bails out|off / turns tail|back and? runs|flees? / "
     "quits the fight / breaks contact / gets the hell out / is withdrawn / runs|escapes > from / "
     "falls|pulls off / evacuates|recoils|escapes|routs / leaves the fight|combat|melee|line / "
     "takes distance / moves to the rear / goes home / retreats back|away|backwards / "
     "gets out of the way / retires|withdraws from the fight|action|line / retires|withdraws from "
     "combat|melee / pulls|takes|gets|brings|yanks|draws it|them out|back|away|off of? there|"
     "combat|melee|danger? / withdraws it|them / escapes / disengages|breaks away / "
     "steps|edges|shuffles|inches|skips|dances|melts|slips|peels back|away|off / "
     "refuses the charge / gets to safety / runs for safety / draws|sheers|makes off / "
     "limps|crawls|staggers|slinks|scuttles|trudges back|away|off|home / runs|moves|gets it|them "
     "away / goes into retreat / turns and runs|flees"},
    {"retreat toward", "returns|retires|rallies|regroups back? to|on|at|toward|upon / "
     "runs|flees back? for|to / legs it back to|for / falls back in|into|at|behind / "
     "pulls|brings it|them back to"},
    {"retreat from", "keeps|stays well? clear of / keeps its|their|your distance from / "
     "avoids|evades|dodges|flees|shuns / keeps far away? from / stays far away? from / "
     "stays|keeps back from / gets away from / gives ground before|to / retires|retreats|withdraws|"
     "flees before / falls back before"},
    {"retreat if threatened", "hovers|lurks|hangs|waits|stays|keeps around|about? just? outside|"
     "beyond of? the? enemy? charge range|reach|distance / stays|keeps|remains out of the? enemy? "
     "charge range|reach|distance $ / keeps its|their|your distance $ / stays|keeps out of reach|"
     "trouble|danger / evades any? charges / avoids being charged / kites"},
    {"retreat if threatened by", "stays|keeps|remains out of the? charge range|reach|distance of"},
    {"retreat if under fire", "stays|keeps|remains out of the? enemy? shooting|missile|bow? range "
     "$"},
    {"stay at least L from X", "stay|keep away|clear|back from|of X ,? by? like? at? least? L at? "
     "least? / keep X at? least? L away|off / keep X at L / retreats|withdraws|retires from X ,? "
     "keeping|staying|remaining|keep|stay at? least? L distant|away|off|clear? / "
     "^ T < L from X min|minimum $"},
    {"stay at least L from", "keeps|maintains a|its|their? distance|gap of at? least? L from|to|"
     "with / stays|keeps|remains L or? more? away|clear|back from|of / keeps|maintains|holds|"
     "leaves L with|to|between|of it|them? and? / keeps|stays|remains more than L away? from / "
     "keeps|stays|remains beyond|outside L of|from / keeps|maintains a L gap|distance|buffer from|"
     "to|with / holds|keeps|maintains always? a? minimum|min? of? L distance to|from|with / "
     "keeps|maintains|leaves at? least? L between itself|themselves|it|them and"},
    {"stay at least L from the enemy", "keeps|stays|remains at? least? L away|off|clear|back $ / "
     "keeps|maintains a|its|their? distance|gap of at? least? L $"},
    {"stay within", "keeps|stays|remains close|near ,? within / must be within / "
     "never strays|moves|goes|gets|is|wanders more|further|farther than / does not stray|move|go|"
     "get more|further|farther than / always is within"},
    {"hold", "stands|holds|stays|sits|waits|remains fast|firm|tight|steady|still|pat|by|ready|idle|"
     "motionless|halted|there|here|put|quiet|back / stands|stays|remains|goes on the defensive / "
     "stands|holds|keeps its|their|the|your ground|line|post|place|station / stays|remains|sits|"
     "rests|idles|camps|chills|pauses|defends|stand|freezes $ / digs in / hunkers|sits|settles|"
     "bunkers down / sits|hangs back|around|about|out / bides its|their time / does not do "
     "anything / makes no move / takes no action / stays|remains in its|their place|position|post "
     "/ stays|remains in the same place|position|spot / passes $ / lies low|in wait? / "
     "awaits the? enemy? attack|orders? / waits for the enemy to? come? / waits for them to? come? "
     "/ receives the charge / holds|keeps position / stays|remains where it|they|you stand / "
     "adopts a defensive stance|posture|position / plays defensively|defence|defense|safe / "
     "turtles up? / stays|stops|waits|halts > N / awaits the? enemy attack|onset|charge? / "
     "lets the enemy come to? it|them|you? / stays out of it|trouble|things $ / does not go "
     "anywhere / takes a break|rest / rests / keeps still|quiet / stands|stays down|easy / "
     "sits it|this out / marks time / waits and sees / waits it out / stays at home / "
     "is stationary|passive|inactive / remains inactive|passive / stands|waits to receive the? "
     "enemy? charge|attack? / braces for? a|the? charge|impact? / receives any|the enemy? charge / "
     "lets them come / stays|remains|keeps standing"},
    {"hold until", "waits for|till / awaits"},
    {"stay in reserve", "in reserve / is kept|held in reserve / is kept|held back / "
     "forms|is|constitutes the|a reserve / acts|serves as a|the reserve / stays|remains|waits "
     "behind|at the? back|rear? $ / reserve"},
    {"occupy", "takes up? post|station|position|positions|refuge|shelter|cover up? in|on|at|upon|"
     "inside|behind|within / camps|hides|lurks|sits|stays|remains|waits|stands|deploys|forms|lines|"
     "sets|holes|hangs|parks|squats|settles|rallies|gathers|assembles|masses|concentrates|regroups|"
     "stops|halts|holds|keeps out|up? in|on|at|inside|upon|within / mans|lines|protects|covers|"
     "keeps|climbs|reaches|gains|conquers|controls|rushes|retains|watches|reinforces|fortifies|"
     "recaptures|reoccupies|regains|blocks|bars > P / makes a stand on|at|in / takes possession|"
     "control|hold of / takes back|over / holds on to / holds onto / hangs on to / "
     "stands guard on|at|over|in / is posted|stationed|placed|positioned on|at|in / "
     "hunkers down in|on|at / lies in wait|ambush in|on|at / ducks|dives|slips|disappears|melts "
     "into / seeks refuge|safety in|on / goes up? > P / forms up|a? line|battleline along|on|at|"
     "upon the? crest|top|edge? of? / lines the edge|crest|bank of / draws up on|at|along|in / "
     "hugs|squats|garrisons|inhabits|owns|grabs|nabs|snags|bags > P / keeps its|their heads down "
     "in|on / makes the? defence|defense of / denies the enemy / sits tight|put|still in|on|at / "
     "stays put|still in|on|at / holds firm|fast|out in|on|at / stands firm|fast in|on|at / "
     "gets on|onto|into|in|to|up > P / goes and? sits|stands|camps on|in / takes a stand on|at|in "
     "/ makes for and holds / seizes|takes|captures|occupies and holds|defends|keeps"},
    {"occupy P", "^ T < on|in|at|into|onto P $ / the enemy is to be denied P / denies P to the "
     "enemy / keeps the enemy off|out of? P / stops|prevents the enemy from? taking|crossing|"
     "reaching|entering P"},
    {"move to", "to|toward|into|onto > P"},
    {"move toward", "toward / rushes|approaches|nears|seeks|chases / closes in? on / "
     "converges on / aims|makes|heads for / closes upon|on|with / bears down upon / "
     "draws near|nearer|closer to? / gets close|near to / heads over|off|out|straight to|for / "
     "makes toward / moves|goes near|close to?"},
    {"to it", "there / up|over|in there"},
    {"face", "looks|points|orients|turns|pivots|wheels|rotates|swings|spins|fronts itself|"
     "themselves? round|around|about? to|at|toward|on / turns|pivots|wheels|swings|spins|rotates "
     "round|around|about? to|and face|meet|confront|receive|look at? / keeps|stays|remains facing "
     "/ watches|confronts / faces to|up|off to|against? / keeps its|their front to|toward / "
     "presents its|their front to / turns its|their front to|toward / squares up to / "
     "changes front|facing to|toward face? / keeps an eye on / turns round|around $ / turns $ / "
     "turns|pivots|wheels the unit|it around|round? $ / turns round|around to? face? > $ / "
     "turns to look at / keeps looking at / is facing / turns its|their face|shields to|toward / "
     "gives the? face|front to / puts itself|themselves in front of"},
    {"the south edge", "the? south|southward|southwards"},
    {"the north edge", "the? north|northward|northwards"},
    {"the east edge", "the? east|eastward|eastwards"},
    {"the west edge", "the? west|westward|westwards"},
    {"toward the south edge", "due? south|southward|southwards"},
    {"toward the north edge", "due? north|northward|northwards"},
    {"toward the east edge", "due? east|eastward|eastwards"},
    {"toward the west edge", "due? west|westward|westwards"},
    {"our baseline", "home|base / our|its|their|the|your|my own? rear|lines|camp|base|side $ / "
     "our|its|their|the|your|my own? starting|start|home|back|deployment|friendly|rear table|"
     "board? edge|line|zone|area|side / the table|board edge / our|its|their|your own? side|edge|"
     "end of the table|board / where it|they started|came from?"},
    {"the enemy baseline", "the far|opposite|other table|board? edge|side|end / the enemy rear|"
     "lines|side|end / the enemy starting|home|back|deployment table? edge|line|zone"},
    {"support", "aids|succours|relieves|rescues|backs|bolsters|shadows|trails|tails / "
     "goes|moves|comes|rushes|runs|rides|hurries to the? aid|help|assistance|rescue|support|relief "
     "of / goes|moves|comes|rushes|runs|rides|hurries to|and? help|assist|aid|support|rescue|"
     "reinforce out? / helps out / lends support|aid|a hand? to / gives support|aid|help to / "
     "stays|keeps|follows|remains|moves|advances close? alongside / follows close? behind / "
     "follows after|along|up / keeps pace|up|level|abreast with|of / sticks|clings close? to|by / "
     "tags along with|behind / moves|advances with / stays|keeps|remains near|close of|to|by / "
     "acts in support of / guards|protects|covers the flanks? of / gets|moves|goes beside|"
     "alongside / stands|sits next to / stays|remains|keeps|is|acts|moves|advances in support of / "
     "stays|remains|keeps close behind"},
    {"support it", "helps|assists|supports out? $ / goes|moves|comes|rushes|runs|rides to its|"
     "their|his aid|assistance|rescue|help|support / goes|moves|comes|rushes to|and help|assist|"
     "support out? $ / joins in|the fight|melee|combat? / piles in $"},
    {"move to within L of our T", "follows|shadows|trails T at|by|within? a? distance? of? L "
     "behind? of? distance? / stays|keeps|follows|remains L behind T"},
    {"screen", "forms a screen for|before|in front? of? / stays|keeps|moves|advances|goes|deploys|"
     "walks ahead|in front? of / goes|advances|moves before / gets in front of / "
     "masks|precedes / stays|keeps|stands|gets|moves|goes between the enemy and / "
     "puts itself|themselves between the enemy and / covers the front|advance|retreat|withdrawal "
     "of / acts as a screen for|to / skirmishes ahead|in front? of / interposes itself|themselves? "
     "between the enemy and / L ahead|in front? of"},
    {"never cross", "never passes|fords|traverses / never goes|moves|advances|gets over|across|"
     "beyond|past / stays|keeps|remains behind > P / stays|keeps|remains on our|its|their|this|the "
     "own|near? side|bank of / no pursuit|advance|movement is to? be? made|permitted|allowed? "
     "beyond|past|across|over"},
    {"never cross the halfway line", "stays|keeps|remains in|on|within our|its|their|your own? "
     "half|side / never leaves our|its|their|your own? half|side"},
    {"cross", "passes|fords|traverses / goes|moves|advances|gets over|across|beyond|past"},
    {"the halfway line", "the centre|center|middle|mid|half line|point|way? line? / "
     "halfway|midfield|midline|centreline|centerline / the halfway point|mark"},
    {"move toward the enemy baseline until the unit is across the river", "crosses|fords the? "
     "river $"},
    {"enter", "goes|moves|steps|ventures|rides|gets|walks|sets foot? in|into|inside|on|onto|"
     "through / climbs|uses / enters to|in|into|on|inside"},
    {"leave", "vacates|deserts|exits|evacuates|surrenders|yields / moves|goes|comes|steps|gets|"
     "strays|budges|retreats|withdraws down|away? from|off / comes|goes down from? / "
     "steps|gets|ventures|strays out|outside of?"},
    {"leave the table", "exits|leaves|flees|quits the field|map|game|battle / exits $ / "
     "moves|goes|marches|runs|gets off the? table|board|field|map / retires|withdraws|flees from "
     "the field|table|battle|board"},
    {"never enter P or W", "stays|keeps out of P and W $"},
    {"never enter", "keeps|stays well? away from > P / goes|moves round|around > P / "
     "bypasses|skirts|shuns / never into|in|on|onto > P / no|never entry|entering to|into? > P"},
    {"ignore", "does not bother with / pays no attention|heed to / disregards"},
    {"ignore X", "leaves X alone / leaves X well? alone"},
    {"along P", "on|using|via|following|down|up|by P / keeping|sticking to P / by way of P"},
    {"move along P", "keeps|sticks to P / stays on P"},
    {"in line", "in a? single|solid|straight|unbroken|battle? line|formation|shieldwall / "
     "line? abreast / side by side / shoulder to shoulder / keeping in? the|a? line|formation / "
     "maintaining the|a? line|formation / as a line|block|group / in step"},
    {"advance in line", "keeps|maintains|stays in? the|a? line|formation $ / forms up? in|into? a? "
     "line|battleline and advances"},
    {"at half speed", "slowly|slow / at a walk|crawl / half of? its|their|a? speed|move|movement|"
     "distance|allowance / at half its|their speed|move|movement"},
    {"to within L of", "until within L of / up? to L from|of / until L from / until it|they is L "
     "from / and stop|halt L from"},
    {"round the", "wide? on|to|along|by|via|toward the > left|right / wide round|around the / "
     "out to the > left|right"},
    {"go round the left flank", "outflanks|flanks on|to|from|by? the? left / goes|swings|sweeps "
     "wide? left / attacks|takes|turns on|from? the left flank|wing?"},
    {"go round the right flank", "outflanks|flanks on|to|from|by? the? right / goes|swings|sweeps "
     "wide? right / attacks|takes|turns on|from? the right flank|wing?"},
    {"only charge", "charges only those|the?"},
    {"only attack", "attacks|targets only those|the?"},
    {"only shoot", "shoots|fires only at|on? those|the? / shoots|fires at|on only"},
    {"that the unit is behind", "enemy|unit|T < in|from|on the|its|their rear"},
    {"charge a flank if able ; never charge frontally", "may? only charges|attacks in|on|from? a|"
     "the? enemy? flank or? rear? $ / charges|attacks only in|on|from? a|the? enemy? flank or? "
     "rear? $ / only? flank or rear charges|attacks only? / only? flank charges|attacks only / "
     "only flank charges|attacks / charges flanks or rears? only / charges flanks only"},
    {"attack it", "kicks|throws|drives|pushes|chases|clears|turfs|boots|knocks|forces it|him|them "
     "out|off|back|away / evicts|dislodges|expels|ejects it|him|them"},
    {"shoot the weakest enemy", "focus|concentrate fire|shooting $"},
    {": if threatened by X , retreat from X ; otherwise shoot X", "kites X $"},
    {"stay within L of X", "stays|keeps|remains near|close|next of|to? X ,? maximum|max|within|at "
     "most? L / stays|keeps|remains near|close of|to? X ,? no|not more than L away? / "
     "stays|keeps|remains near|close of|to? X ( L )"},
    {"leave by", "leaves|quits|exits the field|table|board|battle by|via|at|through|over|from / "
     "exits|escapes|leaves off|at|through|over|across / exits|leaves|escapes off? the? > north|"
     "south|east|west|enemy|our|P"},
    {"the centre of the table", "the? table|board|field centre|middle / the centre|middle of the "
     "field|board|battlefield|map / the? centre|middle|mid $"},
    {"T cross", "gets|sends|moves|takes|brings T across|over"},
    {"do so", "do it|that / go for it / take it / does the charge"},
    {"support the closest friend", "stays|keeps|sticks|remains together / supports|joins the? "
     "closest melee|fight|combat"},
    {"move to the objective", "to objective"},
    {"stay within L of", "keeps|maintains a distance of no|not more than L from|of|to / "
     "keeps|maintains a maximum distance of L from|of|to / never wanders|strays|goes|moves|gets|is|"
     "ventures more|further|farther than L away? from|of / never wanders|strays|goes|moves|"
     "ventures beyond|outside L of|from"},
    {"units not on P never enter P if at least N friendly units are on P", "no|not more than N "
     "units may|can|shall? occupy|enter|be|hold|stand in|on? P / max|maximum|only N units in|on P "
     "/ at most N units may|can? occupy|enter|be|hold|stand in|on? P"},
    {"move toward the enemy baseline if the unit is partly on the ford ; move toward the ford unless the unit is across any river", "crosses|fords the? river? at|by|via|over|using|through? the ford / "
     "goes|moves|gets|advances over|across|through the ford"},
    {"move toward the enemy baseline if the unit is partly on the bridge ; move toward the bridge unless the unit is across any river", "crosses the? river? at|by|via|over|using? the bridge / "
     "goes|moves|gets|advances over|across the bridge"},
    {"T occupy P", "parks|puts|posts|stations|places|sits|sticks|plants|deploys|leaves|hides|"
     "positions|plonks|dumps|tucks|stashes|shoves T up? in|on|at|into|onto|inside P / ^ P :|- T $"},
    {"charge X", "picks|chooses|selects|finds X and charges it|them|him"},
    {"attack X", "picks|chooses|selects|finds X and attacks|hits it|them|him"},
    {"shoot X", "picks|chooses|selects|finds X and shoots at? it|them|him / plies|showers|peppers|"
     "pelts|harasses X with arrows|missiles|javelins|fire|shot|stones"},
    {"occupy it", "guards|protects|covers|watches it"},
    {"shelter behind", "hides|gets|moves|goes|stands|sits|stays|keeps|remains|waits|lurks|forms|"
     "retreats|withdraws|retires|ducks up|back|close? behind / falls|pulls|drops back behind / "
     "takes cover|shelter|refuge behind / keeps|stays to|in the rear of / stays|keeps back of"},
    {"screen X", "stays|keeps|stands|gets|moves|goes between X and the closest? enemy"},
    {"go round the", "makes a wide? sweep|hook|move|march|swing|circuit round|around|on|by|to|down|"
     "up the / sweeps|hooks|swings|circles wide? round|around|on|by|to|down|up the"},
    {"stay within L of a friend", "stays|keeps|sticks|remains together ,? within L $ / "
     "stays|keeps|remains within L $ / keeps L coherency|cohesion"},
    {"face the closest enemy", "keeps the enemy to|in its|their? front / faces front|forward|"
     "outward|outwards / turns to face $ / turns|pivots|wheels it|them|the unit? to face $"},
    {"T shelter behind", "keeps|holds|leaves|hides T behind"},
    {"T screen", "keeps|holds|puts T ahead|in front? of"},
    {"T support", "keeps|holds T close|next|near to? / keeps T with|beside|alongside"},
    {"move toward the closest enemy in melee", "marches|moves|rides|heads to|toward the sound of "
     "the? fighting|guns|battle / moves|heads|goes toward|to|for the? closest? fighting|fight|"
     "melee|combat $"},
    {"advance to within L of the closest enemy", "closes|advances|moves|approaches to within? L $"},
    {"charge an enemy in the rear", "goes for the? backstab / backstabs $"},
    {"T hold until turn N", "saves|keeps|reserves|holds T for|till turn N"},
    {"and hold", "and there halt|stop|wait|stay|remain"},

    // Dice.
    {"roll a d6", "rolls|throws|casts|tosses|launches a|one|the? six? sided? die|d6 / "
     "flips|tosses a coin / ^ d6|1d6 / dice / makes a d6? roll|test / rolls > for|:|, / "
     "rolls a reaction die?"},
    {"roll a d6 for each T :", "for each|every T ,? roll|throw a|one? die|d6|1d6 ,|:|.|and? / "
     "dice for each|every|the? T ,|:|.?"},
    {"on", "on|with|for|if a? result|score|roll|throw of / with|if a > N / if the result|score|"
     "roll|die|throw is|shows|gives / if it is|shows|comes up? > a? N / if it|they|you gets|throws|"
     "obtains|scores|rolls / a roll|score|result of / rolling"},
    {"on 1-3", "on? heads / on? a? low roll? :"},
    {"on 4-6", "on? tails / on? a? high roll? :"},
    {"on 1, 3 or 5", "on|if? an? odds|odd number|roll|result?"},
    {"on 2, 4 or 6", "on|if? an? evens|even number|roll|result?"},
    {"N +", "N or over|above|greater|up / N and over|above|up|higher / N plus"},
    {":", "N +? < means|is|=|they|it"},
};
// clang-format on

const int IDIOM_COUNT = sizeof IDIOMS / sizeof *IDIOMS;
