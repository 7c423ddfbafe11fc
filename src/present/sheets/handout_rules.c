// A quick reference to the rules in force. Figures come from the rules as they are loaded, so they
// are right whichever file gave them.
#include "present/sheets/handouts.h"

#include "language/rules/weapons.h"
#include "present/characters.h"
#include "present/columns.h"
#include "present/sheets/excerpts.h"
#include "present/sheets/rules_in_play.h"
#include "present/words.h"

// ---- Units ------------------------------------------------------------------------------------

static const char *const HEADS[UNIT_SETTING_COUNT] = {
    [UNIT_BASE] = "Base",  [UNIT_SIZE] = "Bases",  [UNIT_MOVE] = "Move",
    [UNIT_HITS] = "Hits",  [UNIT_MELEE] = "Melee", [UNIT_SHOOTING] = "Shooting",
    [UNIT_RANGE] = "Range"};

// A column's heading, or NULL for a setting that has no column.
static const char *head_of(const Rules *rules, UnitSetting setting) {
    if (setting == UNIT_HITS && rules->units_are_models) return "Wounds";
    if (setting < UNIT_SETTING_COUNT) return HEADS[setting];
    int id = (int)setting - UNIT_SETTING_COUNT;
    return id < rules->attribute_count && !rules->attributes[id].hidden &&
                   (rules->attributes[id].holder == HELD_BY_TYPE ||
                    rules->attributes[id].holder == HELD_BY_UNIT)
               ? rules->attributes[id].name
               : NULL;
}

static void write_base(Text *cell, const Rules *rules, const UnitType *type) {
    Measure measure = rules->units_are_models || attacks_read(rules, FACT_BASES) ? IN_MILLIMETRES
                                                                                 : rules->measure;
    length_write_bare(cell, type->base_width, measure);
    text_add(cell, " × ");
    length_write(cell, type->base_depth, measure);
}

// Writes one cell of the table of units. It stays empty if the column does not apply to this type.
static void write_figure(Text *cell, const Rules *rules, const UnitType *type,
                         UnitSetting setting) {
    bool shoots = type->range > 0 && !rules->attacks[ATTACK_SHOOTING]->has_weapon;
    if (setting == UNIT_BASE) write_base(cell, rules, type);
    if (setting == UNIT_SIZE && type->bases > 1)
        text_format(cell, "%d, %d wide", type->bases, type->files);
    if (setting == UNIT_MOVE) length_write(cell, type->move, rules->measure);
    if (setting == UNIT_HITS && type->hits_a_base < MAX_HITS)
        text_format(cell, "%d", type->hits_a_base);
    if (setting == UNIT_MELEE && type->fights && highest_roll(type->melee) > 0 &&
        !attacks_read(rules, FACT_ATTACK_DICE))
        roll_write(cell, type->melee);
    if (setting == UNIT_MELEE && type->melee_is_score) text_add_char(cell, '+');
    if (setting == UNIT_SHOOTING && shoots && highest_roll(type->shooting) > 0)
        roll_write(cell, type->shooting);
    if (setting == UNIT_SHOOTING && shoots && attacks_read(rules, FACT_ATTACK_DICE))
        text_add(cell, " a base");
    if (setting == UNIT_RANGE && shoots) length_write(cell, type->range, rules->measure);
    if (setting >= UNIT_SETTING_COUNT &&
        value_is_given(&type->values[setting - UNIT_SETTING_COUNT]))
        words_value(cell, &type->values[setting - UNIT_SETTING_COUNT], rules->measure);
}

static bool is_variant(const Rules *rules, int type) { return rules->book->types[type].options; }

static bool any_type_has(const Rules *rules, UnitSetting setting) {
    Text cell = {0};
    for (int type = 0; type < rules->type_count && cell.length == 0; type++)
        write_figure(&cell, rules, &rules->types[type], setting);
    bool has = cell.length > 0;
    text_free(&cell);
    return has;
}

