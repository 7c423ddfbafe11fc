// Writes whom a clause is about, and when it applies, in the plain form.
#include "language/syntax/sayings.h"

#include <string.h>

bool is_unconditional(const Saying *saying) {
    const Party *other = &saying->other;
    return saying->circumstance_count == 0 && !saying->subject.side && !saying->subject.name &&
           !other->types && !other->except && !other->side && !other->name;
}

const char *say_types(const Saying *saying) {
    const Party *party = &saying->subject;
    return SAY(saying, "all%s%s%s%s", party->types ? " " : "", party->types ? party->types : "",
               party->except ? " except " : "", party->except ? party->except : "");
}

// The types that a list such as `Light Mounted or Warband` covers.
static Bits types_listed(const Saying *saying, const char *list) {
    const Rulebook *book = saying->rules->book;
    Tokens tokens = lex(saying->arena, list, strlen(list));
    const Token *end = tokens.items + tokens.count;
    Bits all = {{0}};
    Bits item = bits_all();
    for (const Token *at = tokens.items; at <= end;) {
        int longest = 0;
        Bits covered = {{0}};
        for (const Term *term = book->terms; at < end && term < book->terms + book->term_count;
             term++) {
            int length =
                term->kind & (TERM_TYPE | TERM_KEYWORD) ? tokens_spell(at, end, term->key) : 0;
            if (length > longest || (length > 0 && length == longest && term->kind == TERM_TYPE))
                longest = length, covered = rulebook_types(book, term);
        }
        if (longest == 0) bits_add_all(&all, &item);
        for (int i = 0; i < BITS_WORDS; i++)
            item.words[i] = longest ? item.words[i] & covered.words[i] : UINT64_MAX;
        at += longest ? longest : 1;
    }
    return all;
}

Bits types_of(const Saying *saying) {
    const Party *party = &saying->subject;
    Bits types = party->types ? types_listed(saying, party->types) : bits_all();
    if (party->except) {
        Bits others = types_listed(saying, party->except);
        bits_remove_all(&types, &others);
    }
    return types;
}

const char *pull_subject(Saying *saying) {
    Party party = saying->subject;
    saying->subject = (Party){.is_named = party.is_named};
    if (party.name) return party.name;
    return SAY(saying, "%s%s%s%s%s", party.side ? party.side : "", party.side ? " " : "",
               party.types ? party.types : "units", party.except ? " except " : "",
               party.except ? party.except : "");
}

static void learn_attack(Saying *saying, const Circumstance *deed, const char *kind) {
    bool attacks = (deed->who == THE_SUBJECT) != (deed->is_passive || deed->kind == DOES_DEFEND);
    saying->is_muddled |= *kind && *saying->attack && strcmp(kind, saying->attack) != 0;
    if (*kind) saying->attack = kind;
    if (deed->who <= THE_OTHER && deed->kind != DOES_FIGHT && saying->role == THE_SUBJECT)
        saying->role = attacks ? THE_ATTACKER : THE_TARGET;
}

// Returns whether it is still to be written as a condition.
static bool settle_deed(Saying *saying, Circumstance *deed) {
    static const char *const STATES[] = {"has charged", "has shot", "is in melee", "is in melee",
                                         "has moved"};
    CircumstanceKind kind = deed->kind;
    saying->is_muddled |= kind == DOES_ELIMINATE || deed->is_before || deed->is_until;
    // Only the hits that a unit has are known, and not those of one attack.
    saying->is_muddled |=
        kind == DOES_TAKE && deed->idea && (!deed->is_past || deed->idea->comparison < EXACTLY);
    bool is_state = deed->negated || kind == DOES_CHARGE || kind == DOES_MOVE ||
                    kind == DOES_TAKE || (kind == DOES_SHOOT && deed->is_past && !deed->is_passive);
    if (!is_state) {
        saying->is_muddled |= deed->is_over;
        learn_attack(saying, deed,
                     kind == DOES_SHOOT   ? "shooting "
                     : kind == DOES_FIGHT ? "melee "
                                          : "");
        return false;
    }
    if (kind == DOES_CHARGE && deed->is_passive) {
        deed->who = deed->who == THE_SUBJECT ? THE_OTHER
                    : deed->who == THE_OTHER ? THE_SUBJECT
                                             : THE_ATTACKER;
        saying->other.is_named = true;
    }
    saying->is_muddled |= kind == DOES_DEFEND || (kind != DOES_CHARGE && deed->is_passive);
    if (kind <= DOES_MOVE) deed->text = STATES[kind - DOES_CHARGE];
    return true;
}

