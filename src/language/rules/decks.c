// `Deck:` blocks, and the names of those and of charts. A later block replaces all of an earlier
// one of its name.
#include "language/rules/rulebook.h"
#include "language/rules/steps.h"
#include "language/syntax/values.h"

void declare_blocks(Loading *loading, Rulebook *book, Section section, TermKind kind) {
    int count = 0;
    Walk walk = {.layers = &book->layers};
    for (const Statement *heading; (heading = walk_section(&walk, section));) {
        if (heading->form != FORM_HEADING ||
            rulebook_find(book, kind, tokens_key(loading->arena, heading->value, heading->end)))
            continue;
        Parser parser = parser_of(loading, book, heading);
        if (kind == TERM_DECK && count == MAX_CARD_KINDS)
            refuse_limit(&parser, parser.at, MAX_CARD_KINDS, "decks");
        count += rulebook_name(book, &parser, kind, count, parser.at, parser.end) != NULL;
    }
}

// `2 cards, Rally: Its most damaged unit removes d3 hits.`
static bool parse_card(Parser *parser, RuleReader *reader, Card *card) {
    const Token *colon = line_colon(parser->at);
    if (!parse_count(parser, 1, MAX_CARDS_A_DECK, "cards in a deck", &card->count) ||
        !take(parser, "cards|x? ,|-?"))
        return false;
    if (parser->at >= colon)
        return refuse(parser, colon, "Give the card a name, as in \"2 cards, Rally: …\".");
    card->name = tokens_typed(parser->arena, parser->at, colon);
    card->text = tokens_string(parser->arena, colon + 1, parser->end);
    StepList *list = ARENA_NEW(parser->arena, StepList, 1);
    steps_open(list, reader);
    parser->at = colon + 1;
    parser->subject = ROLE_NOBODY;
    parser->in_procedure = true;
    bool read = parse_steps(parser, list);
    steps_quote(list, card->name);
    card->steps = list->first;
    return read;
}

static void read_deck(RuleReader *reader, const Term *name, int *slots) {
    Deck *deck = &reader->decks[name->id];
    Card *cards = ARENA_NEW(reader->loading->arena, Card, MAX_CARD_KINDS);
    *deck = (Deck){name->name, cards, 0};
    int size = 0;
    Walk walk = {.layers = &reader->book->layers};
    const Statement *heading = walk_to_last_heading(&walk, SECTION_DECK, name->key);
    for (const Statement *line;
         (line = walk_section(&walk, SECTION_DECK)) && line->heading == heading;) {
        Parser parser = step_parser(reader, line);
        if (line->setting) {
            parser_finish(&parser, parse_drawing_time(&parser, reader, deck));
        } else if (*slots == MAX_CARD_KINDS) {
            refuse_limit(&parser, line->first, MAX_CARD_KINDS, "different cards in all the decks");
        } else {
            Card *card = &cards[deck->kinds++];
            card->slot = (*slots)++;
            if (parser_finish(&parser, parse_card(&parser, reader, card)) &&
                (size += card->count) > MAX_CARDS_A_DECK)
                refuse_limit(&parser, line->first, MAX_CARDS_A_DECK, "cards in a deck");
        }
        words_read_add(&reader->reads, &parser.reads);
    }
    if (deck->kinds == 0)
        report(reader->loading, heading->document, heading->value,
               "A deck needs cards, such as \"6 cards, Quiet: Nothing happens.\"");
}

void compile_decks(RuleReader *reader) {
    int slots = 0;
    reader->rules->decks = reader->decks;
    reader->rules->deck_count = 0;
    for (int i = 0; i < reader->book->term_count; i++) {
        Term term = reader->book->terms[i];
        if (term.kind != TERM_DECK) continue;
        read_deck(reader, &term, &slots);
        reader->rules->deck_count = term.id + 1;
    }
}
