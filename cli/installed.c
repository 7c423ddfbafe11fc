#include "installed.h"

#include <glib.h>

char *find_installed(const char *name, const char *folder) {
    g_autofree char *command = g_file_read_link("/proc/self/exe", NULL);
    if (!command) command = g_find_program_in_path("sandtable");
    if (!command) return NULL;
    g_autofree char *home = g_path_get_dirname(command);
    g_autofree char *path = g_build_filename(home, name, NULL);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        g_free(path);
        path = g_build_filename(home, "..", folder, "sandtable", name, NULL);
    }
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_canonicalize_filename(path, NULL) : NULL;
}
