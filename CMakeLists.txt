cmake_minimum_required(VERSION 3.21)
project(sandtable VERSION 0.1.0 LANGUAGES C)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-adds round differently from one machine to the next.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wpedantic -Wshadow)

file(GLOB engine_sources CONFIGURE_DEPENDS src/*/*.c)
add_library(engine STATIC ${engine_sources})
target_include_directories(engine PUBLIC include PRIVATE src)
target_link_libraries(engine PUBLIC m)
