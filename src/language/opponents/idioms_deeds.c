// Idioms for what a unit does, and for the dice that decide it.
#include "language/opponents/idioms.h"

// clang-format off
const Idiom DEED_IDIOMS[] = {
    // What a unit does.
    {"charge", "makes|launches|declares|delivers|does|performs|executes a charge on|against|at|"
     "upon|to|into? / rides|runs|cuts|mows|hunts|chases down / falls|sets upon|on / "
     "piles|ploughs|plows|smashes|slams|crashes|wades|barrels|tears|lays|gets stuck? into / "
     "gets stuck in / piles|goes|wades in $ / "
     "hits|strikes|smashes|slams|rushes|rams|jumps|contacts|tackles|overruns|crushes|assails / "
     "tramples|chg / makes contact with / closes to|into contact|melee|combat with? / "
     "engages in melee|combat with? / enters melee|combat with? / has a go at / "
     "comes to grips|blows with / charges home|in / charges against|upon|on|to|toward / "
     "pounces on / swoops down? on / lunges at / sallies out|forth against? / "
     "throws|hurls itself|themselves at|upon|on|against|into / jumps on / then < counterattacks"},
    {"attack", "chases|pursues|harasses|harries|kills|destroys|eliminates|fights|intercepts / "
     "prioritises|prioritizes|prefers|favours|favors|confronts / atk|hammers / "
     "seeks|takes|wipes|picks|singles|knocks out|off / deals with / takes on / hunts for / "
     "goes on the attack|offensive against? / takes the offensive / "
     "makes|launches|mounts|presses an|the attack|assault on|against|upon? / "
     "presses home the attack / gives priority to / focus / aims at|for / zeroes|homes in on / "
     "bears down on / chases after / attacks at|to|on|against / piles on / "
     "chases|tracks|runs down / goes hunting for? / lays into / picks a fight with / "
     "seeks battle|combat|melee with / gives battle to? / joins battle with? / "
     "comes to the attack / moves|goes|advances to|and attack|engage|intercept|meet / falls on / "
     "takes the fight to / turns its|their attention to / engages in combat with? / "
     "concentrates its|their attacks|efforts on|against / "
     "directs its|their attacks at|on|against / ^ targets? : / "
     "^ T :|- < > the? closest|weakest|strongest / ^ target :|=|is / goes always? against"},
    {"attack T , then", "^ target? priority|priorities is? :? T ,|over then?"},
    {"shoot", "looses|volleys|snipes|pelts|peppers|bombards|shells|plinks|blasts at|on|upon? / "
     "lets fly|loose at? / "
     "throws|hurls|looses|shoots javelins|missiles|arrows|stones|spears at? / gives|pours|"
     "directs|concentrates|focuses|opens its|their|all? fire on|at|upon|into|against? / "
     "takes pot? shots at? / fires a volley at? / shoots|fires to|against|toward|away at? / "
     "makes a? shot|shooting|ranged attack? on|at|against? / engages with missiles|fire / "
     "uses its|their missiles|bows on|against? / directs|concentrates|aims|focuses|turns its|"
     "their|all? shooting|missiles|arrows|javelins|shots at|on|upon|against / "
     "rains arrows|missiles|javelins on|upon / looses off at? / keeps up a? fire on|at / "
     "brings fire to bear on / fires away at?"},
    {"charge the flank of", "hits|strikes|takes|turns|attacks|charges the? side|flank|flanks of "
     "/ flank charge|attack / makes a flank charge|attack on|against? / gets|works|goes|rides|"
     "moves|swings|circles|sweeps round|around|onto|on|to|for the? flank|side of / "
     "charges into|at the flank|side of"},
    {"charge a flank", "flank charge|attack / makes a flank charge|attack / "
     "goes|looks|aims|tries for a|the|their flank charge|attack? / "
     "hits|strikes|takes|turns a|the|their|any enemy? exposed|open? flank / "
     "charges|attacks any|their|exposed|open enemy? exposed|open? flank / "
     "gets|works round|around|on|onto|to the|their enemy? flank / charges|attacks flanks / "
     "charges in|on|by|from? flank|side / "
     "makes a wide? flank|flanking|outflanking move|march|attack|manoeuvre|maneuver / "
     "outflanks $ / tries to outflank|flank $"},
    {"in the flank", "in|on|from|by|at|into the|its|their|a? side|flank / side on / "
     "from the side or rear / in|from the? flank|side or in? the? rear|back / "
     "in|from the? rear or in? the? flank|side"},
    {"in the rear", "from behind / in|from|on|by|at|into the|its|their? back|rear"},
    {"the flank of the closest enemy", "an|the? enemy unit? flank|side"},
    {"frontally", "head|face first|on / to|in|from|by|at the? front|face / front on / "
     "from in front / face to face"},
    {"never charge frontally", "never|no|avoid make|makes? a? frontal charge|attack|assault / "
     "no head on charges"},
    {"move", "wanders|strolls|ambles|drifts|trots|canters|plods|trudges|travels / "
     "legs|hoofs it / makes its|their way / sets off|out / "
     "makes a beeline|dash|run|break|move|movement / moves out|off|up|over|along / beelines / "
     "is sent|moved|ordered / shifts|relocates|redeploys|repositions|manoeuvres|maneuvers|comes|"
     "climbs|presses|surges|mv|hastens|converges"},
    {"advance", "moves|pushes|comes|steps|marches|presses|walks|rides up|on|out|in|forth / "
     "goes|heads on|forth / keeps going|coming|moving / closes the distance|gap|range with|to? / "
     "gets|moves closer|nearer / makes an|a general? advance / adv|fwd|forward|onward / "
     "goes to meet / carries on / approaches to / goes ahead / "
     "moves|goes|pushes|walks|runs at|toward|to them $ / marches $ / walks $ / comes on / "
     "presses the attack / rolls forward"},
    {"each unit attacks", "all out attack|assault / "
     "throw|commit|send everything|everyone|everybody at|against"},
    {"T attack", "throw|hurl|launch|unleash|commit|release|set T at|against|into|on|upon|in? / "
     "send T in|at|against|after / leave T to deal|cope with / let T deal with / "
     "use T against|on / use T to attack"},
    {"shelter behind", "pulls|brings it|them back behind / stays|keeps|remains in rear of"},
    {"retreat", "flees|routs|bolts|scarpers|escapes $ / legs|hoofs it $ / runs for it / "
     "runs for its|their life|lives / gets away|clear $ / backs up|out|away / "
     "moves|steps|goes|heads|comes|walks|rides backward|rearward / beats a hasty? retreat / "
     "makes a retreat|withdrawal / gives|yields way|ground / turns tail and? runs|flees? / "
     "breaks contact / is withdrawn / runs|escapes > from / moves to the rear / "
     "retreats back|away|backwards / retires|withdraws from the? fight|action|combat|melee / "
     "pulls|takes|gets|brings|draws it|them out|back|away $ / withdraws it|them / "
     "disengages|breaks away / steps|edges|shuffles|slips|peels|limps back|away / "
     "draws|sheers off / turns and runs|flees"},
    {"retreat toward", "returns|retires|rallies|regroups back? to|on|at|toward|upon / "
     "runs|flees back? for|to / legs it back to|for / falls back in|into|at / "
     "pulls|brings it|them back to"},
    {"retreat from", "evades|flees / gets away from / gives ground before|to / "
     "retires|retreats|withdraws|flees before / falls back before"},
    {"retreat if threatened", "stays|keeps|remains out of the? enemy? charge range|reach|"
     "distance $ / evades any? charges / avoids being charged"},
    {"retreat if threatened by", "stays|keeps|remains out of the? charge range|reach|distance of"},
    {"stay at least L from X", "stay|keep away|clear|back from|of X ,? by? like? at? least? L "
     "at? least? / keep X at? least? L away|off / keep X at L / retreats|withdraws|retires from "
     "X ,? keeping|staying|remaining|keep|stay at? least? L distant|away|off|clear? / "
     "^ T < L from X min|minimum $"},
    {"stay at least L from", "keeps|maintains a|its|their? distance|gap of at? least? L from|to|"
     "with / stays|keeps|remains L or? more? away|clear|back from|of / "
     "keeps|maintains|holds|leaves L with|to|between|of it|them? and? / "
     "keeps|stays|remains more than L away? from / "
     "keeps|stays|remains beyond|outside L of|from / "
     "keeps|maintains a L gap|distance|buffer from|to|with / "
     "holds|keeps|maintains always? a? minimum|min? of? L distance to|from|with / "
     "keeps|maintains|leaves at? least? L between itself|themselves|it|them and"},
    {"stay at least L from the enemy", "keeps|stays|remains at? least? L away|off|clear|back $ / "
     "keeps|maintains a|its|their? distance|gap of at? least? L $"},
    {"stay within", "keeps|stays|remains close|near ,? within / must be within / "
     "never strays|moves|goes|gets|is|wanders more|further|farther than / "
     "does not stray|move|go|get more|further|farther than / always is within"},
    {"hold", "stands|holds|stays|sits|waits|remains fast|firm|tight|steady|still|pat|by|ready|"
     "idle|motionless|halted|there|here|put|quiet|back / "
     "stands|stays|remains|goes on the defensive / "
     "stands|holds|keeps its|their|the|your ground|line|post|place|station / "
     "stays|remains|sits|rests|idles|pauses|defends|stand $ / digs in / "
     "hunkers|sits|settles|bunkers down / sits|hangs back|around|about|out / "
     "bides its|their time / does not do anything / makes no move / takes no action / "
     "stays|remains in its|their place|position|post / "
     "stays|remains in the same place|position|spot / awaits the? enemy? attack|orders? / "
     "waits for the enemy to? come? / waits for them to? come? / receives the charge / "
     "holds|keeps position / stays|remains where it|they|you stand / "
     "adopts a defensive stance|posture|position / awaits the? enemy attack|onset|charge? / "
     "lets the enemy come to? it|them|you? / does not go anywhere / rests / keeps still|quiet / "
     "marks time / waits and sees / is stationary|passive|inactive / remains inactive|passive / "
     "stands|waits to receive the? enemy? charge|attack? / braces for? a|the? charge|impact? / "
     "receives any|the enemy? charge / lets them come / stays|remains|keeps standing"},
    {"stay in reserve", "in reserve / is kept|held in reserve / is kept|held back / "
     "forms|is|constitutes the|a reserve / acts|serves as a|the reserve / "
     "stays|remains|waits behind|at the? back|rear? $ / reserve"},
    {"occupy", "takes up? post|station|position|positions|refuge|shelter|cover up? in|on|at|upon|"
     "inside|behind|within / camps|hides|lurks|sits|stays|remains|waits|stands|deploys|forms|"
     "lines|sets|holes|hangs|parks|squats|settles|rallies|gathers|assembles|masses|concentrates|"
     "regroups|stops|halts|holds|keeps out|up? in|on|at|inside|upon|within / mans|lines|protects|"
     "covers|keeps|climbs|reaches|gains|conquers|controls|retains|reinforces|fortifies|"
     "recaptures|reoccupies|regains|blocks|bars > P / makes a stand on|at|in / "
     "takes possession|control|hold of / takes back|over / holds on to / holds onto / "
     "hangs on to / stands guard on|at|over|in / "
     "is posted|stationed|placed|positioned on|at|in / hunkers down in|on|at / "
     "lies in wait|ambush in|on|at / seeks refuge|safety in|on / goes up? > P / "
     "forms up|a? line|battleline along|on|at|upon the? crest|top|edge? of? / "
     "draws up on|at|along|in / sits tight|put|still in|on|at / stays put|still in|on|at / "
     "holds firm|fast|out in|on|at / stands firm|fast in|on|at / "
     "gets on|onto|into|in|to|up > P / goes and? sits|stands|camps on|in / "
     "takes a stand on|at|in / makes for and holds / "
     "seizes|takes|captures|occupies and holds|defends|keeps"},
    {"occupy P", "^ T < on|in|at|into|onto P $"},
    {"move to", "to|toward|into|onto > P"},
    {"move toward", "toward / approaches|nears / closes in? on / converges on / "
     "aims|makes|heads for / closes upon|on|with / bears down upon / "
     "draws near|nearer|closer to? / gets close|near to / heads over|off|out|straight to|for / "
     "makes toward / moves|goes near|close to?"},
    {"to it", "there / up|over|in there"},
    {"face", "looks|points|orients|turns|pivots|wheels|rotates|swings|spins|fronts itself|"
     "themselves? round|around|about? to|at|toward|on / turns|pivots|wheels|swings|spins|rotates "
     "round|around|about? to|and face|meet|confront|receive|look at? / "
     "keeps|stays|remains facing / watches|confronts / faces to|up|off to|against? / "
     "keeps its|their front to|toward / presents its|their front to / "
     "turns its|their front to|toward / squares up to / changes front|facing to|toward face? / "
     "keeps an eye on / turns to look at / keeps looking at / is facing / "
     "turns its|their face|shields to|toward"},
    {"the south edge", "the? south|southward|southwards"},
    {"the north edge", "the? north|northward|northwards"},
    {"the east edge", "the? east|eastward|eastwards"},
    {"the west edge", "the? west|westward|westwards"},
    {"toward the south edge", "due? south|southward|southwards"},
    {"toward the north edge", "due? north|northward|northwards"},
    {"toward the east edge", "due? east|eastward|eastwards"},
    {"toward the west edge", "due? west|westward|westwards"},
    {"our baseline", "home|base / our|its|their|the|your|my own? lines|base $ / our|its|their|"
     "the|your|my own? starting|start|home|back|deployment|friendly|rear table|board? edge|line|"
     "zone|area|side / our|its|their|your own? side|edge|end of the table|board"},
    {"the enemy baseline", "the far|opposite|other table|board? edge|side|end / "
     "the enemy side|end / the enemy starting|home|back|deployment table? edge|line|zone"},
    {"support", "aids|succours|relieves|rescues|backs|bolsters|shadows|trails|tails / goes|moves|"
     "comes|rushes|runs|rides|hurries to the? aid|help|assistance|rescue|support|relief of / "
     "goes|moves|comes|rushes|runs|rides|hurries to|and? help|assist|aid|support|rescue|"
     "reinforce out? / helps out / lends support|aid|a hand? to / gives support|aid|help to / "
     "stays|keeps|follows|remains|moves|advances close? alongside / follows close? behind / "
     "follows after|along|up / keeps pace|up|level|abreast with|of / "
     "sticks|clings close? to|by / tags along with|behind / moves|advances with / "
     "stays|keeps|remains near|close of|to|by / acts in support of / "
     "gets|moves|goes beside|alongside / stands|sits next to / "
     "stays|remains|keeps|is|acts|moves|advances in support of / stays|remains|keeps close behind"},
    {"support it", "helps|assists|supports out? $ / "
     "goes|moves|comes|rushes|runs|rides to its|their|his aid|assistance|rescue|help|support / "
     "goes|moves|comes|rushes to|and help|assist|support out? $"},
    {"move to within L of our T", "follows|shadows|trails T at|by|within? a? distance? of? L of? "
     "distance?"},
    {"screen", "forms a screen for|before|in front? of? / "
     "stays|keeps|moves|advances|goes|deploys|walks ahead|in front? of / "
     "goes|advances|moves before / gets in front of / masks|precedes / "
     "stays|keeps|stands|gets|moves|goes between the enemy and / "
     "puts itself|themselves between the enemy and / acts as a screen for|to / "
     "skirmishes ahead|in front? of / interposes itself|themselves? between the enemy and"},
    {"never cross", "never passes|fords|traverses / "
     "never goes|moves|advances|gets over|across|beyond|past / "
     "stays|keeps|remains behind > the? river|road|stream / "
     "stays|keeps|remains on our|its|their|this|the own|near? side|bank of / "
     "no pursuit|advance|movement is to? be? made|permitted|allowed? beyond|past|across|over"},
    {"never cross the halfway line", "stays|keeps|remains in|on|within our|its|their|your own? "
     "half|side / never leaves our|its|their|your own? half|side"},
    {"cross", "passes|fords|traverses / goes|moves|advances|gets over|across|beyond|past"},
    {"the halfway line", "the centre|center|middle|mid|half line|point|way? line? / "
     "halfway|midfield|midline|centreline|centerline / the halfway point|mark"},
    {"move toward the enemy baseline until the unit is across the river", "crosses|fords the? "
     "river $"},
    {"enter", "goes|moves|steps|ventures|rides|gets|walks|sets foot? in|into|inside|on|onto|"
     "through / enters to|in|into|on|inside"},
    {"leave", "vacates|deserts|exits|evacuates / "
     "moves|goes|comes|steps|gets|strays|budges|retreats|withdraws down|away? from|off / "
     "comes|goes down from? / steps|gets|ventures|strays out|outside of?"},
    {"leave the table", "exits|leaves|flees|quits the field|map|game|battle / "
     "moves|goes|marches|runs|gets off the? table|board|field|map / "
     "retires|withdraws|flees from the field|table|battle|board"},
    {"never enter P or W", "stays|keeps out of P and W $"},
    {"never enter", "keeps|stays well? away from > P / never into|in|on|onto > P / "
     "no|never entry|entering to|into? > P"},
    {"ignore", "does not bother with / pays no attention|heed to / disregards"},
    {"ignore X", "leaves X alone / leaves X well? alone"},
    {"along the road", "on|using|via|following|down|up|by the? road / "
     "keeping|sticking to the? road / by way of the? road"},
    {"move along the road", "keeps|sticks to the? road"},
    {"in line", "in a? single|solid|straight|unbroken|battle? line|formation|shieldwall / "
     "line? abreast / side by side / shoulder to shoulder / keeping in? the|a? line|formation / "
     "maintaining the|a? line|formation"},
    {"advance in line", "keeps|maintains|stays in? the|a? line|formation $ / "
     "forms up? in|into? a? line|battleline and advances"},
    {"at half speed", "slowly|slow / at a walk|crawl / "
     "half of? its|their|a? speed|move|movement|distance|allowance / "
     "at half its|their speed|move|movement"},
    {"to within L of", "until within L of / until L from / until it|they is L from / "
     "and stop|halt L from / advances|moves|goes|closes < up? to L from|of"},
    {"round the", "wide? on|to|along|by|via|toward the > left|right / wide round|around the / "
     "out to the > left|right"},
    {"go round the left flank", "outflanks|flanks on|to|from|by? the? left / "
     "goes|swings|sweeps wide? left / attacks|takes|turns on|from? the left flank|wing?"},
    {"go round the right flank", "outflanks|flanks on|to|from|by? the? right / "
     "goes|swings|sweeps wide? right / attacks|takes|turns on|from? the right flank|wing?"},
    {"only charge", "charges only those|the?"},
    {"only attack", "attacks|targets only those|the?"},
    {"only shoot", "shoots|fires only at|on? those|the? / shoots|fires at|on only"},
    {"that the unit is behind", "enemy|unit|T < in|from|on the|its|their rear"},
    {"charge a flank if able ; never charge frontally", "may? only charges|attacks in|on|from? a|"
     "the? enemy? flank or? rear? $ / "
     "charges|attacks only in|on|from? a|the? enemy? flank or? rear? $ / "
     "only? flank or rear charges|attacks only? / only? flank charges|attacks only / "
     "only flank charges|attacks / charges flanks or rears? only / charges flanks only"},
    {"attack it", "kicks|throws|drives|pushes|chases|forces it|him|them out|off / "
     "evicts|dislodges|expels|ejects it|him|them"},
    {"stay within L of X", "stays|keeps|remains near|close|next of|to? X ,? maximum|max|within|"
     "at most? L / stays|keeps|remains near|close of|to? X ,? no|not more than L away? / "
     "stays|keeps|remains near|close of|to? X ( L )"},
    {"leave by", "leaves|quits|exits the field|table|board|battle by|via|at|through|over|from / "
     "exits|escapes|leaves off|at|through|over|across? the? > north|south|east|west / "
     "exits|escapes|leaves off|at|through|over|across? the? > enemy|our baseline|edge"},
    {"the centre of the table", "the? table|board|field centre|middle / "
     "the centre|middle of the field|board|battlefield|map / the? centre|middle|mid $"},
    {"T cross", "gets|sends|moves|takes|brings T across|over"},
    {"do so", "do it|that / take it"},
    {"move to the objective", "to objective"},
    {"stay within L of", "keeps|maintains a distance of no|not more than L from|of|to / "
     "keeps|maintains a maximum distance of L from|of|to / never wanders|strays|goes|moves|gets|"
     "is|ventures more|further|farther than L away? from|of / "
     "never wanders|strays|goes|moves|ventures beyond|outside L of|from"},
    {"move toward the enemy baseline if the unit is partly on the ford ; move toward the ford unless the unit is across any river",
     "crosses|fords the? river? at|by|via|over|using|through? the ford / "
     "goes|moves|gets|advances over|across|through the ford"},
    {"move toward the enemy baseline if the unit is partly on the bridge ; move toward the bridge unless the unit is across any river",
     "crosses the? river? at|by|via|over|using? the bridge / "
     "goes|moves|gets|advances over|across the bridge"},
    {"T occupy P", "parks|puts|posts|stations|places|sits|sticks|plants|deploys|leaves|hides|"
     "positions|plonks|dumps|tucks|stashes|shoves T up? in|on|at|into|onto|inside P / ^ P :|- T $"},
    {"charge X", "picks|chooses|selects|finds X and charges it|them|him"},
    {"attack X", "picks|chooses|selects|finds X and attacks|hits it|them|him"},
    {"shoot X", "picks|chooses|selects|finds X and shoots at? it|them|him / "
     "plies|showers|peppers|pelts|harasses X with arrows|missiles|javelins|fire|shot|stones"},
    {"occupy it", "guards|protects|covers it"},
    {"shelter behind", "hides|gets|moves|goes|stands|sits|stays|keeps|remains|waits|lurks|forms|"
     "retreats|withdraws|retires|ducks up|back|close? behind / falls|pulls|drops back behind / "
     "takes cover|shelter|refuge behind / keeps|stays to|in the rear of / stays|keeps back of"},
    {"screen X", "stays|keeps|stands|gets|moves|goes between X and the closest? enemy"},
    {"go round the", "makes a wide? sweep|hook|move|march|swing|circuit round|around|on|by|to|"
     "down|up the / sweeps|hooks|swings|circles wide? round|around|on|by|to|down|up the"},
    {"stay within L of a friend", "stays|keeps|sticks|remains together ,? within L $ / "
     "stays|keeps|remains within L $ / keeps L coherency|cohesion"},
    {"face the closest enemy", "keeps the enemy to|in its|their? front"},
    {"T shelter behind", "keeps|holds|leaves|hides T behind"},
    {"T screen", "keeps|holds|puts T ahead|in front? of"},
    {"T support", "keeps|holds T close|next|near to? / keeps T with|beside|alongside"},
    {"move toward the closest enemy in melee", "moves|heads|goes toward|to|for the? closest? "
     "fighting|fight|melee|combat $"},
    {"advance to within L of the closest enemy", "closes|advances|moves|approaches to within? L $"},
    {"and hold", "and there halt|stop|wait|stay|remain"},

    // Dice.
    {"roll a d6", "rolls|throws|casts|tosses|launches a|one|the? six? sided? die|d6 / "
     "flips|tosses a coin / ^ d6|1d6 / dice / makes a d6? roll|test / rolls > for|:|, / "
     "rolls a reaction die?"},
    {"roll a d6 for each T :", "for each|every T ,? roll|throw a|one? die|d6|1d6 ,|:|.|and? / "
     "dice for each|every|the? T ,|:|.?"},
    {"on", "on|with|for|if a? result|score|roll|throw of / with|if a > N / "
     "if the result|score|roll|die|throw is|shows|gives / if it is|shows|comes up? > a? N / "
     "if it|they|you gets|throws|obtains|scores|rolls / a roll|score|result of / rolling"},
    {"on 1-3", "on? heads"},
    {"on 4-6", "on? tails"},
    {"on 1, 3 or 5", "on|if? an? odds|odd number|roll|result?"},
    {"on 2, 4 or 6", "on|if? an? evens|even number|roll|result?"},
    {"N +", "N or over|above|greater|up / N and over|above|up|higher / N plus"},
    {":", "N +? < means|is|=|they|it"},
    {0},
};
// clang-format on
