// Prints what every build must agree on, for each match on standard input:
//
//   BATTLES SCENARIO RED BLUE [HOUSE...]
//
// That is the hash of a playtest, and of all the text that one battle is saved and shown as.
#include "match.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WORDS = 16, LONGEST_LINE = 1024 };

// FNV-1a.
static uint64_t hash_of(const char *text) {
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (; *text; text++) hash = (hash ^ (unsigned char)*text) * UINT64_C(0x100000001b3);
    return hash;
}

static void print_and_free(const char *label, char *text) {
    printf(" %s %016" PRIx64, label, hash_of(text));
    free(text);
}

static void print_one_battle(const StSetup *setup) {
    StGame *game = match_fight(setup, 1);
    StRecord *record = st_game_record(game);
    size_t size = 0;
    printf(" record %016" PRIx64, hash_of(st_record_text(record, &size)));
    print_and_free("text", st_record_show(record, 0, ST_TEXT));
    print_and_free("json", st_record_show(record, 0, ST_JSON));
    char *problem = NULL;
    char *report = st_record_report(record, &problem);
    if (!report) match_fail(problem);
    print_and_free("report", report);
    st_game_free(game);
}

static void print_match(char *line) {
    const char *words[MOST_WORDS];
    int count = 0;
    for (char *word = strtok(line, " \n"); word && count < MOST_WORDS; word = strtok(NULL, " \n")) {
        words[count++] = word;
        printf("%s ", word);
    }
    if (count == 0) return;
    StSetup *setup = match_load(words + 1, count - 1, NULL);
    if (!setup) {
        puts("does not load");
        return;
    }
    StResult tally = match_playtest(setup, strtoull(words[0], NULL, 10));
    printf("playtest %016" PRIx64 " orders %" PRIu64, tally.hash, tally.orders);
    print_one_battle(setup);
    puts("");
    st_setup_free(setup);
}

int main(void) {
    char line[LONGEST_LINE];
    while (fgets(line, sizeof line, stdin)) print_match(line);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
