// What is done to the armies once the rules are known.
#include "language/scenarios/recruits.h"
#include "language/scenarios/scenario.h"

static TypeId swapped(const Rulebook *book, Side side, TypeId type) {
    for (const Swap *swap = book->swaps; swap && swap < book->swaps + book->swap_count; swap++)
        if ((swap->whose == WHOSE_ANY || swap->whose == (side == RED ? WHOSE_RED : WHOSE_BLUE)) &&
            bits_has(&swap->types, (unsigned)type))
            type = swap->becomes;
    return type;
}

static void settle_units(ScenarioDraft *draft, Side side, Army *army) {
    Arena *arena = draft->loading->arena;
    size_t size = (size_t)army->unit_count;
    if (army->recruits) {
        Recruit *recruits = arena_copy(arena, army->recruits, size, sizeof *recruits);
        const ArmyDraft *own = &draft->armies[side];
        Origin at = own->size ? own->origin : own->entries[0].origin;
        for (Recruit *recruit = recruits; recruit < recruits + size; recruit++) {
            recruit->type = swapped(draft->book, side, recruit->type);
            settle_recruit(draft->scenario->rules, recruit);
            check_recruit(draft->loading, at.document, at.token, draft->scenario->rules, recruit);
        }
        army->recruits = recruits;
    }
    if (!army->rolled) return;
    ArmyTable *table = arena_copy(arena, army->rolled, 1, sizeof *table);
    for (int roll = 0; roll < ARMY_ROLLS; roll++) {
        TypeId *types = ARENA_NEW(arena, TypeId, size);
        for (size_t i = 0; i < size; i++)
            types[i] = swapped(draft->book, side, table->types[roll][i]);
        table->types[roll] = types;
    }
    army->rolled = table;
}

void settle_army(ScenarioDraft *draft, Side side) {
    if (draft->armies[side].troops) {
        settle_units(draft, side, draft->armies[side].troops);
        make_blinds(draft, side);
    }
    settle_units(draft, side, &draft->scenario->armies[side]);
}

typedef struct {
    Box box;
    Side side;
    TypeId type;
    Origin origin;
} Placed;

typedef struct {
    Placed items[MAX_UNITS];
    int count;
} PlacedList;

// An army that could not be mustered still has the types that its lines name.
static void list_placed(const ScenarioDraft *draft, Side side, int roll, PlacedList *list) {
    const Army *army = &draft->scenario->armies[side];
    const ArmyDraft *own = &draft->armies[side];
    const Rules *rules = draft->scenario->rules;
    for (int i = 0, unit = 0; i < own->entry_count; unit += own->entries[i++].entry.count) {
        const Entry *entry = &own->entries[i].entry;
        if (entry->kind != ENTRY_PLACED) continue;
        Recruit recruit =
            army->unit_count ? army_recruit(army, roll, unit) : own->entries[i].recruit;
        if (recruit.type == NO_TYPE) continue;
        settle_recruit(rules, &recruit);
        list->items[list->count++] =
            (Placed){recruit_box(rules, &recruit, entry->point, entry->facing), side, recruit.type,
                     own->entries[i].origin};
    }
}

// The place that has no room for a unit after those before it, or `NO_PLACE`.
static PlaceId place_filled_by(const Scenario *scenario, const PlacedList *list,
                               const Placed *unit) {
    for (int i = 0; i < scenario->limited.count; i++) {
        PlaceId place = scenario->limited.ids[i];
        if (!place_holds(scenario, place, &unit->box)) continue;
        int inside = 0;
        for (const Placed *other = list->items; other < unit; other++)
            inside += other->side == unit->side && place_holds(scenario, place, &other->box);
        if (inside >= scenario->places[place].capacity) return place;
    }
    return NO_PLACE;
}

