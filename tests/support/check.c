#include "support/check.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

_Noreturn void fail_here(const char *file, int line) {
    print_error("\n");
    _fail(file, line);
    abort();
}

void check_near(double actual, double expected, double margin, const char *written,
                const char *file, int line) {
    if (fabs(actual - expected) <= margin) return;
    print_error("%s is %.17g, which is not within %g of %.17g", written, actual, margin, expected);
    fail_here(file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (text && strstr(text, part)) return;
    print_error("Expected \"%s\" in:\n%s", part, text ? text : "(null)");
    fail_here(file, line);
}
