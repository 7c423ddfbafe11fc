// Numbers, lengths and dice as text. Every test runs twice: the second time, the C library
// writes a decimal comma.
#include "base/length.h"
#include "base/number.h"
#include "base/roll.h"
#include "support/check.h"

#include <float.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define assert_writes(expected, writer, ...)                                                       \
    do {                                                                                           \
        Text written = {0};                                                                        \
        writer(&written, __VA_ARGS__);                                                             \
        assert_string_equal(text_string(&written), expected);                                      \
        text_free(&written);                                                                       \
    } while (0)

static void assert_reads(const char *typed, size_t length, double expected) {
    double number = NAN;
    assert_int_equal(number_read(typed, strlen(typed), &number), length);
    assert_near(number, expected, 0);
}

static void assert_round_trip(double number) {
    Text text = {0};
    number_write_exact(&text, number);
    assert_reads(text_string(&text), text.length, number);
    text_free(&text);
}

TEST(exact_numbers_are_short_and_have_no_exponent) {
    assert_writes("0", number_write_exact, 0);
    assert_writes("0", number_write_exact, -0.0);
    assert_writes("-914.4", number_write_exact, -914.4);
    assert_writes("0.30000000000000004", number_write_exact, 0.1 + 0.2);
    assert_writes("0.00000012", number_write_exact, 1.2e-7);
    assert_writes("1000000000000000000000", number_write_exact, 1e21);
}

TEST(any_number_reads_back_to_the_last_bit) {
    const double edges[] = {DBL_MAX, -DBL_MAX, DBL_MIN, DBL_TRUE_MIN, 1 + DBL_EPSILON, 1e23};
    for (size_t i = 0; i < sizeof edges / sizeof *edges; i++) assert_round_trip(edges[i]);

    uint64_t bits = 1;
    for (int i = 0; i < 5000; i++) {
        bits = bits * 6364136223846793005U + 1442695040888963407U;
        double anything = 0;
        memcpy(&anything, &bits, sizeof anything);
        if (isfinite(anything)) assert_round_trip(anything);
        assert_round_trip(ldexp((double)(bits >> 11), -42)); // Somewhere on a two-metre table.
    }
}

TEST(rounding_drops_trailing_zeros_and_the_sign_of_nothing) {
    assert_writes("9.3", number_write, 9.2832, 1);
    assert_writes("2.5", number_write, 2.5, 3);
    assert_writes("10", number_write, 9.996, 2);
    assert_writes("100", number_write, 100, 2);
    assert_writes("-0.05", number_write, -0.0451, 2);
    assert_writes("0", number_write, -0.004, 2);
}

TEST(columns_keep_their_zeros) {
    assert_writes("2.500", number_write_fixed, 2.5, 3);
    assert_writes("-1.01", number_write_fixed, -1.006, 2);
    assert_writes("0.00", number_write_fixed, -0.004, 2);
    assert_writes("3", number_write_fixed, 2.5, 0);
}

TEST(reading_stops_where_the_number_does) {
    assert_reads("12.5cm", 4, 12.5);
    assert_reads("-007", 4, -7);
    assert_reads(".5", 2, 0.5);
    assert_reads("3. Charge", 1, 3);
    assert_reads("12,5", 2, 12);
    assert_reads("1e3", 1, 1);
    assert_reads("0.1000000000000000000000000000000000000000000000000001", 54, 0.1);

    double number = 0;
    assert_int_equal(number_read("12.5", 3, &number), 2);
}

TEST(what_is_no_number_is_not_read) {
    const char *const typed[] = {"", "-", ".", "-.", "inf", "nan", " 1"};
    double number = 7;
    for (size_t i = 0; i < sizeof typed / sizeof *typed; i++)
        assert_int_equal(number_read(typed[i], strlen(typed[i]), &number), 0);

    char too_large[400];
    memset(too_large, '9', sizeof too_large);
    assert_int_equal(number_read(too_large, sizeof too_large, &number), 0);
    assert_near(number, 7, 0);
}

TEST(lengths_are_written_as_players_say_them) {
    assert_writes("6\"", length_write, 152.4, IN_INCHES);
    assert_writes("9.3cm", length_write, 92.8, IN_CENTIMETRES);
    assert_writes("40mm", length_write, 40, IN_MILLIMETRES);
    assert_writes("2.5", length_write_bare, 63.5, IN_INCHES);
}

TEST(a_shortfall_shows_two_different_numbers) {
    assert_writes("needs 9.3cm, has 8cm", length_write_shortfall, 93, 80, IN_CENTIMETRES);
    assert_writes("needs 8.002cm, has 8cm", length_write_shortfall, 80.02, 80, IN_CENTIMETRES);
}

TEST(rolls_are_written_as_players_say_them) {
    assert_writes("d6", roll_write, (Roll){1, D6, 0});
    assert_writes("d6-2", roll_write, (Roll){1, D6, -2});
    assert_writes("2d6+3", roll_write, (Roll){2, D6, 3});
    assert_writes("AvD", roll_write, (Roll){1, {6, true}, 0});
    assert_writes("4", roll_write, (Roll){0, D6, 4});
}

// The build makes this locale, where the system has the means to.
static bool use_a_decimal_comma(void) {
    return setenv("LOCPATH", TEST_LOCALES, 1) == 0 && setlocale(LC_NUMERIC, "de_DE") &&
           strcmp(localeconv()->decimal_point, ",") == 0;
}

TEST(no_locale_has_a_decimal_comma) { skip(); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_numbers_are_short_and_have_no_exponent),
        cmocka_unit_test(any_number_reads_back_to_the_last_bit),
        cmocka_unit_test(rounding_drops_trailing_zeros_and_the_sign_of_nothing),
        cmocka_unit_test(columns_keep_their_zeros),
        cmocka_unit_test(reading_stops_where_the_number_does),
        cmocka_unit_test(what_is_no_number_is_not_read),
        cmocka_unit_test(lengths_are_written_as_players_say_them),
        cmocka_unit_test(a_shortfall_shows_two_different_numbers),
        cmocka_unit_test(rolls_are_written_as_players_say_them),
    };
    const struct CMUnitTest skipped[] = {cmocka_unit_test(no_locale_has_a_decimal_comma)};

    int failures = cmocka_run_group_tests_name("decimal point", tests, NULL, NULL);
    if (!use_a_decimal_comma()) return failures + cmocka_run_group_tests(skipped, NULL, NULL);
    return failures + cmocka_run_group_tests_name("decimal comma", tests, NULL, NULL);
}
