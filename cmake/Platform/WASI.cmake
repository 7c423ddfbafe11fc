# CMake knows WASI only from 3.31, and warns of a platform that has no file.