void settle_deeds(Saying *saying) {
    for (int i = 0; i < saying->circumstance_count;) {
        Circumstance *part = &saying->circumstances[i];
        if (part->kind >= DOES_CHARGE && !settle_deed(saying, part))
            drop_circumstance(saying, part);
        else
            i++;
    }
}

// A unit is never wholly on what is narrower than itself.
static bool is_narrow(const Saying *saying, TerrainKinds ground) {
    for (int i = 0; saying->rules && i < saying->rules->terrain_kind_count; i++) {
        Look look = saying->rules->terrain_kinds[i].look;
        if ((ground >> i & 1) && (look == LOOK_WATER || look == LOOK_BRIDGE || look == LOOK_FORD))
            return true;
    }
    return false;
}

const char *say_predicate(const Saying *saying, const Circumstance *part) {
    const char *text = part->text;
    if (part->kind == IS_PLACED)
        text = SAY(saying, "is %s %s",
                   is_narrow(saying, part->ground)                ? "partly on"
                   : strstr(text, "hill") || strstr(text, "road") ? "on"
                                                                  : "in",
                   text);
    if (strchr(text, '@')) return NULL;
    if (!part->negated) return text;
    if (!strncmp(text, "is ", 3)) return SAY(saying, "is not %s", text + 3);
    if (!strncmp(text, "can ", 4)) return SAY(saying, "cannot %s", text + 4);
    return part->kind >= DOES_CHARGE && part->kind != DOES_TAKE
               ? SAY(saying, "has not %s", text + 4)
               : NULL;
}

static const char *say_fact(const Saying *saying, const Circumstance *part, const char *role) {
    if (part->kind == ON_FACE)
        return SAY(saying, "the attack is %son %s", part->negated ? "not " : "", part->text);
    if (part->who == THE_BATTLE)
        return part->negated ? SAY(saying, "not (%s)", part->text) : part->text;
    const char *mark = strchr(part->text, '@');
    if (mark)
        return SAY(saying, part->negated ? "not (%.*s%s%s)" : "%.*s%s%s", (int)(mark - part->text),
                   part->text, role, mark + 1);
    const char *predicate = say_predicate(saying, part);
    return predicate ? SAY(saying, "%s %s", role, predicate)
                     : SAY(saying, "not (%s %s)", role, part->text);
}

static void write_party(Text *text, const Party *party, const char *role) {
    const char *const facts[] = {party->side, party->name, party->types, party->except};
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++)
        if (facts[i])
            text_format(text, " %s %s is %s%s", text->length ? "and" : "if", role,
                        facts[i] == party->except ? "not " : "", facts[i]);
}

const char *say_conditions(const Saying *saying, const char *subject, const char *other) {
    bool is_attack = !strcmp(other, "the attacker") || !strcmp(subject, "the attacker");
    bool is_target = saying->role == THE_TARGET;
    const char *const roles[] = {subject, other,
                                 is_attack   ? "the attacker"
                                 : is_target ? other
                                             : subject,
                                 is_attack   ? "the target"
                                 : is_target ? subject
                                             : other,
                                 ""};
    Text text = {0};
    write_party(&text, &saying->subject, subject);
    write_party(&text, &saying->other, other);
    const Circumstance *end = saying->circumstances + saying->circumstance_count;
    for (const Circumstance *part = saying->circumstances; part < end; part++) {
        bool goes_on = part + 1 < end && part[1].is_alternative;
        text_format(&text, " %s %s%s%s",
                    part->is_alternative ? "or"
                    : text.length        ? "and"
                                         : "if",
                    goes_on && !part->is_alternative ? "(" : "",
                    say_fact(saying, part, roles[part->who]),
                    part->is_alternative && !goes_on ? ")" : "");
    }
    const char *conditions = SAY(saying, "%s", text_string(&text));
    text_free(&text);
    return conditions;
}