// A unit that a house rule adds is marked once, by its name.
static void write_unit_row(Text *cells, const Rules *rules, int type, const bool *shown) {
    const TypeDraft *draft = &rules->book->types[type];
    bool is_new = is_a_change(draft->heading);
    characters_add_plain(cells, rules->types[type].name);
    if (is_new) text_add(cells, HOUSE_MARK);
    for (UnitSetting i = 0; i < UNIT_SLOT_COUNT; i++) {
        if (!shown[i]) continue;
        text_add_char(cells, '\t');
        size_t before = cells->length;
        write_figure(cells, rules, &rules->types[type], i);
        if (cells->length == before) text_add(cells, "–");
        if (!is_new && is_a_change(draft->settings[i])) text_add(cells, HOUSE_MARK);
    }
    text_add_char(cells, '\n');
}

static void add_unit_table(Article *article, const Rules *rules) {
    Text *cells = &article->words;
    bool shown[UNIT_SLOT_COUNT];
    text_add(cells, "Unit");
    for (UnitSetting i = 0; i < UNIT_SLOT_COUNT; i++) {
        shown[i] = head_of(rules, i) && any_type_has(rules, i);
        if (shown[i]) words_format(cells, "\t%s", head_of(rules, i));
    }
    text_add_char(cells, '\n');
    for (int type = 0; type < rules->type_count; type++)
        if (!is_variant(rules, type)) write_unit_row(cells, rules, type, shown);
    (void)article_add(article, BLOCK_TABLE);
}

// Lists a type's settings that the table of units has no column for.
static void add_unit_notes(Excerpts *excerpts, const Rules *rules, int type) {
    Article *article = excerpts->article;
    const TypeDraft *draft = &rules->book->types[type];
    text_format(&article->words, "%s —", rules->types[type].name);
    const char *label = article_take(article);
    bool changed = false;
    for (UnitSetting setting = UNIT_KEYWORDS; setting < UNIT_SETTING_COUNT; setting++) {
        const Statement *lines[MAX_WEAPONS_A_TYPE + 1] = {draft->settings[setting]};
        if (!lines[0] || head_of(rules, setting) || setting == UNIT_SYMBOL) continue;
        changed |= is_a_change(lines[0]) && !is_a_change(draft->heading);
        bool is_weapon = setting == UNIT_WEAPON || setting == UNIT_MISSILE_WEAPON;
        int count = is_weapon && !statement_says_none(lines[0]) ? weapon_lines(lines[0], lines) : 1;
        for (int i = 0; i < count; i++) excerpt_write_setting(&article->words, lines[i]);
    }
    if (article->words.length > 0) excerpts_add_item(excerpts, label, changed);
}

static void add_units(Excerpts *excerpts, const Rules *rules) {
    excerpts->heading = "Units";
    if (rules->type_count > 0) {
        excerpts_begin(excerpts);
        add_unit_table(excerpts->article, rules);
    }
    for (int type = 0; type < rules->type_count; type++)
        if (!is_variant(rules, type)) add_unit_notes(excerpts, rules, type);
    excerpts->heading = "Units with a keyword";
    excerpts_add_section(excerpts, SECTION_DEFAULTS);
    excerpts->heading = "Options";
    excerpts_add_section(excerpts, SECTION_OPTION);
}

// ---- Melee dice -------------------------------------------------------------------------------

// Columns are headed by the targets' numbers, as their names would not fit. Variants come after all
// other types.
static void add_melee_table(Article *article, const Rules *rules, int types, int first, int end) {
    Text *cells = &article->words;
    text_add(cells, "Dice a base, against");
    for (int target = first; target < end; target++) text_format(cells, "\t%d", target + 1);
    for (int type = 0; type < types; type++) {
        text_format(cells, "\n%d. ", type + 1);
        characters_add_plain(cells, rules->types[type].name);
        for (int target = first; target < end; target++)
            text_format(cells, "\t%d",
                        rules->types[type].melee_dice ? rules->types[type].melee_dice[target] : 0);
    }
    (void)article_say(article, BLOCK_TABLE, "\n");
}

