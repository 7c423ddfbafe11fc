#include "language/troops.h"

#include "language/scenarios/scenario.h"

const ArmyTable *load_army_tables(Loader *loader, const Rules *rules) {
    Loading loading = loading_of(loader);
    return compile_army_tables(&loading, rules->book);
}

const char **load_army_list_names(Loader *loader, const Rules *rules, int *count) {
    const char **names = NULL;
    *count = 0;
    Walk walk = {.layers = &rules->book->layers};
    for (const Statement *heading; (heading = next_named_list(&walk));) {
        Text name = {0};
        tokens_write(&name, heading->value, heading->end);
        *ARENA_PUSH(loader->arena, names, *count) = arena_take(loader->arena, &name);
    }
    return names;
}

void recruits_write(Text *text, const Rules *rules, const Recruit *recruit, int count) {
    const UnitType *type = &rules->types[recruit->type];
    const char *options = rules->book->types[recruit->type].options;
    if (recruit->models > 0 && count > 1) text_format(text, "%d units of ", count);
    text_format(text, "%d %s%s", recruit->models > 0 ? recruit->models : count, type->name,
                options ? options : "");
    if (recruit->models > 1) text_format(text, ", %d wide", recruit->files);
    if (!recruit->ranked && type->least_files > 0 && recruit->files >= type->least_files)
        text_add(text, ", loose");
    if (recruit->name) text_format(text, " called \"%s\"", recruit->name);
}
