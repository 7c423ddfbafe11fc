# scripts/soak wants this optimised, so it can be built where the tests are not.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "WASI")
    pkg_check_modules(CMOCKA QUIET IMPORTED_TARGET cmocka)
endif()
if(CMOCKA_FOUND)
    add_subdirectory(tests/support EXCLUDE_FROM_ALL)
    add_executable(soak EXCLUDE_FROM_ALL tests/soak/soak.c tests/soak/setting.c)
    target_link_libraries(soak PRIVATE support)
endif()