static void check_placed(const ScenarioDraft *draft, const PlacedList *list, const Placed *unit) {
    const Scenario *scenario = draft->scenario;
    const char *name = scenario->rules->types[unit->type].name;
    Origin at = unit->origin;
    Text size = {0};
    length_write(&size, 2 * unit->box.half_width, scenario->measure);
    text_add(&size, " wide and ");
    length_write(&size, 2 * unit->box.half_depth, scenario->measure);
    PlaceId barred = scenario->going
                         ? going_bars(scenario_going(scenario, unit->side, unit->type), &unit->box)
                         : NO_PLACE;
    PlaceId full = place_filled_by(scenario, list, unit);
    const Placed *other = list->items;
    while (other < unit && !boxes_overlap(&other->box, &unit->box)) other++;
    if (!table_holds(scenario, &unit->box))
        report(draft->loading, at.document, at.token,
               "This %s is not wholly on the table. The point is its centre, and it is %s deep.",
               name, text_string(&size));
    else if (barred != NO_PLACE)
        report(draft->loading, at.document, at.token,
               "This %s stands in %s, which it may not enter.", name,
               scenario->places[barred].name);
    else if (full != NO_PLACE)
        report(draft->loading, at.document, at.token,
               "This %s is one too many for %s, which holds %d.", name, scenario->places[full].name,
               scenario->places[full].capacity);
    else if (other < unit)
        report(draft->loading, at.document, at.token,
               "This %s overlaps the unit on line %d. The point is its centre, and it is %s deep.",
               name, other->origin.token->line, text_string(&size));
    text_free(&size);
}

static void check_models(const ScenarioDraft *draft, Side side, int roll) {
    const Army *army = &draft->scenario->armies[side];
    int models = 0;
    for (int i = 0; i < army->unit_count; i++) {
        Recruit recruit = army_recruit(army, roll, i);
        models += recruit_bases(draft->scenario->rules, &recruit);
    }
    if (models <= MAX_MODELS_A_SIDE) return;
    Origin at = draft->armies[side].entries[0].origin;
    report(draft->loading, at.document, at.token,
           "That is too many. The limit is %d bases or models a side.", MAX_MODELS_A_SIDE);
}

// However the armies are rolled, every unit must fit.
void check_placed_units(ScenarioDraft *draft) {
    const Army *armies = draft->scenario->armies;
    PlacedList *list = ARENA_NEW(draft->loading->arena, PlacedList, 1);
    for (int red = 0; red < army_rolls(&armies[RED]); red++)
        for (int blue = 0; blue < army_rolls(&armies[BLUE]); blue++) {
            list->count = 0;
            list_placed(draft, RED, red, list);
            list_placed(draft, BLUE, blue, list);
            for (int i = 0; i < list->count; i++) check_placed(draft, list, &list->items[i]);
            check_models(draft, RED, red);
            check_models(draft, BLUE, blue);
        }
}

static void widen_to_base(Vec *size, const UnitType *type) {
    *size = (Vec){greatest(size->x, type->base_width), greatest(size->y, type->base_depth)};
}

void report_scale_for_bases(Loading *loading, const Scenario *scenario) {
    const Rulebook *book = scenario->rules->book;
    const Statement *own = layers_setting(&book->layers, KEY_BASE);
    Vec usual = {0, 0}; // The largest base, as the rules have it and as it is now.
    Vec now = {0, 0};
    for (UnitId id = 0; own && id < scenario_unit_count(scenario); id++) {
        const Army *army = &scenario->armies[unit_side(scenario, id)];
        for (int roll = 0; roll < army_rolls(army); roll++) {
            TypeId type = army_recruit(army, roll, unit_number(scenario, id) - 1).type;
            widen_to_base(&usual, &book->types[type].type);
            widen_to_base(&now, &scenario->rules->types[type]);
        }
    }
    double growth = usual.x > 0 ? greatest(now.x / usual.x, now.y / usual.y) : 1;
    if (own && growth > 1 && own->document->kind == FILE_HOUSE)
        report(loading, own->document, own->first,
               "These bases are larger than the scenario was made for. Use smaller ones, or make "
               "the table larger to match: Scale: %d%%",
               5 * (int)ceil(20 * growth * book->scale - TOLERANCE));
}
