/* A folder, with a puzzle in each file. It follows the rules of import-folder.sql. */
#include "cli/import/gather.h"

#include "cli/database.h"
#include "cli/input.h"
#include "cli/wording.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

/* A list of paths, each from sql_text. */
static size_t path_count(const Buffer *paths) { return paths->size / sizeof(char *); }
static char *path_at(const Buffer *paths, size_t index) { return ((char **)paths->bytes)[index]; }

static void add_path(Context *context, Buffer *paths, char *path) {
    if (!buffer_append(context, paths, &path, sizeof path)) sqlite3_free(path);
}

static void release_paths(Context *context, Buffer *paths) {
    for (size_t i = 0; i < path_count(paths); i++) sqlite3_free(path_at(paths, i));
    context_release(context, paths->bytes);
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* It must not even be opened: closing it would drop SQLite's locks. */
static bool is_part_of_database(sqlite3 *db, const struct stat *file) {
    static const char *const endings[] = {"", "-journal", "-wal", "-shm"};
    bool found = false;
    for (size_t i = 0; i < COUNT(endings) && !found; i++) {
        char *path = sql_text("%s%s", sqlite3_db_filename(db, "main"), endings[i]);
        struct stat part;
        found = !stat(path, &part) && part.st_dev == file->st_dev && part.st_ino == file->st_ino;
        sqlite3_free(path);
    }
    return found;
}

static void refuse_path(Context *context, const char *path) {
    context_fail(context, "cannot read %.300s: %s", path, strerror(errno));
}

static void list_folder(const Incoming *incoming, const char *path, Buffer *folders,
                        Buffer *files) {
    Context *context = incoming->context;
    struct dirent **entries = NULL;
    const int count = scandir(path, &entries, NULL, NULL);
    if (count < 0) refuse_path(context, path);
    for (int i = 0; i < count; free(entries[i++])) {
        if (entries[i]->d_name[0] == '.') continue;
        char *entry = sql_text("%s/%s", path, entries[i]->d_name);
        struct stat facts = {.st_mode = 0};
        if (lstat(entry, &facts)) refuse_path(context, entry);
        if (S_ISDIR(facts.st_mode)) {
            add_path(context, folders, entry);
        } else if (S_ISREG(facts.st_mode) && !is_part_of_database(incoming->db, &facts)) {
            add_path(context, files, entry);
        } else {
            sqlite3_free(entry);
        }
    }
    free(entries);
}

static void add_file(Incoming *incoming, const char *path, const char *name) {
    Context *context = incoming->context;
    Context reading;
    context_begin(&reading, context->host);
    Buffer bytes = {0};
    if (read_file(&reading, path, &bytes)) {
        incoming->parts[PART_GRID] = (Value){VALUE_BLOB, .bytes = span_of(bytes.bytes, bytes.size)};
        incoming_add(incoming, span_of_string(name), 0);
    } else {
        context_fail(context, "cannot read %.300s: %s", name,
                     error_in_flags(&reading, (Subject){0}).text);
    }
    context_release(context, bytes.bytes);
}

void gather_folder(Incoming *incoming, const char *path) {
    Context *context = incoming->context;
    char *top = realpath(path, NULL);
    if (!top) {
        refuse_path(context, path);
        return;
    }
    const size_t parent_size = (size_t)(strrchr(top, '/') + 1 - top);
    Buffer folders = {0};
    Buffer files = {0};
    list_folder(incoming, top, &folders, &files);
    for (size_t i = 0; i < path_count(&folders) && context_ok(context); i++) {
        list_folder(incoming, path_at(&folders, i), &folders, &files);
    }
    if (files.size) qsort(files.bytes, path_count(&files), sizeof(char *), compare_paths);
    for (size_t i = 0; i < path_count(&files) && context_ok(context); i++) {
        add_file(incoming, path_at(&files, i), path_at(&files, i) + parent_size);
    }
    release_paths(context, &folders);
    release_paths(context, &files);
    free(top);
}
