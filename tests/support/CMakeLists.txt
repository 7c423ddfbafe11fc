file(GLOB support_sources CONFIGURE_DEPENDS *.c)
add_library(support STATIC ${support_sources})
target_include_directories(support PUBLIC ..)
target_compile_definitions(support PUBLIC _POSIX_C_SOURCE=200809L
                                          PROJECT_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(support PUBLIC engine internals PkgConfig::CMOCKA)
