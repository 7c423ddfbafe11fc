# Every test is found by its file's name, and runs from the top of the checkout.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Few machines have a locale with a decimal comma installed, so the tests of numbers get their own.
set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
if(NOT EXISTS ${locales}/de_DE/LC_NUMERIC)
    file(MAKE_DIRECTORY ${locales})
    execute_process(COMMAND localedef -i de_DE -f ISO-8859-1 ${locales}/de_DE ERROR_QUIET)
endif()
target_compile_definitions(support PUBLIC TEST_LOCALES="${locales}")

function(add_suite name)
    add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES
        TIMEOUT 300
        ENVIRONMENT "SANDTABLE=${PROJECT_BINARY_DIR}/sandtable")
endfunction()

file(GLOB programs CONFIGURE_DEPENDS test_*.c)
foreach(source IN LISTS programs)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE support)
    add_suite(${name} ${name})
endforeach()

file(GLOB scripts CONFIGURE_DEPENDS cli/*.sh)
foreach(script IN LISTS scripts)
    cmake_path(GET script STEM name)
    add_suite(cli_${name} bash ${script})
endforeach()
