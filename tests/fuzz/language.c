// A libFuzzer target for the file language and typed orders. scripts/fuzz builds and runs it.
#include "language/editor.h"
#include "language/orders.h"
#include "support/fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void require(bool holds, const char *promise, const char *evidence) {
    if (holds) return;
    (void)fprintf(stderr, "Broken: %s\n%s\n", promise, evidence);
    abort();
}

static void try_as_file(Fixture *fixture, const Source *source) {
    fixture_add_bytes(fixture, source->path, source->bytes, source->size);
    editor_mark(&fixture->arena, source, &(int){0});
    Text resolved = {0};
    if (write_resolved(&fixture->loader, source->path, NULL, 0, &resolved)) {
        fixture_add(fixture, "resolved", text_string(&resolved));
        bool loads = check_file(&fixture->loader, "resolved");
        require(loads, "a resolved file loads", fixture_errors(fixture));
    } else {
        require(*fixture_errors(fixture) != '\0', "a refused file has a message", "");
    }
    text_free(&resolved);
}

static void try_as_order(Fixture *fixture, const char *line) {
    static const Scenario *scenario;
    static Fixture *lasting;
    if (!lasting) {
        lasting = fixture_new();
        scenario = fixture_scenario(lasting, "duel", NULL);
    }
    order_suggest(&fixture->arena, scenario, (UnitNames){0}, line);
    Order order;
    Text first = {0};
    Text second = {0};
    if (order_read(scenario, (UnitNames){0}, line, &order, &first)) {
        order_write(&first, scenario, &order);
        if (order_read(scenario, (UnitNames){0}, text_string(&first), &order, &second))
            order_write(&second, scenario, &order);
        require(!strcmp(text_string(&first), text_string(&second)), "a written order reads back",
                text_string(&second));
    }
    text_free(&first);
    text_free(&second);
}

// One line is an order, and more are a file.
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Fixture *fixture = fixture_new();
    const char *text = arena_string(&fixture->arena, (const char *)bytes, size);
    if (memchr(text, '\n', size))
        try_as_file(fixture, &(Source){"fuzzed", text, size});
    else
        try_as_order(fixture, text);
    fixture_free(fixture);
    return 0;
}
