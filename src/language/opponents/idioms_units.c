// Idioms that name units, and that say what is so of a unit or a side.
#include "language/opponents/idioms.h"

// clang-format off
const Idiom UNIT_IDIOMS[] = {
    // Who.
    {"each unit", "anyone|anybody|anything|everyone|everybody|everything|all|each|all's / "
     "^ you|u|i / ^ the ai|bot|army|side|force|host|line / the whole|entire line|host|lot / "
     "all of them|us / all hands / every man|one|body / each one / "
     "the rest of the army|units|them / all else / the remainder / those / the lot / "
     "the others / all arms / all forces|men / the army as a whole"},
    {"each unit that", "whoever|whatever|whichever / whichever|whatever unit / "
     "those|anyone|anybody|any who|that|which / any|every|each one that|who"},
    {"each T that", "whichever|whatever T"},
    {"the closest unit", "whoever|whichever|whatever unit? is the? closest / "
     "the closest one? > V / the closest one"},
    {"a unit", "anyone|anybody|someone|somebody > has|is|takes|can / one of your|my|the units"},
    {"an enemy", "anyone|anybody|anything|someone|somebody|something|they / the enemy / "
     "a target / one of them|theirs / any of them / enemy|target > is|in|within|gets|comes / "
     "one of the enemy|enemies"},
    {"no enemy", "nothing|nobody|none|noone / no one|target|targets|body / "
     "not anyone|anything|anybody / it has no target|enemy"},
    {"the enemy", "they|them|he / the opponent|player|foe / enemy"},
    {"enemies", "anything|anyone|anybody|those|whatever|whoever|stuff|things|all|everything / "
     "all|any enemies|enemy units? / any > that|who|which"},
    {"the closest enemy", "whoever|whatever|whichever is? the? closest / "
     "the? closest thing|one|guy / the? closest $ / the nearest of them / the closest threat / "
     "what|who is closest"},
    {"the enemy that", "whoever|whatever|whichever / whichever|whatever enemy unit? / "
     "whichever|whatever unit|one|target / the one that|who|which / one that|who|which / "
     "ones that|who|which / the ones that|who|which / a target that"},
    {"the T that", "whichever|whatever T"},
    {"the enemy T that", "whichever|whatever enemy T"},
    {"the unit", "this|said unit / turn|pivot|wheel < it"},
    {"the attacker", "whoever|whatever is? attacking|fighting|charged|attacked|hit|attacks|"
     "charges it|them|you / its|their|the assailant|charger|aggressor / "
     "the attacking|charging enemy|unit unit?"},
    {"that enemy", "the intruder|offender|interloper / that one / said enemy / "
     "such|this enemy unit?"},
    {"the weakest enemy", "whoever|whatever is the? weakest / "
     "whoever|whatever is hurt|wounded|damaged the? most|worst / the? weakest $ / "
     "the? weakest one"},
    {"weakest", "most beaten|beat|banged up / worst hit|hurt|damaged|off|mauled / "
     "most hurt|hit|mauled|injured|depleted|shaken|worn|weak / the < more weak|damaged|wounded / "
     "lowest health|hp|strength"},
    {"strongest", "most strong|healthy|fresh / the < more strong|healthy|fresh / "
     "least hit|injured"},
    {"with the most hits", "closest|close|near to dying|death|dead|dying|destroyed|elimination|"
     "being? destroyed|eliminated|dead|killed? / "
     "that is closest to dying|death|dead|breaking|destruction|elimination / "
     "more weak|damaged|wounded / most damaged|wounded|hurt|weak / with more hits $ / "
     "that|which has more hits $ / with the? highest|greatest|largest number of hits / "
     "with the? lowest|least health|strength|hp / in the worst shape|state|condition / "
     "that is the? most damaged|wounded|hurt|battered"},
    {"with the fewest hits", "more strong|fresh / least damaged|wounded|hurt / "
     "with less hits $ / that|which has less hits $ / "
     "with the? lowest|smallest|least number of hits / in the best shape|state|condition"},
    {"closest", "more|most near|close / that is? more|most near|close / "
     "closest to it|them|you|him|itself / closest to hand"},
    {"except", "apart from / aside from / save|bar|excepting|excluding / with the exception of / "
     "that is not / not including / but for / save for"},
    {"unit except T", "non T units?"},
    {"T , then U", "T before|over|then U / T first ,? and? then U / T in preference to U / "
     "T ahead of U / T first ,? U second|next"},
    {"T or U", "T and|or or U / ! T and U / "
     "charges|attacks|shoots|ignores|except at? enemy? < T and U $"},
    {"a friend", "another unit|friend / another friendly unit / any other unit"},
    {"an enemy is", "^ enemy|enemies > on|in|at|within|across / "
     "^ enemy units > on|in|at|within|across"},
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
    {"an enemy that it can", "whatever|whoever|anything|anyone it|they|you|u can > V"},
    {"they", "they both|all / both of them / the pair"},
    {"the T", "the T unit / the|our brave|gallant|trusty|loyal|remaining|surviving T"},
    {"the closest T", "whichever|whatever T is the? closest / the T closest $"},
    {"1 T", "a T unit? > V"},
    {"the weakest T", "whichever|whatever T is the? weakest / "
     "the most damaged|hurt|battered of the T"},
    {"the strongest T", "whichever|whatever T is the? strongest / the freshest|best of the T"},
    {"enemy that it can beat in 1 turn", "enemy|target|unit it|they|you can finish|kill|destroy|"
     "eliminate off? this? turn? / "
     "enemy|target|unit that it|they|you can finish|kill|destroy|eliminate off? this? turn?"},
    {"N T occupy P", "^ P :|- N T $ / ^ there is always? N T on|in|at P / "
     "^ always? has N T on|in|at P / ^ there must|should|shall always? be N T on|in|at P"},
    {"another", "at least one other / any other / one other / some other / a fellow"},
    {"for each objective , the closest unit", "the closest unit to each|every objective / "
     "the unit closest to each|every objective / one unit to|on|for each|every objective"},
    {"attack Y if able ; otherwise attack X", "attacks|targets X ,? but|and? prefers|preferring "
     "Y $"},
    {"charge Y if able ; otherwise charge X", "charges X ,? but|and? prefers|preferring Y $"},
    {"shoot Y if able ; otherwise shoot X", "shoots at? X ,? but|and? prefers|preferring Y $"},
    {"1 T X ; 1 T Y", "one|1 T X ,? and? the other|second one? Y $ / "
     "one|1 T X ,? and? another Y $"},
    {"not on P and not on X", "neither on|in P nor on|in X > V"},

    // What is so of a unit.
    {"has", "has got / is on|at > N +? hits / "
     "has received|sustained|accumulated|accrued|reached|collected|gotten / "
     "receives|sustains|accumulates|gets|hits|got|took|taken|suffered|carries / is carrying"},
    {"with", "that|which|who has received|sustained|accumulated|reached|got? / "
     "having taken|suffered|received|sustained"},
    {"at", "reduced|down|worn down? to > half|a|N / that|which has been reduced to / "
     "that|which is reduced|down to / on > half"},
    {"is at", "is reduced|down to / has been reduced to / falls|drops|sinks to / "
     "has fallen|dropped to"},
    {"is below", "falls|drops|goes|sinks below|under"},
    {"half strength", "half health|hits|hp|life / half of? its|their health|hits|hp|life"},
    {"at least N hits", "N hits or more|worse|over|above|higher / N hits +|plus / "
     "N hits at least / N or over|above|greater|higher hits / N plus hits / "
     "N hits and over|above|up / over|under = N hits"},
    {"at least N", "N or more|over|above / over = N / a? minimum|min of? N / not less than N / "
     "N minimum|min"},
    {"at most N", "up to N / under = N / a? maximum|max of? N / not more than N / N max|maximum"},
    {"has more than N hits", "hits over N / its|their hits exceed|pass N / "
     "has exceeded|passed N hits / exceeds N hits"},
    {"has at least N hits", "hits over = N / hits N + / its|their hits reach N"},
    {"at least L", "L at least / L or more / L + / L minimum|min / a? minimum|min of? L / "
     "a distance of at? least? L / no|not closer|nearer|less than L / L clear / "
     "over|beyond|outside L"},
    {"within L", "at|to? less|closer|nearer of|than L / at|to L or less|closer|nearer|under / "
     "L or less|closer|nearer|under / under|inside|below|in L / "
     "is|enemy|gets|comes|arrives|unit|approaches < at|to L / under = L / at most L / "
     "at a distance of L or? less? / no|not more|further|farther than L / as close|near as L / "
     "within a? distance|range|radius of L / in a? radius|range of L / up to L / "
     "within L range / in L range / is < L away? $"},
    {"more than L", "at more|further|farther of|than L / over|beyond|outside|past L / "
     "outside of L / farther than L / not within L / L or further"},
    {"of", "L < to|from"},
    {"from", "L < of|to|off|between / L < clear|away of|from"},
    {"than", "more|less|stronger|weaker < of|that|then / then > it|they|the|N"},
    {"than it", "than they|you|itself|themselves|them do|has|is? / than it|its do|has|is|own"},
    {"is within", "approaches|closes|advances|draws|strays|ventures|wanders|moves|gets|comes to? "
     "within / has come|got|moved|closed|approached to? within"},
    {"is in range", "comes|gets|moves|is in|into|within bowshot|shot / "
     "is in|within its|their|your range / is shootable / is close|near enough to shoot / "
     "can be shot at? / comes|gets in|into|within range"},
    {"in range", "within|in bowshot / in|within its|their|your range / "
     "that|which can be shot at? / it|they|you can hit / that it|they|you can hit / "
     "in range and sight|arc / in range of fire / that comes|gets in|into|within range / "
     "within its|their? shooting|firing distance / at shooting|firing distance / in shot"},
    {"in charge range", "within|in its|their|your? charging|charge|striking distance|reach|range "
     "/ within|in its|their|your reach / within|in a|one move / close|near enough to charge / "
     "that|which can be charged|reached / within|in distance of charge / "
     "in|within range to charge / at charge distance|range / chargeable"},
    {"that it can", "it|they|you can / that they|you can / which it|they is able to"},
    {"that can", "able to / capable of / in a? position to / which|who can / "
     "that is in a? position to"},
    {"that cannot", "unable to / not able to"},
    {"can", "is in a? position to / is capable of / "
     "has the chance|opportunity|option|possibility to|of / gets a|the chance to / could"},
    {"that cannot shoot an enemy", "with no target|enemy|one in? range? / "
     "with nothing to shoot at? / with nothing|nobody in range / without a? target in? range? / "
     "that|which has no target in? range? / T < out of range"},
    {"it cannot shoot an enemy", "if|when|unless|until|or|and < there is nothing|nobody|no one? "
     "to shoot at? / "
     "if|when|unless|until|or|and < it|they|you? has? nothing|nobody to shoot at? / "
     "if|when|unless|until < no targets|shot $ / "
     "if|when|unless|until < there|it|they is|has no target|shot $"},
    {"it cannot charge an enemy", "if|when|unless|until|or|and < there is nothing|nobody|no one? "
     "to charge / if|when|unless|until|or|and < it|they|you? has? nothing|nobody to charge / "
     "if|when|unless|until < no charge is? possible|available / "
     "if|when|unless|until < a charge is not possible / if|when|unless|until < no charge $"},
    {"it can charge an enemy", "a charge is possible|available / charge is? possible|available"},
    {"in melee", "in a fight|scrap|melee|combat / in hand to hand combat? / "
     "fighting|engaged|locked $ / tied up / stuck in / in hth|cc|h2h|battle / "
     "engaged in a fight / under attack / being attacked / "
     "attacked|charged|contacted|assaulted|assailed $ / already fighting|engaged / "
     "fighting > V / engaged in close combat / in base contact"},
    {"in melee with", "engaged|locked|tied up? with|by|to / attacking|engaging / "
     "in contact with / attacked|charged by / that is fighting with|against? / "
     "fighting with|against"},
    {"unengaged", "disengaged / not fighting / out of combat|melee"},
    {"attacked in the flank", "taken|caught|charged|contacted|struck|hit|attacked in|on|from the|"
     "its|their? flank|side / taken|caught|charged|contacted|struck|hit|attacked in|on|from the|"
     "its|their? flank|side or rear"},
    {"is threatened in the flank", "has its|their|a flank threatened|exposed / "
     "is in danger of being flanked|outflanked / is about to be flanked / could be flanked / "
     "is being flanked|outflanked"},
    {"the unit is threatened in the flank by an enemy", "an|the? enemy unit? threatens its|their|"
     "the|a|your flank|side or? rear? / "
     "an|the? enemy unit? is|gets on|round|around its|their|your flank / "
     "its|their|your|a|the flank is exposed|threatened|open / flank threatened"},
    {"threatened", "in danger of? being? charged? / about to be charged / "
     "threatened with a? charge / at risk of? being? charged? / liable to be charged / "
     "within charge range|reach|distance of an|the enemy / menaced"},
    {"is threatened", "can|could|might be charged / is going to be charged / risks being charged"},
    {"under fire", "being shot|fired at|on|upon? / taking fire"},
    {"damaged", "hit|injured|bloodied|hurt|harmed / with any? hits $ / "
     "that|which has taken any? hits|damage|casualties $"},
    {"is damaged", "has taken|suffered? any|some|a? hits|damage|casualties $ / "
     "takes|suffers any|some|a? hits|damage|casualties $ / has been hit|hurt|damaged $"},
    {"fresh", "unhurt|unharmed|intact|untouched|healthy|unscathed / at full health|hp / "
     "with no hits|damage|casualties / without hits|damage|casualties / "
     "that|which has not been hit|hurt|damaged / that|which has not taken any? hits|damage"},
    {"not partly on any terrain", "in the open ground? / "
     "on|in open ground|terrain|country|field / out in the open"},
    {"not in cover", "out of cover / without cover"},
    {"on", "upon|atop|at|into|onto|inside > ~L / up > P / on top of / "
     "on the top|summit|crest of / in the cover|shelter|safety of / up on / with > ~L a? N"},
    {"not on P", "no longer on|in P / out of P / outside of P"},
    {"is across P", "crosses|passes|fords P / has crossed|passed|forded P / "
     "is|gets|comes over|beyond|past|across P / crossed|cross P"},
    {"that is across P", "that|which|who crosses|passes P / "
     "that|which|who has crossed|passed P / over|beyond|past P"},
    {"is in our half", "crosses|passes the centre|middle|halfway|mid line|point? / "
     "has crossed|passed the centre|middle|halfway|mid line|point? / enters our own? half|side / "
     "is on our own? half|side $"},
    {"on our side of", "on this|the|our near|own|home? side|bank of"},
    {"on the enemy side of", "on the far|other|opposite side|bank of / on their side|bank of"},
    {"uphill", "on higher|high ground / up hill / up a|the hill|slope $ / upslope"},
    {"any hill", "the? high|higher ground / the? heights|ridge|hilltop"},
    {"woods", "the? trees|forest|treeline|woodland"},
    {"weaker than", "more damaged|hurt|wounded than / worse off than / in worse shape than"},
    {"stronger than", "less damaged|hurt|wounded than / fresher|healthier than / "
     "better off than / in better shape than"},
    {"would win", "is likely to win / can expect to win / has the better of it / "
     "will probably win"},
    {"would lose", "is likely to lose / is outmatched / is at a disadvantage / will probably lose"},
    {"T with at least N hits", "damaged|wounded|hurt|battered T ( N + hits? )"},
    {"with at least N hits", "( N + hits? ) / ( N or more hits? ) / N + hits / "
     "( N hits or more ) / whose hits reach|total N"},
    {"within 1\" of", "adjacent to / touching > the|P / next to > P"},
    {"the unit is behind an enemy", "it|they|you is|gets behind an|the enemy"},
    {"an enemy is behind the unit", "an|the enemy is|gets behind it|them|you|us? $ / "
     "an|the enemy is|gets in|to|at its|their|the|your rear|back"},
    {"the unit cannot charge an enemy and cannot shoot an enemy", "if|when|unless|until < there "
     "is nothing|nobody to attack"},
    {"with", "T < > N +? hits"},
    {"no enemy is", "nobody|nothing|noone is / no one is"},
    {"can charge an enemy in the flank", "can hit|charge|take|catch|get someone|something|anyone|"
     "anything in|on the flank|side / can flank charge / can flank someone|something|anyone $"},
    {"an enemy is in charge range", "anything|something|anyone is in|within reach"},
    {"has at most N hits left", "is down to its|their last N hits / "
     "has only|just N hits left|remaining / "
     "is N hits from|off|short of? death|destruction|elimination|dying|breaking / "
     "is within N hits of death|destruction|elimination|dying|breaking / has N hits to go / "
     "is down|reduced to N hits left"},
    {"with at most N hits left", "down to its|their last N hits / within N hits of death|"
     "destruction|elimination|dying|breaking|being? destroyed|eliminated? / "
     "N hits from death|destruction|elimination|dying|breaking / down|reduced to N hits left"},
    {"within L of each other", "together ,? no|not more than L apart / together ,? within L / "
     "no|not more than L apart / at most L apart / less than L apart / together ( L )"},
    {"at least L from each other", "at least L apart / L apart"},
    {"is in melee", "gets|is into|in a fight|scrap / gets|is stuck|tied|bogged in|up|down / "
     "has been charged|engaged|contacted / makes contact / is fighting $ / has engaged $ / "
     "comes to blows|grips"},
    {"the unit can shoot an enemy", "it|they|you has a target in? range? $ / "
     "there is a target in? range? $ / there is something|someone to shoot at? / "
     "it|they has something|someone to shoot at?"},
    {"the unit can charge an enemy", "there is something|someone to charge / "
     "it|they has something|someone to charge"},
    {"can see", "can spot / sees|spots|sights / has line of sight to / has los to"},
    {"in sight of the unit", "that it|they|you can see / it|they|you can see / "
     "in line of sight / in los / in sight|view $"},
    {"can charge the unit", "is|gets|comes close|near enough to charge it|them|you?"},
    {"is within 1\" of", "is|finds itself|themselves? next|adjacent to / touches / is touching"},
    {"charge an enemy in the flank", "can|to < charge|attack|hit a|an|the enemy? flank / "
     "can|cannot|can't|to < get|come at a|an|the enemy? flank"},
    {"it has at most N hits left", "down|reduced to N hits left"},
    {"that cannot charge an enemy and cannot shoot an enemy", "that|which|who cannot|can't "
     "charge|shoot or|nor charge|shoot / "
     "that|which|who can neither charge|shoot nor charge|shoot / "
     "unable to charge|shoot or charge|shoot"},
    {"than that enemy", "than the|its|their target"},

    // What is so of a side.
    {"we is", "our|the|my side|army|force is / the ai|bot is / i am / this side is"},
    {"we has", "our|the|my|this side|army|force has / the ai|bot has"},
    {"we has lost N units", "N of? our|my|your|friendly|own? units is|has been? lost|destroyed|"
     "eliminated|dead|killed|gone|down|routed / "
     "N units? lost|destroyed|eliminated|dead|down|gone / we is N units? down / "
     "we is down N units? / losing|lost N units / the loss of N units / "
     "we|i lose|lost N of? our? units? / our? losses reach|is N units?"},
    {"we has eliminated N units", "N enemy units? is|has? been? destroyed|eliminated|dead|killed|"
     "gone|down / we|i has? killed|kill|destroy|destroyed N enemy|of? their? units?"},
    {"we is down to N units", "only|just? N of? our? units remain|remains|survive / "
     "there is only|just N units left / we|i has only|just N units? left / "
     "only|just N of? our? units is? left / down|reduced to N units / "
     "we only has N units? left / we has N or less units left|remaining? / "
     "the army is reduced to N units / we is reduced to N units / we is left with N units / "
     "there is N units left / N units remain|left"},
    {"eliminated", "destroyed|killed|dead|gone|routed|slain / wiped out"},
    {"is eliminated", "dies|falls|die|breaks|routs"},
    {"winning", "leading / in the lead / we is < ahead $"},
    {"losing", "trailing / getting beaten"},
    {"outnumbered", "fewer|less in number / in the minority / inferior in number|numbers"},
    {"outnumber the enemy", "has the numbers / has numerical superiority|advantage / "
     "has superior numbers / is more numerous / is more than the enemy / has more units $"},
    {"the enemy holds P", "P is lost|taken|captured / P falls / P has fallen / "
     "P has been taken|captured|lost by? the? enemy? / we has? lose|lost P / "
     "the enemy has|takes|captures|controls|gets|owns P / the enemy has taken|captured|got P"},
    {"we hold P", "we|i has|take|capture|own|control P / we has taken|captured|got P / "
     "P is secure|secured"},
    {"empty", "free|clear|open|unheld|undefended|unguarded"},
    {"no enemy is on P", "P is clear|free of the? enemy"},
    {"the enemy has no T", "their|enemy|his T is all dead|destroyed|eliminated|gone|killed / "
     "all of? the? their|enemy|his T is dead|destroyed|eliminated|gone|killed / "
     "the enemy has lost all its|their|his T / there is no enemy T left / "
     "no enemy T remain|remains|survive|left / the enemy has no T left|remaining"},
    {"we has no T", "our|my T is all dead|destroyed|eliminated|gone|killed"},
    {"we is losing", "things is going badly|wrong|poorly / it is going badly / "
     "the battle|game|day is going badly / things go badly|wrong|poorly|south / "
     "it goes badly|wrong / the tide turns|turn against us? / "
     "we is getting beaten|hammered|thrashed / we is behind on points / "
     "the day|battle|game|fight goes|turns against us / the day|battle|game|fight goes badly|ill"},
    {"we is winning", "things is going well / it is going well"},
    {"we is outnumbered", "we is less|fewer than the? enemy|them / "
     "we is less|fewer in? number|numbers? $"},
    {"the enemy is down to N units", "the enemy has only|just N units left? / "
     "they has only|just N units left? / only N enemy units remain|left / "
     "the enemy is reduced to N units"},
    {"the enemy has lost N units", "they has? lose|lost N units? / the enemy loses N units? / "
     "N of their units is dead|destroyed|gone|eliminated"},
    {"we has lost 1 unit", "we|i lose|lost a unit / a friend|unit is lost / "
     "the first unit is lost|destroyed|eliminated / one of ours dies|falls"},
    {"the enemy has lost 1 unit", "we|i has? kill|killed|destroy|destroyed a|an unit|enemy unit?"},
    {0},
};
// clang-format on
