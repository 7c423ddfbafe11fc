#include "language/opponents/write_rules.h"

#include <string.h>

// In the order of `Chooser`, from the closest on, and of `AimKind`.
static const char *const RANKINGS[] = {
    "closest ", "weakest ", "strongest ", "furthest ", "leftmost ", "rightmost ", ""};

static void write_landmark(const Writer *writer, const Where *landmark) {
    text_add(writer->text, " closest to ");
    write_where(writer, "the closest ", landmark);
}

static void write_each(const Writer *writer, const Filter *units) {
    const char *name = name_of_individual(units);
    text_add(writer->text, name ? name : "each ");
    if (!name) write_units(writer, units, true, writer->match);
}

static void write_actors(const Writer *writer, const Clause *clause) {
    Text *text = writer->text;
    if (clause->chooser == CHOOSE_EACH) {
        write_each(writer, &clause->actors);
        return;
    }
    text_add(text, "the ");
    if (clause->count > 1) text_format(text, "%d ", clause->count);
    if (clause->chooser < CHOOSE_BY_LANDMARK)
        text_add(text, clause->chooser == CHOOSE_QUICKEST
                           ? "quickest "
                           : RANKINGS[clause->chooser - CHOOSE_CLOSEST]);
    if (clause->share > 0)
        text_format(text, "%s of our ",
                    clause->share > 0.4   ? "half"
                    : clause->share > 0.3 ? "third"
                                          : "quarter");
    Writer own = *writer;
    own.plural = clause->count > 1 || clause->share > 0;
    write_units(&own, &clause->actors, true, writer->match);
    if (clause->chooser == CHOOSE_BY_LANDMARK) write_landmark(writer, &clause->landmark);
    if (clause->chooser > CHOOSE_BY_LANDMARK)
        text_add(text, clause->chooser == CHOOSE_FOREMOST ? " closest to the enemy"
                                                          : " furthest from the enemy");
}

static void write_aim(const Writer *writer, const Aim *aim) {
    if (aim->kind == AIM_PLACE) {
        write_where(writer, "the closest ", &aim->where);
    } else if (!aim_picks_unit(aim)) {
        text_add(writer->text, aim->kind == AIM_THAT_ENEMY      ? writer->match
                               : aim->kind == AIM_THAT_POSITION ? "that position"
                               : aim->kind == AIM_MIDDLE        ? "the centre of the table"
                                                                : "itself");
    } else if (name_of_individual(&aim->units)) {
        text_add(writer->text, name_of_individual(&aim->units));
    } else {
        text_format(writer->text, "the %s", RANKINGS[aim->kind - AIM_CLOSEST]);
        write_units(writer, &aim->units, false, writer->actor);
        if (aim->kind == AIM_BY_LANDMARK) write_landmark(writer, &aim->landmark);
    }
}

// A verb of movement with its manner, up to its aim.
static void write_move(const Writer *writer, const Clause *clause) {
    Text *text = writer->text;
    Verb verb = clause->verb;
    if (clause->walks && !clause->shot)
        text_add(text, clause->in_melee ? "walks back" : "walks");
    else
        text_add(text, clause->in_melee ? "retreats" : verb == VERB_ADVANCE ? "advances" : "moves");
    if (clause->stride > 0) {
        text_add(text, " up to ");
        write_length(writer, clause->stride);
    }
    if (clause->pace > 0) text_add(text, " at half speed");
    if (verb == VERB_ADVANCE) text_add(text, " in line");
    if (clause->follows_road) text_format(text, " along %s", clause->road.words);
    if (clause->gap > 0) {
        text_add(text, " to within ");
        write_length(writer, clause->gap);
    }
    text_add(text, clause->aim.kind == AIM_NOTHING ? " straight ahead"
                   : clause->gap > 0               ? " of"
                   : verb == VERB_RETREAT          ? " from"
                   : verb == VERB_OCCUPY           ? " onto"
                                                   : " toward");
}