static void add_melee(Excerpts *excerpts, const Rules *rules) {
    int types = 0;
    while (types < rules->type_count && !is_variant(rules, types)) types++;
    if (!attacks_read(rules, FACT_ATTACK_DICE) || types == 0) return;
    bool changed = false;
    Walk walk = {.layers = excerpts->layers};
    for (const Statement *row; (row = walk_section(&walk, SECTION_MELEE_TABLE));)
        changed |= is_a_change(row);
    (void)article_say(excerpts->article, BLOCK_HEADING, changed ? "Melee" HOUSE_MARK : "Melee");
    for (int first = 0; first < types; first += MOST_COLUMNS - 1)
        add_melee_table(excerpts->article, rules, types, first,
                        fewer(first + MOST_COLUMNS - 1, types));
}

// ---- The game as a whole ----------------------------------------------------------------------

static bool is_a_rule(const Statement *statement) {
    if (statement->form != FORM_SETTING || statement_gives_usual_measure(statement)) return false;
    for (FileKey key = 0; key <= KEY_OBJECTIVE; key++)
        if (statement_sets(statement, key)) return false;
    return true;
}

// The rulebook's own settings go two to a row. Those that a house rule changes follow, so that they
// stand out.
static void add_settings(Excerpts *excerpts, const Rules *rules) {
    Text *cells = &excerpts->article->words;
    int count = 0;
    text_add(cells, "Rule\t\tRule\t\n");
    Walk walk = {.layers = excerpts->layers};
    for (const Statement *statement; (statement = walk_section(&walk, SECTION_TOP));) {
        if (!is_a_rule(statement) || is_a_change(statement) || statement->document->is_part)
            continue;
        tokens_write(cells, statement->first, statement->value - 1);
        text_add_char(cells, '\t');
        tokens_show(cells, statement->value, statement->end);
        text_add_char(cells, ++count % 2 ? '\t' : '\n');
    }
    (void)article_say(excerpts->article, BLOCK_TABLE, count % 2 ? "\t\n" : "");
    walk = (Walk){.layers = excerpts->layers};
    for (const Statement *statement; (statement = walk_section(&walk, SECTION_TOP));)
        if (is_a_rule(statement) && is_a_change(statement)) excerpts_add(excerpts, statement);
    if (!rules_roll_to_charge(rules) || rules->book->usual_pip == 0 ||
        rules->models.pip == measure_size(rules->measure))
        return;
    length_write(cells, rules->models.pip, rules->measure);
    excerpts_add_item(excerpts, "Each pip of a run or a charge:", true);
}

// The library's triggers are dropped on loading if no unit could set them off.
static void add_sentences(Excerpts *excerpts, const Rules *rules, bool of_modifiers) {
    excerpts->heading = of_modifiers ? "Modifiers" : "Triggers and other rules";
    Walk walk = {.layers = excerpts->layers};
    for (const Statement *line; (line = walk_section(&walk, SECTION_TOP));) {
        if (line->form != FORM_SENTENCES && line->form != FORM_DEFINITION) continue;
        for (const Token *from = line->value, *end; from < line->end; from = end) {
            end = excerpt_end(line, from);
            const char *words = tokens_string(&excerpts->article->arena, from, end);
            if (starts_with_modifier(rules, words) == of_modifiers &&
                (of_modifiers || !line->document->is_part || starts_with_trigger(rules, words)))
                excerpts_add_sentence(excerpts, line, from);
        }
    }
}

static bool is_shown_step(Article *article, const Rules *rules, const Statement *line) {
    return line->form == FORM_SENTENCES &&
           (!line->document->is_part ||
            step_is_in_play(rules, tokens_string(&article->arena, line->value, line->end)));
}

