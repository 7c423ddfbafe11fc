// Arenas, texts, sets and dice.
#include "base/arena.h"
#include "base/bits.h"
#include "base/roll.h"
#include "base/text.h"
#include "support/check.h"

#include <stdalign.h>
#include <string.h>

TEST(an_arena_gives_zeroed_aligned_pieces_that_do_not_overlap) {
    enum { PIECES = 12 };
    const size_t sizes[PIECES] = {1, 3, 16, 17, 65535, 1, 65536, 200000, 5, 40000, 40000, 7};
    unsigned char *pieces[PIECES];
    Arena arena = {0};
    for (int i = 0; i < PIECES; i++) {
        pieces[i] = arena_allocate(&arena, sizes[i], 1);
        assert_int_equal((uintptr_t)pieces[i] % alignof(max_align_t), 0);
        for (size_t at = 0; at < sizes[i]; at++) assert_int_equal(pieces[i][at], 0);
        memset(pieces[i], i + 1, sizes[i]);
    }
    for (int i = 0; i < PIECES; i++)
        for (size_t at = 0; at < sizes[i]; at++) assert_int_equal(pieces[i][at], i + 1);
    arena_free(&arena);
    assert_null(arena.newest);
}

TEST(arrays_that_grow_side_by_side_keep_their_items) {
    Arena arena = {0};
    int *squares = NULL, *negatives = NULL;
    int square_count = 0, negative_count = 0;
    for (int i = 0; i < 30000; i++) {
        int *square = ARENA_PUSH(&arena, squares, square_count);
        assert_int_equal(*square, 0);
        *square = i * i;
        *ARENA_PUSH(&arena, negatives, negative_count) = -i;
    }
    for (int i = 0; i < 30000; i++) assert_true(squares[i] == i * i && negatives[i] == -i);
    arena_free(&arena);
}

TEST(an_arena_copies_parts_of_strings_and_nothing_at_all) {
    Arena arena = {0};
    assert_string_equal(arena_string(&arena, "Warband", 3), "War");
    assert_string_equal(arena_string(&arena, NULL, 0), "");
    assert_memory_equal(arena_copy(&arena, "flank", 5, 1), "flank", 5);
    assert_non_null(arena_copy(&arena, NULL, 0, 8));
    arena_free(&arena);
}

TEST(a_text_is_terminated_at_every_length) {
    Text text = {0};
    assert_string_equal(text_string(&text), "");
    for (size_t length = 1; length <= 1000; length++) {
        if (length % 2)
            text_add_char(&text, 'x');
        else
            text_format(&text, "%d", 7);
        assert_int_equal(strlen(text_string(&text)), length);
        assert_int_equal(text.length, length);
    }
    text_truncate(&text, 2000);
    text_truncate(&text, 3);
    text_add(&text, "!");
    assert_string_equal(text_string(&text), "x7x!");
    text_free(&text);
    assert_string_equal(text_string(&text), "");
}

TEST(a_set_holds_each_member_alone) {
    for (unsigned member = 0; member < BITS_CAPACITY; member++) {
        Bits one = {{0}}, others = bits_all();
        bits_add(&one, member);
        for (unsigned i = 0; i < BITS_CAPACITY; i++)
            assert_true(bits_has(&one, i) == (i == member));
        bits_remove_all(&others, &one);
        assert_false(bits_meet(&one, &others));
        bits_add_all(&others, &one);
        assert_true(bits_meet(&one, &others));
        bits_remove(&one, member);
        assert_false(bits_any(&one));
    }
}

TEST(the_average_die_has_no_one_or_six) {
    const Die average = {.sides = 6, .average = true};
    const int faces[] = {2, 3, 3, 4, 4, 5};
    for (int side = 0; side < 6; side++) assert_int_equal(die_face(average, side), faces[side]);
    assert_false(die_has_face(average, 1) || die_has_face(average, 6));
    assert_true(die_has_face(D6, 1) && die_has_face(D6, 6));
    assert_false(die_has_face(D6, 0) || die_has_face(D6, 7));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arena_gives_zeroed_aligned_pieces_that_do_not_overlap),
        cmocka_unit_test(arrays_that_grow_side_by_side_keep_their_items),
        cmocka_unit_test(an_arena_copies_parts_of_strings_and_nothing_at_all),
        cmocka_unit_test(a_text_is_terminated_at_every_length),
        cmocka_unit_test(a_set_holds_each_member_alone),
        cmocka_unit_test(the_average_die_has_no_one_or_six),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