// Whether the troops that are named settle what `attacks` comes to.
static bool attacks_one_way(const Writer *writer, const Clause *clause, bool *shoots) {
    *shoots = clause->attacks;
    for (unsigned type = 0; type < (unsigned)writer->type_count; type++)
        *shoots &= !bits_has(&clause->actors.types, type) || bits_has(&clause->shooters, type);
    return !clause->attacks ||
           (writer->type_count > 0 && clause->actors.named && !clause->actors.named->negated &&
            (*shoots || !bits_meet(&clause->actors.types, &clause->shooters)));
}

static void write_deed(const Writer *writer, const Clause *clause) {
    static const char *const VERBS[VERB_ACT + 1] = {[VERB_CHARGE] = "charges",
                                                    [VERB_SHOOT] = "shoots",
                                                    [VERB_OCCUPY] = "occupies",
                                                    [VERB_BLOCK] = "blocks",
                                                    [VERB_FACE] = "faces",
                                                    [VERB_HOLD] = "holds",
                                                    [VERB_FLANK] = "charges the flank of",
                                                    [VERB_FORM_RANKS] = "forms ranks",
                                                    [VERB_BREAK_RANKS] = "breaks ranks",
                                                    [VERB_SCREEN] = "screens",
                                                    [VERB_SUPPORT] = "supports",
                                                    [VERB_SHELTER] = "shelters behind",
                                                    [VERB_LEAVE] = "leaves the table",
                                                    [VERB_GUARD_EXIT] = "guards the exit"};
    Text *text = writer->text;
    const Aim *aim = &clause->aim;
    bool shoots;
    bool is_settled = attacks_one_way(writer, clause, &shoots);
    Verb verb = is_settled && shoots ? VERB_SHOOT : clause->verb;
    bool has_manner = clause->in_melee || clause->stride > 0 || clause->pace > 0 ||
                      clause->follows_road || (clause->walks && !clause->shot);
    if (verb == VERB_ACT)
        text_add(text, clause->action_words);
    else if (!VERBS[verb] || (verb == VERB_OCCUPY && has_manner))
        write_move(writer, clause);
    else
        text_add(text, VERBS[verb]);
    if (aim->kind != AIM_NOTHING) {
        bool is_kind = aim->kind == AIM_ITSELF || aim->units.whose == WHOSE_OURS;
        text_add(text, verb == VERB_LEAVE ? " by "
                       : verb != VERB_ACT ? " "
                       : is_kind          ? " on "
                                          : " at ");
        write_aim(writer, aim);
    }
    if (!is_settled) text_add(text, " (shooting troops shoot instead)");
    if (aim_picks_unit(aim) && aim->where.words) {
        text_add(text, " (with none, it moves toward ");
        write_where(writer, "the closest ", &aim->where);
        text_add(text, ")");
    }
    if (clause->shot) {
        text_add(text, " and shoots ");
        write_aim(writer, clause->shot);
    }
}

