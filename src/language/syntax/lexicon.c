#include "language/syntax/lexicon.h"

#include <stddef.h>

const char UNSPOKEN[] = "the|a|its|their|his|her|your|ur|yer|my|our|own";

// clang-format off
const Sense LEXICON[] = {
    // Words that change no rule.
    {"", "adjudged|declared|judged|accounted|formed|ensuing|respective|painfully|enough|fun|suchlike|etc|honour|honor|achieves|achieve|bother|show|reckoned|reckon|whole|aka|automatic|auto|say|namely|immediate|straightaway|own|respective|relevant|appropriate|available|actual|current|resulting|anyways|dude|bro|haha|omg|kinda|sorta|literally|defo|def|obvs|plz|pls|ya|yep|nah|hmm|um|whatsoever|indeed|thus|forthwith|hereafter|invariably|likewise|similarly|moreover|furthermore|additionally|rule|tweak|idea|trick|fix|nowadays|lately|duly|wish|want|wanna|intend|attempt|manage|happen|tend|seem|phase|step|process|modifier|mod|bit|very|quite|too|rather|period|just|simply|really|now|also|always|automatically|actually|basically|still|already|"
         "currently|please|henceforth|hereby|altogether|entirely|completely|"
         "totally|wholly|fully|directly|anywhere|somewhere|normally|"
         "total|overall|such|said|given|those|these|this|single|"
         "successfully|whole|entire|s|lol|tbh|imo|btw|ok|okay|lads|like|!|now|"
         "shall|will|would|gonna|'|\"|*|•|try|honestly|well|oh|yeah|anyway|"
         "respectively|accordingly|therefore|hence|voluntarily|physically|"
         "way|worth|amount|type|value|factor|simultaneously|"
         "considered|deemed|apply|applies|applied|anymore|please|everywhere|kind;"
         "in all;in total;as well;as usual|normal|before;at all;at all times;of course;"
         "in any case|event;no matter what;in addition;on top;for free;number of;"
         "rounding|rounded|round fractions? up;fractions rounded|round up;"
         "we|i|i'd|id|i'm|i've|ive|we'd|i'll|we'll;let's|lets say;how|what about;why not;"
         "we|i play|say|rule|decided|agreed|reckon|think|prefer|like|figured|tend it? that|to|so?;"
         "we|i has? been? playing|decided|started|agreed that|to?;we|i has;we|i make|made it so that?;"
         "make it so that?;in|at|for games|club|group|house|rules|campaign|version|scenario|variant;"
         "in|at|for this|these game|battle|scenario|rules|one|variant;at table;house|new|optional rule :?;"
         "from now on;for purposes of;as result;it is case that;keep it simple;"
         "if|when|provided|providing whole|entire|all move is? made|spent? on|along it|one;"
         "if|when|provided|providing it|they stay|remain|keep on|to it;whole|entire way;all way;"
         "if|should it|they|he wish|want|choose|like|prefer|desire to?;if desired|wanted;any more;subject to;under any circumstances;in same way;if so;for it;in that|this case;heads of;upon|on contact;when|whenever|if it|they|he|you like|want|wish|please|choose|fancy to?;at will;regardless|irrespective of modifiers|type|range;after|before modifiers;after all modifiers;of own;out of it;in order;as matter of course;to be precise;flanking party|force|column of?;party|column|detachment|contingent|band of;in question;as follows;on way;these days;in play;as fast|much|many|hard;bring itself|themselves;after all that;in there;honour|honor of;group|club reckons|thinks|plays|says|decided that?;something|thing that works well? for us is;for us;and like;just for fun;for fun;in all cases;walls of;and that is it|all;and thats it|all;for what it's worth;after few|several|some|many games;and it works nicely|well|fine|great;in shape|form of;it works nicely|well|fine|great;for what it is|s? worth;for what its worth"},

    // Joints and conditions.
    {",", ","}, {":", ":|=|>;- >;= >;means|equals"}, {"(", "("}, {")", ")"}, {"-", "-|—|–"},
    {"and", "and|&;as well as;along|together with"}, {"or", "or|nor|/;and / or"},
    {"but", "but|however|although|though|whereas|yet;at cost|price of"},
    {"so", "so;which is why;that is why"}, {"then", "then;in which case"},
    {"because", "because|bc|cos|coz|cuz|cause|seeing|representing|reflecting|simulating;"
                "to represent|reflect|simulate|show|model|encourage|discourage|speed|stop|"
                "balance|compensate|reward|prevent|avoid;on account of;owing|due|thanks to;as it|they is|has;to re form;to reform|regroup|reorganise|reorganize|account"},
    {"since", "since"},
    {"if", "if|where|wherever|provided|providing|assuming;as|so long as;provided|providing that;"
           "in event|case that|of?;on condition that"},
    {"when", "when|whenever|once;each|every|any time that?;as soon as;moment that?"},
    {"while", "while|whilst"},
    {"unless", "unless;except|save if|when|where|while|whilst"},
    {"until", "until|till|til;up until"}, {"before", "before;prior to"}, {"after", "after|following"},
    {"that", "that|which|who|whom"}, {"whose", "whose"},
    {"except", "except|excepting|excluding|bar|barring;except|save for;other than;apart|aside from;"
               "with exception of;but not"},
    {"instead", "instead of?;rather than;in place|lieu of;as opposed to;up|down from;replacing"},
    {"otherwise", "otherwise|else;or else;failing that|this|which;in any|all other case;if not;"
                  "any|every|all other result|outcome;anything else;if neither do|succeeds|wins;by preventing|stopping this|that|it|him|them?"},
    {"not", "werent|wasnt|not|no|never|neither|none|dont|doesnt|didnt|isnt|arent|hasnt|havent|wont|non;no longer;"
            "fails|fail to;under no circumstances;at no time|point"},
    {"may not", "cannot|can't|cant|mustnt|shan't|couldn't;is? unable|forbidden|prohibited|barred|"
                "banned to|from?;unable|forbidden|prohibited|barred|banned|disallowed to|from?;"
                "refuses to;is too scared|tired|weak|shaken|battered to"},
    {"may", "may|can|could|allow|permit|let|possible|able|eligible|entitled;is allowed|permitted|able|free to;"
            "gets|get to;has option to|of;may|can choose|elect|opt to"},
    {"must", "obligated|obliged|obligatory|obliges|obliged|compels|shalt|hafta|must|gotta|need|require|compulsory|mandatory;has|ought|need to;has got to;"
             "is obliged|required|forced|compelled|bound to;is trying to;has obligation|duty to"},
    {"able", "if|when|whenever|where|wherever able|possible;if|when|whenever it|they|you|u can|could;"
             "if|when|whenever it|they is able to? do? so?;if|when|whenever it|they can do so;"
             "at first|every|earliest opportunity|chance;if able to do? so?;if|when it is possible"},
    {"only", "only|solely|exclusively|merely|alone;nothing but"},
    {"is", "is|was|were|be|been|being|am|become|became|r;counts|count as;is treated|counted as"},
    {"it is", "theyre|youre|you're"}, {"there", "there"}, {"there is", "theres"},
    {"has", "has|had|carry|possess|field|bring|command|comprise|muster;has got;"
            "consists|composed of;made up of"},
    {"do", "do|did"}, {"it", "it|they|them|you|u|he|him|she|em"},
    {"each", "each|every|per|apiece"}, {"all", "all|any|whichever|whatever"}, {"both", "both"},
    {"either", "either"}, {"other", "new|other|another"},
    {"others", "others|rest|remainder;everyone|everybody|everything|anyone|anybody else;remaining"},
    {"in", "astride|amidst|aboard|upon|in|on|inside|atop|during|amongst|among|amid;inside of;on top of;behind walls of"},
    {"at", "at|@"}, {"into", "into|onto;in|on to"}, {"through", "through|across|along|via|thru"},
    {"from", "from;out of;from within|inside;starting|beginning on|from|in|with|at"}, {"off", "off"}, {"to", "to|toward"}, {"by", "by"},
    {"for", "for"}, {"of", "of"}, {"with", "having|with|using"}, {"without", "without|lacking"}, {"as", "as"},
    {"against", "against|versus|facing;vs|v .?;look|looks|looking to|towards"}, {"within", "within"}, {"than", "than"},
    {"outside", "outside of?"}, {"between", "between"},

    // Amounts.
    {"+", "+|plus"}, {"-", "minus"}, {"x", "x"}, {"times", "occasions|times"}, {"percent", "%|percent;per cent"},
    {"more", "more|extra|additional|further|farther|faster|longer|greater|higher|better|bonus|"
             "again|quicker|advantage|boost|+"},
    {"less", "less|slower|shorter|lower|worse|penalty|malus|handicap"},
    {"over", "over|above|beyond|exceed|past;more|greater|further|farther|higher|longer than;in excess of"},
    {"under", "under|below|beneath;less|lower|closer|nearer|shorter than"},
    {"atleast", "at least;minimum of?;min;no|not less than;to minimum of"},
    {"atmost", "at most;up|out to;maximum|max of?;no|not more|further|farther than;as far as;"
               "to|with maximum of;cap|capped|limit|restrict at|to|of?;tops"},
    {"ormore", "or|and more|higher|better|over|above|greater|up|later|after|further;onwards|onward;and onwards"},
    {"orless", "or|and less|lower|under|below|worse|closer|earlier"},
    {"most", "most|highest|best|greatest|largest|biggest|majority|bigger|larger"},
    {"least", "least|fewest|lowest|worst|smallest|smaller"},
    {"0.5x", "half|halve|halved;one half;50 %;50 percent"}, {"2x", "double|twice"}, {"3x", "triple|treble|thrice"},
    {"4x", "quadruple"}, {"0.25x", "quarter;one quarter"}, {"0.33x", "one third"},
    {"2", "pair|couple of?"}, {"12", "dozen"}, {"30", "thirty"}, {"45", "forty five"}, {"90", "ninety"},
    {"die", "dices|die"}, {"degrees", "degrees|°|deg"},
    {"d8", "eight sided die;8 -? sided die"}, {"d10", "ten sided die;10 -? sided die"},
    {"d6", "six sided die;6 -? sided die"}, {"d4", "four sided die;4 -? sided die"},
    {"d12", "twelve sided die;12 -? sided die"}, {"AvD", "average die"},
    {"natural", "natural|unmodified|nat|raw"},
    {"full", "full;unhindered|unimpeded|freely;without|no penalty|hindrance"},

    // Who.
    {"unit", "lot|troop|company|squadron|battalion|mob|fellows|chaps|dudes|folks|unit|troops|regiment|formation|body|man|guys|stuff|things|figures|models|anyone|anybody|"
             "everyone|everybody|anything|everything|something|someone|somebody|garrison|people"},
    {"not unit", "nobody|nothing|noone;no one"},
    {"enemy", "enemy|opponent|foe|opposing|hostile|opposition|adversary|victim;other side|player|guy|army"},
    {"friend", "friend|friendly|ally|allied|mate|comrade|neighbour|neighbor|buddy"},
    {"target", "target|defender"}, {"attacker", "attacker"}, {"attacker missiles", "shooter|firer"}, {"charging unit", "charger"},
    {"closest", "closest;more near|close"}, {"side", "faction|side|player|army|force|commander|team|host"},
    {"whoever", "whoever|whosoever;whoever's|whoevers"},

    // What they do.
    {"move", "allowance|sprint|dash|canter|jog|trudge|plod|shift|manoeuvre|maneuver|zoom|rate|move|movement|go|march|advance|travel|walk|ride|run|gallop|stir|speed|pace|trot|proceed;"
             "move|movement rate|allowance|distance|speed;rate of march|movement;make move"},
    {"charge", "contact|charge|assault|countercharge;initiate|declare|make|launch|deliver charge;"
               "move into contact|melee|combat with?;initiate melee|combat with?;charge home"},
    {"shoot", "discharge|hurl|lob|pelt|shoot|fire|loose|snipe;open fire;let fly;target with missiles|shooting"},
    {"missiles", "bowshot|shafts|projectiles|stones|missile|arrows|archery|ranged|javelins|bowfire|musketry|bows|slings;"
                 "missile|bow|ranged|arrow fire|attack|combat|weapons;shooting attack|phase"},
    {"shots", "volley|ammo|ammunition|salvo"},
    {"fight", "brawl|clash|swing|hack|fight|strike|engage;fight|engage in melee|combat"}, {"attack", "catch|attack|blow"},
    {"melee", "melee|combat|mêlée|hth|h2h|cc;hand to hand combat|fighting?;close combat|quarters|fighting;"
              "melee|combat phase;up close"},
    {"defend", "defend|defence|defense"}, {"hold", "controlling|sheltering|hiding|hide|lurk|camp|posted|located|situated|standing|stand|garrisoning|hold|occupy|control|own|sit|possession;is in possession|control of;hang|hold on|onto to?;hang onto"},
    {"capture", "capture|seize|grab|secure|claim"},
    {"roll", "check|test|roll|throw|score|result|chuck;die|dice roll|throw|score|result;to hit roll;hit roll;"
             "come|comes up;flip|toss coin;coin toss|flip;cut cards|deck"},
    {"reroll", "repeat|redo|retake|reroll|rethrow;re roll|throw;roll again;roll|throw it|them|die? again;have another go"},
    {"keep", "keep|count|pick|choose|use|select|retain"}, {"discard", "discard|drop"},
    {"hit", "casualties|harm|hit|damage|casualty|wound|dmg|loss|hp|injury;points of damage;hit point|marker;damage point"},
    {"behit", "to be hit;harder to hit"},
    {"take", "take|suffer|receive|sustain|incur|absorb|accumulate|withstand|endure|soak;soak|pick|rack up"},
    {"inflict", "inflict|deal|cause|make;dish|deal|put out"},
    {"get", "buff|attract|obtain|acquire|bestow|impose|accrue|merit|deserve|get|give|grant|confer|earn|enjoy|provide|offer|afford|award;benefit from;benefit by"},
    {"add", "sum|add|increase|raise|extend|improve|bump;bump up;go|goes up by|to"},
    {"subtract", "deduction|nerf|debuff|lessen|diminish|hamper|hinder|impede|penalise|penalize|shave|forgo|forego|subtract|deduct|reduce|decrease|forfeit|cost|cut|shorten|sacrifice|slow|dock;"
                 "take away;go|goes|slow down"},
    {"gain", "gain"}, {"lose", "lose"}, {"set", "set|change"}, {"multiply", "multiply"},
    {"remove", "remove|erase|cancel|shed;knock|take|rub|shake|shrug|wipe off;get rid of;knock"},
    {"heal", "cure|mend|patch|regen|revive|replenish|refresh|heal|recover|regain|rally|regenerate|restore|recuperate;rally off;get|gain back"},
    {"ignore", "ignore|negate|disregard|bypass|nullify|pierce|deny|scrap|abolish"},
    {"eliminate", "elimination|destruction|wreck|smash|crush|obliterate|vanquish|delete|beat|eliminate|destroy|kill|slay|annihilate|defeat|kills;wipe|knock|take out;finish|kill off;win|wins melee|combat|fight"},
    {"perish", "croak|crumble|disband|disintegrate|dissolve|vanish|rout|break|perish|dead|shatter|disperse|collapse;remove|removed from play|table|game|board|field;"
               "is gone|done|out|toast|finished;run|runs away;leave|quit field;taken off table|board;come off table?;is lost"},
    {"survive", "survive|alive|remain|left;is? not destroyed|eliminated|killed"},
    {"retreat", "retreat|retire|withdraw|recoil|rebound|flee|evade|disengage|bounce;"
                "fall|move|pull|bounce|push|drive|step|drop|knock|force|go back|backwards|away;"
                "break|bounce|back off;give ground;pull|get|back out;run back;sent|send back;beat retreat;throw|thrown|hurl back"},
    {"back", "rearward|rearwards|back|backwards|away"}, {"pursue", "pursue;follow up|through"},
    {"enter", "swim|wander|venture|scale|negotiate|invade|ford|enter|cross|traverse|climb|ascend|wade|penetrate;set foot in|on;go|move|pass up;go|move|ride|march up onto?"},
    {"pass", "pass|interpenetrate"}, {"pivot", "pivot|wheel|rotate;change facing|direction"},
    {"impassable", "impenetrable|untraversable|unusable|blocked|shut|impassable|closed|inaccessible|uncrossable|unfordable;off limits;no go;out of bounds"},
    {"passable", "passable|fordable|crossable"},
    {"protect", "matter|shield|protect|protection|benefit|help|shelter|work|effect|effective"},
    {"immune", "immune|invulnerable|impervious|unaffected"}, {"miss", "miss|fail|failure|whiff|fumble;no effect"},
    {"block", "block|obstruct|obscure"}, {"sight", "see|sight|los|visibility;line of sight|fire"},
    {"range", "range;maximum|max|shooting|missile|firing|bow|weapon range;range of fire|shooting"},
    {"distance", "distance|far;as far"}, {"act", "act|activate;do anything;take action"},
    {"not act", "do nothing;idle|inactive|asleep|frozen;miss|skip|lose turn|go;skip|skips|forfeit|forfeits turn|go;sit|sits out turn"},
    {"targeted", "selected|chosen|picked as target of|for?;targeted by?;target of"},
    {"allround", "all round|around;in any|all|every direction;360 degrees|°? arc? of? fire?"},
    {"arc", "arc;arc|field of fire"}, {"save", "save;saving throw|roll;armour save"},
    {"simultaneous", "simultaneous;at same time"},
    {"runout", "run|runs out of ammo|ammunition|arrows|missiles|javelins|shots;out of ammo|ammunition|arrows"},

    // How they stand.
    {"flank", "flank|flanks|outflank|sides;side on"}, {"rear", "rear|behind;in back;behind"},
    {"front", "front|frontal|frontally;head on;face to face"},
    {"uphill", "uphill|upslope;higher|high ground;up hill|slope;height advantage"},
    {"downhill", "downhill|downslope;lower ground;down hill|slope"},
    {"open", "open;open|clear ground|terrain|field|country"},
    {"not move", "halt|stationary|halted|static|rest|resting;stand|stay|remain|sit|keep|hold still|stationary|put|firm;"
                 "stand|hold ground|position;stay|remain in place|position;stay|remain where it|they is;at halt"},
    {"engaged", "engaged|unengaged in? melee|combat?;locked|stuck in melee|combat;in contact with enemy unit?"},
    {"not engaged", "unengaged|disengaged;out of melee|combat"},
    {"touching", "abreast|touching|adjacent|adjoining|beside|alongside;adjacent|next to;"
                 "in base? to? base? contact with;shoulder to shoulder with;side by side with"},
    {"fresh", "fresh|undamaged|unhurt|unwounded|unscathed;at full strength"},
    {"damaged", "damaged|wounded|hurt"}, {"strength", "number|strength"},
    {"inreach", "within|in charge|charging reach|range|distance|move;within|in reach|range"},
    {"longrange", "long range|distance;over|beyond half range;more than half maximum? range"},
    {"shortrange", "short|close range;within|under half range;point blank range?;half range or less"},

    // When.
    {"turn", "turn|round|bound;game turn;turn number|no"},
    {"eachturn", "each|every|per turn|round|bound|move|phase;in|on|during each|every|any|one|same|that|this single|given? turn|bound;"
                 "this|same turn|move|round;that turn|round;for rest of turn;in|during movement phase;in one|single move|go;in any one turn"},
    {"nextturn", "next|following turn|move|go|bound;for one? turn;turn after;for one|whole|full? move|bound;for turn"},
    {"oneattack", "in|from|per one|single|any single? round|attack|go|blow|roll|throw;per attack|roll;at time"},
    {"melee oneattack", "in|from one|single|any single? melee|combat|fight round|attack?;per melee|combat;"
                        "in|from|per one|single|any? single? round of melee|combat|fighting"},
    {"missiles oneattack", "in|from|per one|single|any? single? volley|shot;in|from one|single round of shooting"},
    {"firstround", "first|initial|opening round of? melee|combat|fighting|contact?;impact;first|initial contact|clash;"
                   "first|opening turn of each|any|every? melee|combat|fighting|contact;first melee|combat round|turn;"
                   "1 st round|turn of melee|combat"},
    {"not firstround", "subsequent|later|following rounds of? melee|combat?;after first round of? melee|combat?"},
    {"turnstart", "at start|beginning of each|every? side's|player's|of? turn|move|bound|round;"
                  "start|beginning of each|every? turn"},
    {"turnend", "at end|close of each|every? side's|player's|of? turn|move|bound|round;end of each|every? turn"},
    {"pergame", "per|each game|battle;in|during|throughout whole|entire|each|any? game|battle;"
                "in course of game|battle;for rest|remainder of game|battle;all game;permanently;for good"},
    {"1 times pergame", "once per|in|each? game|battle"}, {"1 times", "once only"}, {"only 1 times", "only once"},
    {"game", "affair|contest|encounter|game|battle|scenario|play|match|engagement|action"},
    {"atend", "at|by end|close|conclusion|finish of? game|battle|scenario|play|day?;at game|battle end;"
              "when|once game|battle|time ends|finishes;when|once game|battle is over;when time runs out;"
              "at|by nightfall|dusk|sunset;after|on|at last|final turn;at end of last|final turn;at final|finish of game|battle;at final;at last move;when dust settles;come nightfall|dusk;at close of play;by dusk|nightfall;when game|battle is done|finished"},
    {"endof", "at|by end|close|conclusion|completion of"},
    {"atonce", "immediately|instantly|outright|instant|sudden;at once;straight|right away;at any time|point;on spot"},
    {"first", "first;1 st"}, {"last", "last|final"}, {"consecutive", "consecutive|successive|running;in row"},
    {"general", "general|leader|warlord|chieftain|chief|cinc"},
    {"what", "what"},
    {"tohit", "to hit"},
    {"should", "should"},
    {"afterwards", "afterwards|thereafter|subsequently|later;after that"},
    {"self", "itself|themselves|yourself|himself"},
    {"forward", "forward|forwards|ahead"},
    {"inch", "inch"},
    {"caught", "caught"},
    {"explode", "explode"},
    {"outnumbered", "outnumbered|surrounded"},
    {"onarrival", "on|in turn of arrival|entry;on|in turn that|when? it|they arrive|enter|appear;on|upon arrival"},
    {"unit that eliminate", "victor|winner of|in melee|combat|fight"},
    {"side that hold", "holder|occupier|controller|owner"},
    {"adjective", "extreme|fast|late|hard|right|hidden|concealed|some|usual|normal|standard|basic|base|flat|good|big|nice|little|ordinary|regular|individual|solid|hefty|small|tiny|slight|handy|cheeky|sweet|massive|huge|decent|proper|fancy|mere|free|separate|successful|pretty"},
    {"area", "area|feature|ground|terrain|section|stretch|zone|piece"},
    {"repel", "push|shove|drive|repel|repulse"},
    {"near", "near|nearby;close to"},
    {"1 times eachturn", "once per|each turn"},
    {"is not", "weren't|wasn't"},
    // No reader takes these two, and so they are never passed over as talk.
    {"neednot", "need not"}, {"rounddown", "rounding|rounded|round fractions? down"},
    {"outset", "initially;to start|begin with;at first;at start|beginning|outset of? game|battle?"},
    {"all unit", "all arms;every arm"},
    {"not protect", "not|no benefit from"},
    {"exempt", "exempt|exempted|excepted|excused"},
    {"before it perish", "before it|they go|goes"},

    // The scenario.
    {"end", "end|finish|stop|conclude|cease;is over;call it day?"}, {"game end", "game over;night falls"},
    {"lasts", "lasts|length|long|duration|continue;play over"}, {"turn lasts", "turn|time limit"},
    {"initiative", "initiative|priority;who goes|moves|starts first?;see|decide|determine who|which side|player? goes|moves|starts|has first|initiative?;"
                   "first move|go|player"},
    {"second", "second"}, {"table", "table|board|battlefield|tabletop|map;playing area|surface"},
    {"square", "square"}, {"wide", "wide"}, {"deep", "deep"},
    {"deploy", "form|commence|kick|lay|post|encamp|put|stick|plonk|deploy|deployment|place|position|station|array|setup;set|draw|form|line up;start|begin off|out?;"
               "start|begin game|battle;deployment zone|area;kick off"},
    {"arrive", "summon|call|join|debouch|spawn|arrive|appear|arrival|emerge;come on|up|in;turn|show up;come;roll|rock|pop up|in;brought|bring on;make entrance|appearance;enter table|board|play|field|game|battle"},
    {"reserve", "reserve|reinforcement|reinforce;off table|board"},
    {"leave", "leave|exit|escape|evacuate;get|move|march off|away;make|makes it off;get|gets off"}, {"reach", "reach;get|make it? to"},
    {"return", "return|recycle|respawn;come back"}, {"stay", "stay"},
    {"north", "north|northern|n|top"}, {"east", "east|eastern|e"}, {"south", "south|southern|bottom"},
    {"west", "west|western|w"}, {"north east", "northeast|ne"}, {"north west", "northwest|nw"},
    {"south east", "southeast|se"}, {"south west", "southwest|sw"},
    {"centre", "centre|middle|central"}, {"corner", "corner"}, {"bank", "bank"},
    {"edge", "edge|border;table|board edge|side;edge|side of table|board|map"},
    {"baseline", "baseline;base line;home|back table? edge"}, {"opposite", "opposite|far"},
    {"win", "job|wins|win|victory|winner|victorious|victor|triumph|prevail|objective|goal|aim|mission|task;"
            "gain|carry|win day|field;win game|battle;claim victory;takes it;day is his|theirs|won?;carry field;comes out on top;is in front;decides day|game|battle|it|matter"},
    {"lose", "is defeated|beaten;lose game|battle|day;concede|surrender;give up"},
    {"draw", "draw|drawn|tie|tied|stalemate|level|equal"},
    {"point", "pip|point|vp|vps|pts|pt;victory point"}, {"random", "random|randomly;at random"},
    {"down", "down|reduced|drop|fall to;drop|fall"},
    {NULL, NULL},
};

