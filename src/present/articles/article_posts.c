// An article as a post for a blog or a forum: Markdown or BBCode, with its pictures in other files.
#include "present/articles/article.h"

#include "present/characters.h"
#include "present/columns.h"

#include <string.h>

#define DIGITS "0123456789"

// In characters. Many forums take no more in a post. One that has to be cut is cut shorter, which
// leaves room for its pictures' addresses.
enum { LONGEST_POST = 10000, LONGEST_PART = 9000, WIDEST_CODE = 80 };

typedef struct {
    const char *before, *after;
} Marks;

typedef struct {
    Marks blocks[BLOCK_KIND_COUNT]; // A picture's marks go round its address.
    Marks bold, list;
    bool commands_are_verbatim;
    void (*escape)(Text *text, const char *plain);
    void (*write_table)(Text *text, const char *cells);
} MarkupSyntax;

// `-`, `+`, `=` and the stop of `1.` mean something only at the start of a line.
static void escape_markdown(Text *text, const char *plain) {
    plain += strspn(plain, " ");
    const char *opening = plain + strspn(plain, DIGITS);
    for (const char *at = plain; *at; at++) {
        if (*at == '<' || *at == '>' || *at == '&') {
            characters_add_markup(text, (const char[]){*at, '\0'});
            continue;
        }
        if (strchr("\\`*_[]{}#|~$", *at) || (at == opening && strchr("-+=.)", *at)))
            text_add_char(text, '\\');
        text_add_char(text, *at);
    }
}

// BBCode has no escape that all forums know. A zero-width space after `[` stops any of them from
// reading a tag.
static void escape_bbcode(Text *text, const char *plain) {
    for (; *plain; plain++) {
        text_add_char(text, *plain);
        if (*plain == '[') text_add(text, "\u200B");
    }
}

static void add_text(Text *text, void (*escape)(Text *, const char *), const char *words) {
    Text plain = {0};
    characters_add_plain(&plain, words);
    escape(text, text_string(&plain));
    text_free(&plain);
}

static void write_markdown_table(Text *text, const char *cells) {
    Text cell = {0};
    for (int row = 0; *cells; row++) {
        int columns = 0;
        for (bool ended = false; !ended; columns++) {
            ended = columns_take_cell(&cells, &cell);
            text_add(text, "| ");
            add_text(text, escape_markdown, text_string(&cell));
            text_add(text, ended ? " |\n" : " ");
        }
        for (int i = 1; row == 0 && i <= columns; i++)
            text_add(text, i < columns ? "|---" : "|---|\n");
    }
    text_add_char(text, '\n');
    text_free(&cell);
}

// Each row is an item such as `Cavalry: Move 12" · Melee d6`. Where the first head comes again, the
// table has two rows to a line.
static void write_bbcode_list(Text *text, const char *cells) {
    Text cell = {0};
    Text head = {0};
    size_t first_head = strcspn(cells, "\t\n");
    const char *joint = "";
    text_add(text, "[list]");
    for (const char *cursor = strchr(cells, '\n') + 1, *heads = cells; *cursor;) {
        bool starts =
            heads == cells || (first_head > 0 && strncmp(heads, cells, first_head + 1) == 0);
        (void)columns_take_cell(&heads, &head);
        if (columns_take_cell(&cursor, &cell)) heads = cells;
        bool is_blank = cell.length == 0 || strcmp(text_string(&cell), "–") == 0;
        if (is_blank) continue;
        text_add(text, starts ? "\n[*][b]" : joint);
        if (!starts && head.length > 0) {
            add_text(text, escape_bbcode, text_string(&head));
            text_add_char(text, ' ');
        }
        add_text(text, escape_bbcode, text_string(&cell));
        if (starts) text_add(text, "[/b]");
        joint = starts ? ": " : " · ";
    }
    text_add(text, "\n[/list]\n\n");
    text_free(&cell);
    text_free(&head);
}

static bool fits_a_forum(const Text *lines) {
    Text line = {0};
    bool fits = true;
    for (const char *cursor = text_string(lines); fits && *cursor;) {
        (void)columns_take_cell(&cursor, &line);
        fits = characters_width(text_string(&line)) <= WIDEST_CODE;
    }
    text_free(&line);
    return fits;
}

// Many forums have no tables, but all keep the columns of code. One that is too wide is a list.
static void write_bbcode_table(Text *text, const char *cells) {
    Text plain = {0};
    Text cell = {0};
    int columns = 0;
    for (const char *cursor = cells; *cursor;) {
        bool ended = columns_take_cell(&cursor, &cell);
        add_text(&plain, escape_bbcode, text_string(&cell));
        text_add_char(&plain, ended ? '\n' : '\t');
        columns += cursor <= strchr(cells, '\n') + 1;
    }
    text_truncate(&cell, 0);
    if (columns <= MOST_COLUMNS) columns_write_flush(&cell, &plain);
    if (cell.length > 0 && fits_a_forum(&cell))
        text_format(text, "[code]\n%s[/code]\n\n", text_string(&cell));
    else
        write_bbcode_list(text, cells);
    text_free(&plain);
    text_free(&cell);
}

static const MarkupSyntax MARKDOWN = {
    .blocks = {[BLOCK_TITLE] = {"# ", "\n\n"},
               [BLOCK_SUBTITLE] = {"*", "*\n\n"},
               [BLOCK_FACTS] = {"", "\n\n"},
               [BLOCK_HEADING] = {"## ", "\n\n"},
               [BLOCK_SUBHEADING] = {"### ", "\n\n"},
               [BLOCK_PARAGRAPH] = {"", "\n\n"},
               [BLOCK_VERDICT] = {"**", "**\n\n"},
               [BLOCK_QUOTE] = {"> ", "\n\n"},
               [BLOCK_ITEM] = {"- ", "\n"},
               [BLOCK_COMMAND] = {"    ", "\n\n"},
               [BLOCK_PICTURE] = {"](", ")\n\n"}},
    .bold = {"**", "** "},
    .list = {"", "\n"},
    .commands_are_verbatim = true,
    .escape = escape_markdown,
    .write_table = write_markdown_table,
};