static void write_ban(const Writer *writer, const Restraint *restraint) {
    static const char *const WORDS[] = {[RESTRAINT_NEVER_LEAVE] = "never leaves ",
                                        [RESTRAINT_NEVER_ENTER] = "never enters ",
                                        [RESTRAINT_STAY] = "stays on ",
                                        [RESTRAINT_NEVER_MOVE] = "never moves",
                                        [RESTRAINT_NEVER_ADVANCE] = "never advances",
                                        [RESTRAINT_NEVER_RETREAT] = "never retreats",
                                        [RESTRAINT_NEVER_RUN] = "never runs",
                                        [RESTRAINT_NEVER_CROSS] = "never crosses ",
                                        [RESTRAINT_NEVER_CHARGE] = "never charges ",
                                        [RESTRAINT_NEVER_CHARGE_FRONT] = "never charges ",
                                        [RESTRAINT_NEVER_SHOOT] = "never shoots "};
    Text *text = writer->text;
    RestraintKind kind = restraint->kind;
    bool has_targets = restraint_keeps_distance(restraint) ||
                       (kind >= RESTRAINT_NEVER_CHARGE && restraint->targets.whose != WHOSE_ANY);
    if (restraint->distance > 0 || restraint_keeps_distance(restraint)) {
        bool near = kind == RESTRAINT_STAY || kind == RESTRAINT_KEEP_NEAR;
        text_add(text, near ? "stays within " : "stays at least ");
        write_length(writer, restraint->distance);
        text_add(text, near ? " of " : " from ");
    } else if (kind == RESTRAINT_NEVER_ACT) {
        text_format(text, "never %s%s", restraint->action_words,
                    !has_targets                             ? ""
                    : restraint->targets.whose == WHOSE_OURS ? " on "
                                                             : " at ");
    } else {
        text_add(text, WORDS[kind]);
    }
    if (kind <= RESTRAINT_STAY) write_where(writer, NULL, &restraint->where);
    if (kind == RESTRAINT_NEVER_CROSS)
        text_add(text, restraint->where.words ? restraint->where.words : "the halfway line");
    if (!has_targets) return;
    text_add(text, kind == RESTRAINT_KEEP_AWAY ? "every " : "any ");
    write_units(writer, &restraint->targets, false, writer->actor);
    if (kind == RESTRAINT_NEVER_CHARGE_FRONT) text_add(text, " from the front");
}

// `first` is whether nothing has yet been said of when.
static void write_proviso(const Writer *writer, const Condition *condition, bool *first) {
    bool unless = *first && condition->kind == CONDITION_NOT && !condition->typed &&
                  condition->parts->kind != CONDITION_DIE &&
                  condition->parts->kind != CONDITION_NOT;
    text_add(writer->text, unless ? " unless " : *first ? " if " : ", but only if ");
    write_condition(writer, unless ? condition->parts : condition, false);
    *first = false;
}

// The conditions that are asked of each unit that fits a description, but for one that is `said`.
static void write_provisos(const Writer *writer, const Filter *units, const Condition *said,
                           bool *first) {
    for (int i = 0; i < units->trait_count; i++)
        if (units->traits[i].kind == TRAIT_PROVISO && units->traits[i].proviso != said)
            write_proviso(writer, units->traits[i].proviso, first);
}

// Makes the verb that starts at `verb` agree with several units.
static void drop_ending(Text *text, size_t verb) {
    char *end = text->characters + verb + strcspn(text->characters + verb, " ");
    int cut = end[-3] == 'i' && end[-2] == 'e' ? 2 : 1;
    if (cut == 2) end[-3] = 'y';
    memmove(end - cut, end, strlen(end) + 1);
    text->length -= (size_t)cut;
}

static void write_clause(const Writer *writer, const Clause *clause, const Condition *rules_own,
                         bool is_said) {
    write_actors(writer, clause);
    text_add(writer->text, " ");
    size_t verb = writer->text->length;
    write_deed(writer, clause);
    if ((clause->count > 1 || clause->share > 0) && clause->verb != VERB_ACT)
        drop_ending(writer->text, verb);
    bool first = !clause->only_now || !verb_is_hostile(clause->verb);
    if (!first) text_add(writer->text, " if it can do so this turn");
    if (rules_own && !is_said) write_proviso(writer, rules_own, &first);
    write_provisos(writer, &clause->actors, rules_own, &first);
    write_provisos(writer, &clause->aim.units, rules_own, &first);
}

// Whether a part of a condition does nothing but say what the rule is tried for.
static bool is_for_each(const Condition *part, const Condition *next) {
    return part->kind == CONDITION_EACH_PLACE ||
           (part->kind == CONDITION_SOME_UNIT &&
            (!part->text || (part->units.trait_count == 0 && next && next->role == ROLE_MATCH)));
}

