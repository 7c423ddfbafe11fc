// Each sentence in tests/language/wordings.txt must play the same battles as its plain equivalent,
// and as its explanation.
#include "support/check.h"
#include "support/proving_ground.h"

#include <string.h>

static void plays_as_its_equivalent(void **state) {
    static uint64_t without;
    const char *const *pair = *state;
    if (!without) without = battles_under("");
    uint64_t said = battles_under(pair[0]);
    if (said != battles_under(pair[1])) FAIL("It does not play as \"%s\".", pair[1]);
    check_explanation(pair[0], said);
    if (said == without) FAIL("It makes no difference to these battles.");
}

int main(void) {
    Fixture *files = fixture_new();
    const char *text = fixture_read(files, "tests/language/wordings.txt", NULL);
    struct CMUnitTest *tests = NULL;
    int count = 0;
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        char *line = arena_string(&files->arena, text, (size_t)(end - text));
        char *arrow = strstr(line, " => ");
        if (!arrow) continue;
        *arrow = '\0';
        const char *pair[] = {line, arrow + strlen(" => ")};
        *ARENA_PUSH(&files->arena, tests, count) =
            (struct CMUnitTest){.name = line,
                                .test_func = plays_as_its_equivalent,
                                .initial_state = arena_copy(&files->arena, pair, 2, sizeof *pair)};
    }
    int failed = _cmocka_run_group_tests("wordings", tests, (size_t)count, NULL, NULL);
    fixture_free(files);
    return failed != 0;
}
