#include "language/syntax/vocabulary.h"

#include <assert.h>
#include <string.h>

const Synonyms VOCABULARY[] = {
    // Verbs.
    {"advances",
     {"advances", "pushes|presses on|forward|forwards|ahead", "closes in?", "approaches",
      "advancing"}},
    {"attacks",
     {"attacks", "targets|engages|hunts|attacking|engaging",
      "goes straight|right|directly? for|after|at", "picks on", "concentrates|focuses on",
      "gangs up on", "finishes off"}},
    {"avoids",
     {"stays|keeps|remains out of", "avoids entering?", "stays|keeps off",
      "stays|keeps|steers clear of"}},
    {"charges",
     {"charges", "charging|assaults|storms",
      "moves|goes|advances|charges into contact|melee|combat with?", "charges at|into",
      "declares a charge on|against|at?"}},
    {"enters", {"enters", "moves|goes|advances into|onto|through", "entering", "sets foot in|on"}},
    {"faces",
     {"faces", "turns|pivots|wheels|rotates to|and face", "turns|pivots|wheels|rotates toward",
      "faces toward"}},
    {"guards",
     {"screens|covers|protects|guards", "shields", "stands|stays|keeps|moves in front of"}},
    {"holds",
     {"holds|stands|waits still|fast|position?", "holds|stands its|their|your? ground|position",
      "holds|keeps|maintains its|their position",
      "stays|remains|keeps|sits|stands put|still|stationary|firm|tight",
      "stays|remains|stands|waits|holds where it|they|you is",
      "stays|remains|holds in place|position", "halts|stops", "do nothing", "holds the line"}},
    {"leaves",
     {"leaves", "moves|comes|goes off", "moves|comes|goes out of", "abandons|leaving|quits",
      "gives up"}},
    {"moves",
     {"moves", "goes|heads|marches|rides|proceeds|moving|makes|gets|swings|sweeps",
      "runs|rushes|races|hurries|dashes|sprints|gallops", "@walks", "@advances",
      "sends|brings|pushes"}},
    {"occupies",
     {"occupies|takes|holds|defends",
      "seizes|captures|grabs|secures|claims|garrisons|contests|retakes|enters",
      "hides|shelters|sits|waits|stands|lurks in|on|inside|at",
      "takes|seeks cover|shelter|position in|on", "takes up a? position in|on|at",
      "holds a? position in|on|at", "digs in on|in|at"}},
    {"retreats",
     {"retreats|withdraws", "falls back", "retires|flees|evades|disengages|retreating",
      "pulls|drops|draws back|out|away", "runs|backs away|off", "gives ground", "breaks off"}},
    {"shoots",
     {"shoots|fires at|on?", "shoots|fires upon|into", "opens fire at|on?",
      "shooting|firing at|on|into?", "takes a|the shot at?"}},
    {"stays", {"stays|keeps|remains"}},
    {"supports",
     {"supports|follows", "helps|assists|reinforces|escorts|accompanies|joins",
      "stays|keeps|remains|sticks close|next to",
      "stays|keeps|remains|sticks with|beside|alongside|near", "backs up",
      "goes|moves|comes to help|support"}},
    {"walks", {"walks", "creeps"}},

    // What goes with a verb.
    {"able",
     {"if|when|where|whenever|wherever able|possible",
      "if|when|where|whenever|wherever it|they|you|we can",
      "if|when it|they|you|we can do so this? turn|now?",
      "if|when|whenever it|they|you|we is able to?", "if at all possible",
      "if|when|where one is available|open|exposed|offered",
      "if|when|whenever it|they|you get|has the|a chance", "at the|every first? opportunity"}},
    {"briskly",
     {"at once", "immediately|directly|straight|quickly|first|instead|again|too|aggressively",
      "as quickly|fast|soon|far as possible", "as quickly|fast|soon|far as it|they|you can",
      "at full|top|maximum speed", "a|its|their full move", "flat out", "each|every turn",
      "at all costs|times"}},
    {"forward", {"forward", "forwards|ahead|onward", "straight on"}},
    {"frontally", {"from|in|on|to the|its|their front", "frontally", "head on"}},
    {"must",
     {"must", "always|will|should|shall|just|simply|all|now|also|immediately",
      "has|is|needs|ought to", "tries|attempts|aims|prefers|continues to"}},
    {"never",
     {"never", "do|must|may|will|should|shall|can not ever?", "cannot|can't ever?",
      "is not allowed|permitted? to", "refuses to", "may|can never", "is forbidden to"}},
    {"reserve", {"in reserve", "as a? reserve", "back"}},
    {"toward", {"toward", "in the direction of", "closer to", "for|on|upon|at|against"}},

    // Who, and which.
    {"everyone",
     {"everyone|everybody|everything else?", "all? the rest", "all|the others",
      "the|our|my whole|entire? army|force", "we"}},
    {"foe", {"enemy", "target|foe|opponent"}},
    {"furthest", {"furthest", "farthest|rearmost", "most distant"}},
    {"leftmost", {"leftmost", "left most|hand"}},
    {"nobody", {"nobody", "no one"}},
    {"rightmost", {"rightmost", "right most|hand"}},
    {"strongest", {"strongest", "freshest|healthiest", "least damaged|wounded|hurt"}},
    {"weakest", {"weakest", "most badly|heavily? damaged|wounded|hurt|battered|weakened"}},
    {"with_least_left",
     {"with the? most hits|wounds|damage|casualties taken?",
      "that|which has taken|suffered? the? most hits|wounds|damage|casualties",
      "with the? fewest|least hits|wounds left|remaining",
      "that|which has the? fewest|least hits|wounds left|remaining", "that|which is the? @weakest",
      "closest to destruction|elimination|breaking"}},
    {"with_most_left",
     {"with the? fewest|least hits|wounds|damage|casualties taken?",
      "that|which has taken|suffered? the? fewest|least hits|wounds|damage|casualties",
      "with the? most hits|wounds left|remaining",
      "that|which has the? most hits|wounds left|remaining", "that|which is the? @strongest"}},

    // What is said of a unit.
    {"in_melee",
     {"in melee|combat", "engaged", "engaged|locked in melee|combat", "in contact",
      "in close combat"}},

    // Places.
    {"baseline", {"baseline", "base line", "table|board|home? edge", "side of the table"}},

    // What brings in a condition.
    {"failing",
     {"failing that", "if not", "if|when it|they|you|we cannot|can't",
      "if|when it|they|you|we can not", "if unable", "if that is not possible", "if that fails"}},
    {"if",
     {"if|when|while|once", "whenever", "as|so long as", "as soon as", "provided|providing that?",
      "in the event that"}},
    {"onwards", {"onwards", "onward|on|+", "or|and later|after|beyond|onwards|more"}},
    {"otherwise",
     {"otherwise", "or? else", "or otherwise", "in all|any other cases",
      "if none of the above apply?", "by default", "if all else fails"}},
    {"unless", {"unless|until", "till", "except if|when|where|while"}},
};

const int VOCABULARY_COUNT = sizeof VOCABULARY / sizeof *VOCABULARY;

const Synonyms *synonyms_named(const char *name, size_t length) {
    const Synonyms *group = VOCABULARY;
    while (group->name[0] != name[0] || strncmp(group->name, name, length) != 0 ||
           group->name[length]) {
        group++;
        assert(group < VOCABULARY + VOCABULARY_COUNT);
    }
    return group;
}
