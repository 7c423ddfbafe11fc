// What an editor is told about a file: above all, just where in its text each thing is.
#include "base/text.h"
#include "sandtable/editing.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

static const char SCENARIO[] = "Scenario: Æscesdūn\n"
                               "Rules: ohw-dark-ages\n"
                               "Table: 90cm by 90cm\n"
                               "Turns: 3\n"
                               "Terrain:\n"
                               "  the hill: hill from (10, 40) # (1, 1) is no point.\n"
                               "    to (300mm, 500mm)\n"
                               "Red:\n"
                               "  Infantry at (20, 80), facing south. Cavalry at (50, 80)\n"
                               "Blue:\n"
                               "  Warband at (20, 10), facing north\n";

static StFile read_start(void *context, const char *path, __attribute__((unused)) bool typed) {
    const size_t *size = context;
    return strcmp(path, "a.scenario") == 0 ? (StFile){SCENARIO, *size, NULL} : (StFile){0};
}

static char *survey_start(size_t size) {
    return st_file_survey(&(StFiles){read_start, &size}, &(StChoice){.name = "a.scenario"});
}

static void assert_spans(const char *answer, const char *before, const char *words,
                         const char *after) {
    size_t from = (size_t)(strstr(SCENARIO, words) - SCENARIO);
    Text member = {0};
    text_format(&member, "%s\"from\":%zu,\"to\":%zu%s", before, from, from + strlen(words), after);
    if (!strstr(answer, text_string(&member)))
        fail_msg("%s is not in %s", text_string(&member), answer);
    text_free(&member);
}

static void a_survey_finds_each_point_in_the_text(__attribute__((unused)) void **state) {
    char *survey = survey_start(strlen(SCENARIO));
    assert_spans(survey, "", "(10, 40)", ",\"x\":100,\"y\":400}");
    assert_spans(survey, "", "(300mm, 500mm)", ",\"x\":300,\"y\":500}]");
    assert_spans(survey, "\"Red\",", "Infantry at (20, 80), facing south.", "");
    assert_spans(survey, "\"facing\":{", "south", ",\"bearing\":180}");
    assert_spans(survey, "\"Red\",", "Cavalry at (50, 80)", ",\"pins\"");
    assert_null(strstr(survey, "\"x\":10,"));
    free(survey);

    char *markings = st_text_markings(SCENARIO, strlen(SCENARIO));
    assert_spans(markings, "\"comment\",", "# (1, 1) is no point.", "}");
    free(markings);
}

static void a_file_is_answered_at_every_stage_of_its_typing(__attribute__((unused)) void **state) {
    for (size_t size = 0; size < sizeof SCENARIO; size++) {
        char *answers[] = {survey_start(size), st_text_markings(SCENARIO, size),
                           st_file_suggest(&(StFiles){read_start, &size}, "a.scenario", size)};
        const char *const members[] = {"{\"errors\":[", "{\"markings\":[", "\"phrases\":["};
        for (size_t i = 0; i < sizeof answers / sizeof *answers; i++) {
            assert_non_null(strstr(answers[i], members[i]));
            free(answers[i]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_survey_finds_each_point_in_the_text),
        cmocka_unit_test(a_file_is_answered_at_every_stage_of_its_typing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
