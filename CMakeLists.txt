cmake_minimum_required(VERSION 3.21)
file(STRINGS include/sandtable.h version REGEX "^#define ST_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(sandtable VERSION ${version} LANGUAGES C
        DESCRIPTION "A miniatures wargame engine: a table that knows the rules")

option(SANDTABLE_TESTS "Build the tests, which need cmocka" ON)
option(SANDTABLE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SANDTABLE_FUZZ "Instrument for libFuzzer, which needs clang" OFF)
option(SANDTABLE_STRICT "Treat warnings as errors" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
include(cmake/flags.cmake)

# The library of rules, house rules, scenarios and opponents is built in, as a table of bytes.
file(GLOB library_files CONFIGURE_DEPENDS
     library/*/*.rules library/*/*.house library/*/*.scenario library/*/*.opponent
     library/kinds/*)
set(library_table ${PROJECT_BINARY_DIR}/generated/library_files.c)
set(library_list ${PROJECT_BINARY_DIR}/generated/library_files.txt)
# The list is rewritten only when it changes, so a file that is removed also remakes the table.
file(CONFIGURE OUTPUT ${library_list} CONTENT "@library_files@" @ONLY)
add_custom_command(
    OUTPUT ${library_table}
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${library_table}
            -P ${PROJECT_SOURCE_DIR}/cmake/embed_library.cmake
    DEPENDS cmake/embed_library.cmake ${library_list} ${library_files}
    COMMENT "Embedding the library"
    VERBATIM)

# xxHash is one header. A copy lets the WebAssembly build see it without the host's other headers.
find_file(XXHASH_HEADER xxhash.h PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
configure_file(${XXHASH_HEADER} vendor/xxhash.h COPYONLY)

# What code needs in order to see inside the engine: the engine itself, and its tests.
add_library(internals INTERFACE)
target_include_directories(internals INTERFACE src)
target_include_directories(internals SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/vendor)

file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS src/*.c)
add_library(engine STATIC ${engine_sources} ${library_table})
target_include_directories(engine PUBLIC include)
target_link_libraries(engine PUBLIC m PRIVATE internals)

if(NOT CMAKE_SYSTEM_NAME STREQUAL "WASI")
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(CLI REQUIRED IMPORTED_TARGET glib-2.0 gmodule-no-export-2.0 libedit
                      jansson)
    pkg_check_modules(FORMATS REQUIRED IMPORTED_TARGET glib-2.0 libxml-2.0 libzip jansson
                      librsvg-2.0 cairo-pdf)

    # cli/formats.h says why these are apart.
    file(GLOB format_sources CONFIGURE_DEPENDS cli/formats_module.c cli/svg_rendering.c cli/roster_*.c)
    add_library(formats MODULE ${format_sources})
    set_target_properties(formats PROPERTIES PREFIX sandtable- C_VISIBILITY_PRESET hidden)
    target_include_directories(formats PRIVATE include)
    target_link_libraries(formats PRIVATE PkgConfig::FORMATS)

    file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.c)
    list(REMOVE_ITEM cli_sources ${format_sources})
    add_executable(sandtable ${cli_sources})
    target_compile_definitions(sandtable PRIVATE _XOPEN_SOURCE=700)
    target_link_libraries(sandtable PRIVATE engine PkgConfig::CLI)
    add_dependencies(sandtable formats)
endif()

# What needs more than a file of C, such as the page, has a file of its own.
file(GLOB parts CONFIGURE_DEPENDS cmake/parts/*.cmake)
foreach(part IN LISTS parts)
    include(${part})
endforeach()

# These need only the engine, so every preset has them. They are built by name.
add_executable(example EXCLUDE_FROM_ALL examples/fight.c)
target_link_libraries(example PRIVATE engine)
add_subdirectory(bench EXCLUDE_FROM_ALL)
add_subdirectory(tests/cross EXCLUDE_FROM_ALL)

if(SANDTABLE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
