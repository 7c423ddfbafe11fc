add_library(match STATIC match.c)
target_include_directories(match PUBLIC .)
target_link_libraries(match PUBLIC engine)

add_executable(fight fight.c)
target_link_libraries(fight PRIVATE match)

if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
    # WASI has no processor time, so this `clock` reads the wall.
    target_compile_definitions(fight PRIVATE _WASI_EMULATED_PROCESS_CLOCKS)
    target_link_libraries(fight PRIVATE wasi-emulated-process-clocks)
else()
    # The yardstick is always built as its own comment says, so that our flags cannot move it.
    add_executable(floor floor.c)
    set_target_properties(floor PROPERTIES
        COMPILE_OPTIONS "-O2;-ffp-contract=off"
        LINK_OPTIONS ""
        INTERPROCEDURAL_OPTIMIZATION OFF)
    target_link_libraries(floor PRIVATE m)
endif()