// Writes each part of the condition that is, or is not, a `For each`. Counts those of the second.
static void write_opening(const Writer *writer, const ProgramRule *rule, const Condition *part,
                          const Condition *next, int *facts) {
    Text *text = writer->text;
    if (part->kind == CONDITION_ALL && !part->typed) {
        for (int i = 0; i < part->part_count; i++)
            write_opening(writer, rule, &part->parts[i],
                          i + 1 < part->part_count ? &part->parts[i + 1] : NULL, facts);
    } else if (part != rule->subject || !is_for_each(part, next)) {
        if (!facts) return;
        text_add(text, ++*facts == 1 ? "if " : " and ");
        if (part == rule->whole_condition)
            write_condition(writer, part, false);
        else
            write_condition_part(writer, part, false, false);
    } else if (!facts) {
        text_add(text, "for each ");
        if (part->kind == CONDITION_EACH_PLACE)
            write_where(writer, "", &part->where);
        else
            write_units(writer, &part->units, false, writer->actor);
        text_add(text, ", ");
    }
}

static bool reads_a_die(const Condition *condition) {
    for (int i = 0; i < condition->part_count; i++)
        if (reads_a_die(&condition->parts[i])) return true;
    return condition->kind == CONDITION_DIE;
}

void end_sentence(Text *text, size_t start) {
    if (text->length == start) return;
    char *first = &text->characters[start];
    if (*first >= 'a' && *first <= 'z') *first = (char)(*first - 'a' + 'A');
    if (text->characters[text->length - 1] != '.') text_add(text, ".");
}

void write_rule(const Writer *given, const Program *program, int index) {
    const ProgramRule *rule = &program->rules[index];
    Writer writer = *given;
    Text *text = writer.text;
    size_t start = text->length;
    if (matches_units(rule->subject) && rule->subject->units.whose != WHOSE_ENEMY)
        writer.match = "that unit";
    // A restraint has the rule's condition among its own, and one from `only` has its opposite.
    bool opens = rule->whole_condition && rule->clause_count > 0 &&
                 !(rule->die && reads_a_die(rule->whole_condition));
    for (int i = 0; i < program->restraint_count; i++)
        opens &= program->restraints[i].rule != index || !program->restraints[i].is_converse;
    if (opens) {
        int facts = 0;
        write_opening(&writer, rule, rule->whole_condition, NULL, NULL);
        write_opening(&writer, rule, rule->whole_condition, NULL, &facts);
        text_add(text, facts ? ", " : "");
    }
    if (rule->die) {
        text_add(text, "roll ");
        roll_write(text, rule->die->roll);
        text_add(text, rule->die->role == ROLE_ACTOR ? " for each unit: " : " for the army: ");
    }
    int parts = 0;
    for (int i = 0; i < rule->clause_count; i++) {
        if (rule->clauses[i].is_early_shot) continue;
        text_add(text, parts++ ? "; " : "");
        write_clause(&writer, &rule->clauses[i], rule->whole_condition, opens);
    }
    for (int i = 0; i < program->restraint_count; i++) {
        const Restraint *restraint = &program->restraints[i];
        if (restraint->rule != index) continue;
        text_add(text, parts++ ? "; " : "");
        write_each(&writer, &restraint->units);
        text_add(text, " ");
        write_ban(&writer, restraint);
        bool first = true;
        write_provisos(&writer, &restraint->units, NULL, &first);
        write_provisos(&writer, &restraint->targets, NULL, &first);
    }
    end_sentence(text, start);
}

void write_plan_rule(const Writer *writer, const PlanRule *rule) {
    Text *text = writer->text;
    size_t start = text->length;
    if (rule->condition) {
        text_add(text, "if ");
        write_condition(writer, rule->condition, false);
        text_add(text, ", ");
    }
    if (__builtin_popcount(rule->faces) < D6.sides) {
        text_add(text, "on a roll of ");
        write_faces(writer, rule->faces);
        text_add(text, ", ");
    }
    text_format(text, "the plan %s %s", rule->opening ? "is" : "becomes",
                writer->plan_names[rule->plan - 1]);
    end_sentence(text, start);
}
