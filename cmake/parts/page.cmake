# The engine as the page loads it: a WebAssembly library, with no `main`.
set(reactor_sources web/reactor/reactor.c web/reactor/workshop.c)
if(NOT CMAKE_SYSTEM_NAME STREQUAL "WASI")
    # Other presets only compile it, for its warnings and for clang-tidy.
    add_library(reactor OBJECT ${reactor_sources})
    target_link_libraries(reactor PRIVATE engine)
    return()
endif()

add_executable(reactor ${reactor_sources})
target_link_libraries(reactor PRIVATE engine)

# It exports just what the page declares, so the list is written once.
set(declarations ${PROJECT_SOURCE_DIR}/web/src/engine/exports.ts)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${declarations})
file(READ ${declarations} declared)
string(REGEX MATCHALL "\n  [a-z_]+\\(" exports "${declared}")
list(TRANSFORM exports REPLACE "\n  ([a-z_]+)\\(" "LINKER:--export=\\1")
target_link_options(reactor PRIVATE -mexec-model=reactor LINKER:--strip-all ${exports})
