// Every card of the rules' decks, the size of a playing card, to cut out.
#include "present/sheets/handouts.h"

#include "present/diagrams/lettering.h"
#include "present/diagrams/svg.h"

#include <string.h>

#define CARD ((Vec){57, 76})
#define INSET 4.5
#define LEADING 1.3
enum { CARDS_A_ROW = 3 };

// Centred lines from `top` down, in the largest type up to `size` that fits in `room`.
static void draw_words(Text *text, const char *attributes, const char *words, Length top,
                       Length room, Length size) {
    Length width = CARD.x - 2 * INSET;
    size = least(size,
                 sqrt(0.7 * width * room / (LEADING * lettering_width(words, strlen(words)) + 1)));
    for (int row = 0; *words; row++) {
        Text line = {0};
        size_t length = lettering_line(words, 0.92 * width / size);
        text_add_bytes(&line, words, length);
        lettering_write(text, attributes, CARD.x / 2, top + size * (1 + LEADING * row), size,
                        text_string(&line));
        text_free(&line);
        words += length + strspn(words + length, " ");
    }
}

static void draw_card(Text *text, const Deck *deck, const Card *card, int column) {
    SVG(text, "<g transform=\"translate(~ .2)\" text-anchor=\"middle\">", 0.2 + column * CARD.x);
    SVG(text, "<rect width=\"~\" height=\"~\" fill=\"none\" stroke=\"#777\" stroke-width=\".2\"/>",
        CARD.x, CARD.y);
    SVG(text, "<path d=\"M~ 29H~\" stroke=\"#b9b09a\" stroke-width=\".3\"/>", INSET,
        CARD.x - INSET);
    draw_words(text, "fill=\"#5c564a\"", deck->name, INSET, 7, 3);
    draw_words(text, "font-weight=\"700\"", card->name, 14, 14, 6.5);
    draw_words(text, "", card->text, 34, CARD.y - 34 - INSET, 4);
    text_add(text, "</g>");
}

static void add_row(Article *article, Text *row) {
    article_add_picture(article, row, (Vec){CARDS_A_ROW * CARD.x + 0.4, CARD.y + 0.4})
        ->picture.life_size = true;
}

Article *handout_of_cards(const Rules *rules) {
    Article *article = article_new();
    (void)article_say(article, BLOCK_TITLE, "Cards");
    Text row = {0};
    int drawn = 0;
    for (const Deck *deck = rules->decks; deck < rules->decks + rules->deck_count; deck++)
        for (const Card *card = deck->cards; card < deck->cards + deck->kinds; card++)
            for (int copy = 0; copy < card->count; copy++) {
                draw_card(&row, deck, card, drawn % CARDS_A_ROW);
                text_format(&article->words, "%s%s: %s", drawn % CARDS_A_ROW ? " " : "", card->name,
                            card->text);
                if (++drawn % CARDS_A_ROW == 0) add_row(article, &row);
            }
    if (row.length) add_row(article, &row);
    return article;
}