// A procedure or an action: its name and settings, and then its steps, numbered afresh.
static void add_block(Excerpts *excerpts, const Rules *rules, const Statement *heading) {
    Text *words = &excerpts->article->words;
    Text steps = {0};
    int count = 0;
    Walk walk = {.layers = excerpts->layers};
    for (const Statement *line; (line = walk_section(&walk, heading->section));) {
        if (line->heading != heading || line == heading) continue;
        if (line->form == FORM_SETTING && !is_left_off_sheets(line))
            excerpt_write_setting(words, line);
        if (!is_shown_step(excerpts->article, rules, line)) continue;
        text_format(&steps, " (%d) ", ++count);
        tokens_show(&steps, line->value, line->end);
    }
    if (count > 0) text_format(words, words->length ? ". %s" : "%s", text_string(&steps) + 1);
    if (count == 0 && heading->document->is_part) text_truncate(words, 0);
    excerpts_add_named(excerpts, heading);
    text_free(&steps);
}

static void add_blocks(Excerpts *excerpts, const Rules *rules, Section section, const char *title) {
    excerpts->heading = title;
    Walk walk = {.layers = excerpts->layers};
    for (const Statement *line; (line = walk_section(&walk, section));)
        if (line->form == FORM_HEADING) add_block(excerpts, rules, line);
}

static void add_title(Article *article, const Rules *rules, const Layers *layers) {
    (void)article_say(article, BLOCK_TITLE, rules->name);
    (void)article_say(article, BLOCK_SUBTITLE, "Quick reference");
    int changes = 0;
    for (int i = layers->part_count; i < layers->count; i++) {
        if (layers->documents[i]->kind == FILE_RULES) continue;
        text_add(&article->words, changes++ ? ", " : "† marks a change made by ");
        text_add(&article->words, document_title(&article->arena, layers->documents[i]));
    }
    if (changes > 0) article_say(article, BLOCK_FACTS, ".")->marked = true;
}

static void add_decks(Article *article, const Rules *rules) {
    for (const Deck *deck = rules->decks; deck < rules->decks + rules->deck_count; deck++) {
        article_say(article, BLOCK_HEADING, deck->name)->label = "Deck";
        for (const Card *card = deck->cards; card < deck->cards + deck->kinds; card++) {
            text_format(&article->words, "%d × %s.", card->count, card->name);
            const char *label = article_take(article);
            article_say(article, BLOCK_ITEM, card->text)->label = label;
        }
    }
}

Article *handout_of_rules(const Rules *rules) {
    static const struct {
        Section section;
        const char *heading;
    } PARTS[] = {{SECTION_TURNING, "Turning"},
                 {SECTION_TERRAIN_KIND, "Terrain"},
                 {SECTION_VICTORY, "Victory"}};
    Article *article = article_new();
    article->one_page = true;
    Excerpts excerpts = {.article = article, .layers = &rules->book->layers, .marks_changes = true};
    add_title(article, rules, excerpts.layers);
    (void)article_say(article, BLOCK_HEADING, "The game");
    add_settings(&excerpts, rules);
    add_units(&excerpts, rules);
    add_melee(&excerpts, rules);
    add_blocks(&excerpts, rules, SECTION_PROCEDURE, "Procedures");
    add_sentences(&excerpts, rules, true);
    add_sentences(&excerpts, rules, false);
    add_blocks(&excerpts, rules, SECTION_ATTRIBUTE, "Statistics, counters and states");
    add_blocks(&excerpts, rules, SECTION_ACTION, "Actions");
    add_decks(article, rules);
    for (size_t i = 0; i < sizeof PARTS / sizeof *PARTS; i++) {
        excerpts.heading = PARTS[i].heading;
        excerpts_add_section(&excerpts, PARTS[i].section);
    }
    excerpts_add_credits(&excerpts);
    return article;
}