// Forums disagree about `[size]` and headings, so this keeps to the tags that they all have.
static const MarkupSyntax BBCODE = {
    .blocks = {[BLOCK_TITLE] = {"[b][u]", "[/u][/b]\n\n"},
               [BLOCK_SUBTITLE] = {"[i]", "[/i]\n\n"},
               [BLOCK_FACTS] = {"", "\n\n"},
               [BLOCK_HEADING] = {"[b]", "[/b]\n\n"},
               [BLOCK_SUBHEADING] = {"[u]", "[/u]\n\n"},
               [BLOCK_PARAGRAPH] = {"", "\n\n"},
               [BLOCK_VERDICT] = {"[b]", "[/b]\n\n"},
               [BLOCK_QUOTE] = {"[quote]", "[/quote]\n\n"},
               [BLOCK_ITEM] = {"[*]", "\n"},
               [BLOCK_COMMAND] = {"[code]", "[/code]\n\n"},
               [BLOCK_PICTURE] = {"[img]", "[/img]\n\n"}},
    .bold = {"[b]", "[/b] "},
    .list = {"[list]\n", "[/list]\n\n"},
    .escape = escape_bbcode,
    .write_table = write_bbcode_table,
};

static void write_address(Text *text, const char *stem, int number) {
    static const char PLAIN[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-._" DIGITS;
    for (; *stem; stem++)
        text_format(text, strchr(PLAIN, *stem) ? "%c" : "%%%02X", (unsigned char)*stem);
    text_format(text, PICTURE_ENDING, number);
}

static void write_picture(Text *text, const MarkupSyntax *syntax, const Block *block,
                          const char *stem, int number) {
    if (syntax == &MARKDOWN) {
        text_add(text, "![");
        add_text(text, escape_markdown, block->text);
    }
    text_add(text, syntax->blocks[BLOCK_PICTURE].before);
    write_address(text, stem, number);
    text_add(text, syntax->blocks[BLOCK_PICTURE].after);
}

static void write_words(Text *text, const MarkupSyntax *syntax, const Block *block) {
    text_add(text, syntax->blocks[block->kind].before);
    if (block->label) {
        Marks marks = block->kind == BLOCK_ITEM ? syntax->bold : (Marks){"", ": "};
        text_add(text, marks.before);
        add_text(text, syntax->escape, block->label);
        text_add(text, marks.after);
    }
    bool verbatim = block->kind == BLOCK_COMMAND && syntax->commands_are_verbatim;
    add_text(text, verbatim ? text_add : syntax->escape, block->text);
    text_add(text, syntax->blocks[block->kind].after);
}

static void write_post(Text *text, const MarkupSyntax *syntax, const Article *article,
                       const char *stem) {
    int pictures = 0;
    const Block *end = article->blocks + article->count;
    for (const Block *block = article->blocks; block < end; block++) {
        bool is_item = block->kind == BLOCK_ITEM;
        if (is_item && block[-1].kind != BLOCK_ITEM) text_add(text, syntax->list.before);
        if (block->kind == BLOCK_TABLE)
            syntax->write_table(text, block->text);
        else if (block->kind == BLOCK_PICTURE)
            write_picture(text, syntax, block, stem, ++pictures);
        else
            write_words(text, syntax, block);
        if (is_item && (block + 1 == end || block[1].kind != BLOCK_ITEM))
            text_add(text, syntax->list.after);
    }
    text_truncate(text, text->length - 1);
}

void article_write_markdown(Text *text, const Article *article, const char *stem) {
    write_post(text, &MARKDOWN, article, stem);
}

static bool starts_with(const char *line, const char *tag) {
    return strncmp(line, tag, strlen(tag)) == 0;
}

// Where a post that starts at `first` ends: between two blocks and not after a heading, or failing
// that at the end of a line. `open` follows the list or the code that is open there, or is NULL.
static const char *end_of_post(const char *first, const char **open) {
    const char *line = first;
    const char *best = NULL;
    for (bool after_heading = false; *line;) {
        const char *next = strchr(line, '\n') + 1;
        bool closes = starts_with(line, "[/") || *line == '\n';
        if (line > first && !closes && next - first > LONGEST_PART) {
            if (best) *open = NULL;
            return best ? best : line;
        }
        if (starts_with(line, "[list]\n")) *open = "list";
        if (starts_with(line, "[code]\n")) *open = "code";
        if (starts_with(line, "[/")) *open = NULL;
        if (*line == '\n' && !after_heading && next - first > LONGEST_PART / 2) best = next;
        after_heading = starts_with(line, "[b]") || starts_with(line, "[u]");
        line = next;
    }
    return line;
}

void article_write_bbcode(Text *text, const Article *article, const char *stem) {
    Text whole = {0};
    write_post(&whole, &BBCODE, article, stem);
    const char *open = NULL;
    for (const char *first = text_string(&whole); *first;) {
        const char *end =
            whole.length > LONGEST_POST ? end_of_post(first, &open) : first + whole.length;
        text_add_bytes(text, first, (size_t)(end - first));
        first = end;
        if (open) text_format(text, "[/%s]\n", open);
        if (*first) text_add(text, "\f[i]Continued[/i]\n\n");
        if (open) text_format(text, "[%s]\n", open);
    }
    text_free(&whole);
}
