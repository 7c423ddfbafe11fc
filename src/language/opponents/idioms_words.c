// Idioms of single words: those that add nothing, spellings, and the forms of verbs.
#include "language/opponents/idioms.h"

// clang-format off
const Idiom WORD_IDIOMS[] = {
    // Words that add nothing.
    {"", "basically|really|actually|please|also|still|ever|already|currently / "
     "obviously|definitely|naturally|therefore|accordingly|automatically|duly|anyway / "
     "themselves|itself|yourself|altogether|whatsoever / as a screen|precaution / "
     ",? to keep|stay safe|alive / for safety|protection|shelter / out > in front / "
     "by the shortest|quickest|fastest|most direct? route|way|path / inclusive / "
     "shoots|fires < from there / per|or|a|each turn|move / "
     "i|we|you > pull|move|send|have|keep|get|put|bring|withdraw / "
     "the commencement|start|beginning|opening of > turn / "
     "the line|bank|crest|top|summit of > P / "
     "P < bank|banks|top|crest|slopes|summit|area|crossing / moves|goes|advances to|and > occupy|"
     "take|hold|seize|defend|sit|stand|guard|block|capture|garrison / must < to / "
     "wherever|where found|met|seen|encountered / hits < on it|them / "
     "body|unit|regiment|band|group|block|mass of > enemy|T / "
     "after|before|behind|inside|until < of / and < let|have it|them / "
     "^ well|ok|okay|right|otherwise , / of any|whatever kind|type|sort / , too / as well $ / "
     ",? no exceptions / sure to / a force|detachment|group|party of > N / a total of > N / "
     "is detached|sent|told|detailed|assigned to / "
     ",? keeping its|their face|faces|front to|toward the enemy|foe / "
     "N < troop|squadron|company|regiment|battalion|band|body|unit of / "
     "moves|advances|retreats < only > L / T < finding itself|themselves / "
     "remaining > strength|hits|health / prefers > V"},
    {"", "of course / no matter what / whatever happens / come what may / regardless $ / "
     "whatever the cost|odds|losses / at any|all cost|hazards / at all / in any case / "
     "under any circumstances / on any account"},
    {"", "for the rest|remainder|duration of the game|battle|action|day / for the duration / "
     "for? the whole|entire game|battle|time / all the? game|time|battle|day long? / "
     "throughout the? game|battle? / during all? the whole? game|battle / "
     "until the end of? the? game|battle? $ / forever|permanently / "
     "from the start|outset|beginning / until further notice|orders / "
     "until ordered|told otherwise"},
    {"", "on|in|during its|their|each|every|our|your own? turn|move|go|activation / "
     "at the start|beginning of each|every|the|its|their turn|move ,? / "
     "each|every turn|move|round ,? / when activated ,?"},
    {"", "about|around|roughly|approximately|approx|like|some|say|maybe > N / L < or so / "
     "L < of distance / L < away / L < distant / of the table|board|field|battlefield / "
     "on the table|board|field|battlefield / the > turn N / all < the / the > all / "
     "T < all|both > V / they|we < all|both / of them / "
     "up|down|over|out|off|along|on|across|in|forward > to|toward|into|onto|for / "
     "up|over|down|in > there / stay|wait|remain|stop|sit|stand|hold < there / "
     "right > up|into|at|to|toward|back|on / those|these|such|said > enemy|unit|friendly|T / "
     "of ours / "
     "possible|available|eligible|valid|legal|viable|surviving|remaining > enemy|target|unit|T / "
     "hidden|concealed|put|quiet|motionless > in|on|inside|at / caught|found|standing|sitting|"
     "positioned|posted|stationed|located|placed|situated|hiding|sheltering|lying > in|on|within|"
     "inside|outside"},
    {"", "^ so|and|well|but|also|finally|lastly|basically ,? / ^ i|we|you always|usually|just? > "
     "have|make|let|get|keep|send|move|use|tell|put|pull|hold / "
     "^ you|u > must|should|always|never|can|may|will|do|V / ^ i|we like|try|prefer|tend to / "
     "^ make sure that|to? / ^ be sure to / ^ remember to|that / "
     "^ the idea|plan|rule|order|aim is that|to / priority : / "
     "^ rule|order|orders|note|action|reaction|movement : / "
     "^ it is necessary|required|ordered|important|obligatory|mandatory to|that / ^ try and|to / "
     "go and? > V / do > V / to > V / is > must|should / ^ first ,"},
    {"have", "^ i|we want|tell|order|expect|like / ^ i'd|i'll like|have? / ^ get > T to"},
    {"T", "^ have|let|tell|make|order|get T to? > never|ignore|avoid|stay|keep|leave|do"},

    // How words are spelled and shortened.
    {"A", "A"},
    {"do not", "dont|doesnt|wont|cant|shant|shan't|mustnt|shouldnt|not > V / "
     "dont|doesnt|wont|shant|shan't|mustnt|shouldnt / "
     "does|do not bother|try|want|dare|attempt to? / had better not / ought not to"},
    {"cannot", "cant|couldn't|couldnt / could not / is unable to / is not able to"},
    {"is not", "isnt|arent|aint|ain't / not|no > in|on|within|engaged"},
    {"has not", "hasnt|havent"},
    {"it is", "its|you're|youre|ur|theyre / you|u is|r / they r"},
    {"we is", "were|i'm|im / i am / we r"},
    {"we has", "weve|i've|ive / i has"},
    {"it has", "you've|youve|theyve / you|u has / it is > got|taken|lost"},
    {"it", "you|u|him / the unit in question"},
    {"they will", "they'll|it'll|we'll|you'll|theyll"},
    {"them", "em|'em / ' em"},
    {"there is", "theres / there > a|an|no|any|nobody|nothing / there exists"},
    {"that is", "that|which|who / who's|whos"},
    {"is", "r|be|was|were|becomes|gets|comes / "
     "remains|stands|lies|stays > in|on|at|within|behind / is found|located|situated|standing / "
     "finds itself|themselves / ends up / "
     "P < > empty|occupied|unoccupied|held|free|clear|ours|lost|taken|enemy|not / "
     "enemy < > over|across|past|on|in|within"},
    {"our", "my|your|ur|own / his own / its|their own > T"},
    {"with", "w / w or / having|carrying|bearing / on|at > N +? hits|wounds / "
     "whose hits is|number / that|which has got"},
    {"without", "w or o"},
    {"with no", "without any|a?"},
    {"and", "+ > V / n|plus / as well as / and also"},
    {",", ": / - / ; / - - / =|- over / = / , :"},
    {":", "=|- over / = / - over"},
    {"enemy", "en|nme|opp|opponent|opposition|foe|hostile|opposing|player|adversary|rival|enemey "
     "/ ennemy|baddies / the? human player / the other side / bad guys / threat / "
     "closest|weakest|strongest|furthest < > in|within|on|that|with|not"},
    {"enemy", "their ~own ~baseline|edge|table|board|side|flank|rear|ground|position|move|"
     "strength|hits|fire|lines"},
    {"enemy T", "T of the enemy / T enemy / the T of theirs / "
     "the? opposing|hostile|rival|opposite T / T of the opponent|player|enemy / "
     "the opponent|player T / an? T > gets|comes|approaches within"},
    {"friendly", "allied|own|friend"},
    {"friend", "ally|allies|friendlies|comrade|mate|buddy|neighbour|neighbor|companion / "
     "one of ours / one of our own"},
    {"unit", "regiment|battalion|company|formation|body|element|stand|guys|men|lads|boys|"
     "soldiers / forces|group|squad|squadron|band|block|troop / "
     "the|each|any|every|closest|weakest|strongest < one"},
    {"Mounted units", "horse|horsemen|riders|cavalrymen|horses"},
    {"Infantry", "infantrymen|footmen / foot soldiers"},
    {"Warband", "wb|wbs / war band"},
    {"Skirmishers", "sk|skirmies|skirmish / skirmish line|screen|troops|units"},
    {"Light units", "lights"},
    {"shooting troops", "archers|bowmen|shooters|slingers|missiles|bows / "
     "missile armed troops|units"},
    {"hits", "hit points / damage|dmg|casualties|wounds|losses / points of damage"},
    {"\"", "in|inch|ins|inchs|inches"},
    {"turn", "move|round|bound|go > N / game turn / t"},
    {"turn N", "the N st|nd|rd|th turn|move|round|bound / N st|nd|rd|th turn|move|round / "
     "turn number N"},
    {"turn", "on|in|for|during|after|before|until the? first|last|final|opening < move|round|"
     "bound / first|last|final|opening N < moves|rounds|bounds / last|final < round|bound"},
    {"2", "a? couple of? / a pair of"},
    {"1", "a single|lone / just|only|exactly one / one of the|our|your|my"},
    {"until", "til|'til|untill|till / up until / until such time as / "
     "up to the point that|where|when / until|till when|that / holds|waits < ,? waiting for"},
    {"toward", "twd|twds|towrds / in direction of|to / in the general? direction to|of / "
     "nearer to / up on / to meet / vs|versus"},
    {"closest", "nearer|closer|near|close|nearby > enemy|unit|target|friend|friendly|T / nrst / "
     "most|more near|close|closest / the? closest possible"},
    {"N M", "within|than|least|most|back|up|advance|move|retreat|keep|stay|to|at|under < N"},
    {"turn H", "H"},
    {"turns H to N", "H -? N"},
    {"anyone", "any body"},
    {"closer", "more near|close / nearer"},
    {"further", "more far / farther"},
    {"stronger", "more strong > than"},
    {"weaker", "more weak > than"},
    {"less", "lesser|lower|minor / not as many"},
    {"more", "greater|higher|major"},
    {"the", "teh|da"},
    {"for", "4 > the"},
    {"there is no", "there is not any? / there no is / there is not a"},
    {"within", "near|around > L / in less of|than > L"},
    {"more than", "far|distant more than|of / more far than|of"},

    // Verbs as they are bent.
    {"G", "is|be G / keep|continue|bother|carry|go on? G / "
     "start|begin|commence G > if|when|once|after|from / by G / G"},
    {"that is in P", "occupying|holding|defending|garrisoning|guarding P / "
     "that|which|who occupies|holds|defends|garrisons P / that|which makes it onto|into|to P"},
    {"is in P", "enemy unit? < holds|defends|garrisons P / enemy T < holds|defends|garrisons P / "
     "occupies|enters|reaches|takes|captures|seizes P / "
     "has entered|reached|occupied|taken|captured|seized|gained P / "
     "gets|moves|comes|steps|goes|arrives|sets foot? on|onto|in|into|to|at|up P / "
     "has got|moved|come|arrived on|onto|in|into|to|at P / is at|inside|upon|atop P / "
     "is in possession of P / makes it to P / sets foot in|on P / is still in|on P"},
    {"that G", "G"},
    {", and G", ", G / ,? while|whilst G"},
    {"D X", "^ X is|must|shall|should|will always? to? be? D $"},
    {"never D X", "^ X is|must|shall|should|will|may not|never to? be? D $"},
    {"D X Y", "^ X is|must|shall|should|will always? to? be? D Y $"},
    {"Y D X", "^ X is|must|shall|should|will always? to? be? D by Y $"},
    {"never D X Y", "^ X is|must|shall|should|will|may not|never to? be? D Y $"},
    {"with more than N hits", "whose hits exceed|pass N"},
    {"; otherwise G", "until|till X < ,? before G"},
    {0},
};
// clang-format on
