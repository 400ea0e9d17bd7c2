#include "cli/input.h"

#include "cli/png.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

bool is_standard_input(const char *path) { return !strcmp(path, "-"); }

const char *file_title(const char *path) {
    return is_standard_input(path) ? "standard input" : path;
}

FILE *open_file(Context *context, const char *path) {
    if (is_standard_input(path) && feof(stdin)) {
        context_fail(context, "it was read already; name it only once");
        return NULL;
    }
    FILE *file = is_standard_input(path) ? stdin : fopen(path, "rb");
    if (!file) context_fail(context, "%s", strerror(errno));
    return file;
}

void close_file(FILE *file) {
    if (file != stdin) (void)fclose(file);
}

bool read_file(Context *context, const char *path, Buffer *bytes) {
    enum { PIECE = 1 << 16 };
    FILE *const file = open_file(context, path);
    if (!file) return false;

    struct stat facts;
    size_t wanted = PIECE + (fstat(fileno(file), &facts) ? 0 : (size_t)facts.st_size);
    for (void *room; !feof(file) && (room = buffer_room(context, bytes, wanted)); wanted = PIECE) {
        bytes->size += fread(room, 1, wanted, file);
        if (!ferror(file)) continue;
        context_fail(context, "%s", strerror(errno));
        break;
    }
    close_file(file);
    return context_ok(context) && png_to_netpbm(context, bytes);
}
