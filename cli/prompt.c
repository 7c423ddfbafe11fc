#include "prompt.h"

#include <editline/readline.h>
#include <locale.h>
#include <string.h>
#include <unistd.h>

// A line of 128 units with sixteen steps is shorter.
enum { LONGEST_LINE = 4096 };

Prompt prompt_open(void) {
    Prompt prompt = {.is_terminal = isatty(STDIN_FILENO)};
    if (prompt.is_terminal) {
        // libedit takes only the characters that the locale has, and all our text is UTF-8.
        (void)setlocale(LC_CTYPE, "C.UTF-8");
        rl_outstream = isatty(STDOUT_FILENO) ? stdout : stderr;
        rl_inhibit_completion = 1;
    }
    return prompt;
}

static GString *read_edited(const char *question) {
    g_autofree char *printable = made_printable(question);
    g_autofree char *shown = g_strconcat(printable, "> ", NULL);
    g_autofree char *line = readline(shown);
    if (!line) fputc('\n', rl_outstream);
    if (line && *line) (void)add_history(line);
    return line ? g_string_new(line) : NULL;
}

// A line may end in any of the three ways. Only the start of one that is too long is kept.
static GString *read_plain(Prompt *prompt) {
    int next = getchar();
    if (prompt->after_return && next == '\n') next = getchar();
    if (next == EOF) return NULL;
    GString *line = g_string_new(NULL);
    for (; next != EOF && next != '\n' && next != '\r'; next = getchar())
        if (line->len <= LONGEST_LINE) g_string_append_c(line, (char)next);
    prompt->after_return = next == '\r';
    return line;
}

// As in the files, `#` starts a comment unless a number follows it.
static char *tidied(GString *line) {
    (void)g_string_replace(line, "\xef\xbb\xbf", "", 0);
    (void)g_string_replace(line, "\xc2\xa0", " ", 0);
    for (char *mark = strchr(line->str, '#'); mark; mark = strchr(mark + 1, '#')) {
        if (g_ascii_isdigit(mark[1])) continue;
        *mark = '\0';
        break;
    }
    return g_strstrip(g_string_free(line, FALSE));
}

static const char *fault_of(const GString *line) {
    if (line->len > LONGEST_LINE) return "This line is past the limit of 4096 bytes.";
    if (g_utf8_validate_len(line->str, line->len, NULL)) return NULL;
    return "This line is not UTF-8. Save the orders as UTF-8 text.";
}

char *prompt_read(Prompt *prompt, const char *question, const char **problem) {
    for (;;) {
        (void)fflush(stdout);
        GString *line = prompt->is_terminal ? read_edited(question) : read_plain(prompt);
        if (!line) return NULL;
        prompt->line_number++;
        *problem = fault_of(line);
        char *text = tidied(line);
        if (*text) return text;
        g_free(text);
    }
}
