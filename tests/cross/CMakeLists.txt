add_executable(hashes hashes.c)
target_link_libraries(hashes PRIVATE match)
