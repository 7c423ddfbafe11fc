# Writes the table that src/language/syntax/library.h declares.
#
#   cmake -DROOT=CHECKOUT -DOUTPUT=FILE.c -P embed_library.cmake

set(arrays "")
set(rows "")
set(part_rows "")
set(kind_rows "")
set(doctrine_rows "")
set(arrays_made 0)
set(count 0)
string(REPEAT "0x..," 16 one_line)

foreach(extension IN ITEMS rules house scenario opponent slots kind)
    string(TOUPPER FILE_${extension} kind)
    file(GLOB paths RELATIVE "${ROOT}" "${ROOT}/library/*/*.${extension}")
    # Sorted without the extension, so that `babbage` comes before `babbage-first-draft`.
    list(TRANSFORM paths REPLACE "\\.${extension}$" "")
    list(SORT paths COMPARE FILE_BASENAME)
    foreach(stem IN LISTS paths)
        cmake_path(GET stem FILENAME name)
        set(path ${stem}.${extension})
        set(array BYTES_${arrays_made})
        math(EXPR arrays_made "${arrays_made} + 1")
        file(READ "${ROOT}/${path}" bytes HEX)
        string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
        string(REGEX REPLACE "(${one_line})" "\\1\n" bytes "${bytes}")
        string(APPEND arrays "static const unsigned char ${array}[] = {\n${bytes}0};\n\n")
        set(row "    {\"${name}\", ${kind}, {\"${path}\", (const char *)${array}, sizeof ${array} - 1}},\n")
        if(path MATCHES "^library/procedures/")
            string(APPEND part_rows "${row}")
        elseif(path MATCHES "^library/kinds/")
            string(REPLACE ${kind} FILE_ANY row "${row}")
            string(APPEND kind_rows "${row}")
        elseif(path MATCHES "^library/doctrines/")
            string(APPEND doctrine_rows "${row}")
        else()
            string(APPEND rows "${row}")
            math(EXPR count "${count} + 1")
        endif()
    endforeach()
endforeach()

file(WRITE "${OUTPUT}" "// Made from library/ by cmake/embed_library.cmake.
#include \"language/syntax/library.h\"

${arrays}const LibraryFile LIBRARY_FILES[] = {
${rows}    {0},
};

const LibraryFile LIBRARY_PARTS[] = {
${part_rows}    {0},
};

const LibraryFile LIBRARY_KINDS[] = {
${kind_rows}    {0},
};

const LibraryFile LIBRARY_DOCTRINES[] = {
${doctrine_rows}    {0},
};

const int LIBRARY_FILE_COUNT = ${count};
")
