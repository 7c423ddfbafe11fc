# scripts/fuzz links the fuzzer. Compiling it here keeps it under the warnings and the linter.
if(SANDTABLE_TESTS)
    add_library(fuzz_language OBJECT tests/fuzz/language.c)
    target_link_libraries(fuzz_language PRIVATE support)
endif()
