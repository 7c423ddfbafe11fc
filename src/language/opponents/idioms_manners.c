// Idioms for the manner of a deed. They are not for one that is forbidden: `charge at once` is to
// charge, but `never charge at once` does not forbid every charge.
#include "language/opponents/idioms.h"

// clang-format off
const Idiom MANNER_IDIOMS[] = {
    {"", "steadily|boldly|resolutely|smartly|promptly|forthwith|directly|headlong|vigorously / "
     "firmly|doggedly|stubbornly|rapidly|swiftly|quickly|briskly|blindly|recklessly / instantly|"
     "immediately|asap|fast|hard|straight|bravely|relentlessly|mercilessly|quietly|happily|"
     "willingly|steadfastly|fiercely|eagerly|ruthlessly / "
     "patiently|wildly|furiously|hastily|invariably|constantly|continually|completely / "
     "entirely|firm|fully|bodily|gallantly|stoutly|manfully|quick / just|simply|now > V / "
     "always / @briskly / advance|move|retreat < together $"},
    {"", "without any? delay|hesitation|exception|fail|question|thinking|pause / "
     "without further? orders / without waiting / right|straight away / at once / forthwith / "
     "as soon as possible / with all possible? speed|haste|dispatch / "
     "at the double|gallop|trot|run|charge / "
     "at best|full|maximum|max|top speed|pace|rate|tilt|pelt / full|max speed|tilt|pelt ahead? / "
     "at speed / like crazy|mad|hell"},
    {"", "by? a|its|their|the? full|whole|maximum|max normal? move|movement|distance|allowance "
     "distance|allowance? / with all its|their move|movement|speed / "
     "the most fast|quick possible? / as much as possible / as possible / in good order / "
     "en masse / in a body / as normal|usual / for good / to the last man? / to the death|end"},
    {"if able", "if it|they|you|we has a|the choice of? targets? / "
     "if|when there is a choice of? targets? / by|for|in preference $ / preferably|ideally / "
     "as a priority / with priority / first of all / above all / before anything|all else / "
     "where|when|if practicable|feasible|allowed|permitted|legal|poss / "
     "charges|attacks W < if in reach / "
     "if the opportunity|chance arises|offers|presents|occurs itself? / "
     "if|when|where|whenever opportunity offers|permits|allows|arises / "
     "given the|a|half a? chance|opportunity|choice / at the earliest opportunity / "
     "any|every chance it|they get / as soon as it|they|you can $ / as soon as able / "
     "if|when it is possible / if can / whenever it|they|you is able / "
     "if it|they|you can reach it|them|one|him? $ / if it|they|you could $ / "
     "charges W < ,? first? if|when there is any|one|some in|within range|reach / first $ / in "
     "preference to any|all|every? other|others|anything|everything else|targets|enemies|units? "
     "$ / before|over|above any|all? other targets|enemies|units? $"},
    {0},
};
// clang-format on
