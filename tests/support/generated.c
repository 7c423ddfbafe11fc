#include "support/generated.h"

#include "generate/generator.h"

bool generated_write(Text *text, const char *rules, const char *kind, uint64_t seed) {
    Generator *generator = st_generator_new(
        NULL, &(StGenerateQuery){.choice.name = rules, .seed = seed, .kind = kind}, NULL);
    bool is_drafted = generator && generator_next(generator);
    if (is_drafted) candidate_write(text, &generator->testing.candidate, &generator->brief, "");
    generator_free(generator);
    return is_drafted;
}