const char *const STRONG_VERBS[][2] = {
    {"shot", "shoot"}, {"struck", "strike"}, {"fought", "fight"}, {"took", "take"}, {"taken", "take"},
    {"held", "hold"}, {"lost", "lose"}, {"won", "win"}, {"got", "get"}, {"made", "make"}, {"went", "go"},
    {"fell", "fall"}, {"fallen", "fall"}, {"threw", "throw"}, {"thrown", "throw"}, {"drawn", "draw"},
    {"broken", "break"}, {"came", "come"}, {"gave", "give"}, {"slain", "slay"}, {"stood", "stand"},
    {"driven", "drive"}, {"fled", "flee"}, {"dealt", "deal"}, {"used", "use"}, {"done", "do"},
    {"kept", "keep"}, {"chosen", "choose"}, {"died", "perish"}, {"ran", "run"},
    {"began", "begin"}, {"brought", "bring"}, {NULL, NULL},
};

const Sense NICKNAMES[] = {
    {"Cavalry|Mounted", "cav|cavs|horse|horsemen|horsies|riders|cavalrymen|calvary"},
    {"Skirmishers|Light", "light infantry|foot"},
    {"Infantry|Foot", "inf|infantrymen|spearmen"},
    {"Foot", "footmen|foot soldiers?"},
    {"Skirmishers|Light", "skirms|skirmish|skirmishing|skirm|sk|lights"},
    {"Missile", "bowmen|archers|slingers|javelinmen"},
    {"Warband", "wb|warriors|barbarians|tribesmen;war band"},
    {"woods", "forests|trees|woodland|copse|wooded"},
    {"town", "buildings|houses|settlement|bua;built up area"},
    {"hill", "slope|hilltop|heights|crest|summit"},
    {"river", "water|brook"},
    {NULL, NULL},
};
// clang-format on
