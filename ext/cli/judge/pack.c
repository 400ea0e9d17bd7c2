#include "cli/judge/pack.h"

#include "cli/report.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>

typedef struct {
    char text[PATH_MAX];
} FileName;

/* The numbers have as many digits as the last, so that the names sort in their order. */
static FileName name_in_pack(const Cases *cases, const char *folder, int32_t number,
                             const char *suffix) {
    FileName name;
    const int size = snprintf(name.text, sizeof name.text, "%s/%0*d.%s", folder,
                              snprintf(NULL, 0, "%d", cases->count), number + 1, suffix);
    if (size < 0 || (size_t)size >= sizeof name.text)
        fail(EXIT_USAGE, "the folder's name is too long");
    return name;
}

static void write_new_file(const char *name, const char *text) {
    FILE *file = fopen(name, "wx");
    if (!file) fail(EXIT_FAILURE, "cannot write %s: %s", name, strerror(errno));
    const bool written = fputs(text, file) != EOF;
    if (!fclose(file) && written) return;
    const int error = errno;
    (void)remove(name); /* half an input would pass for a case */
    fail(EXIT_FAILURE, "cannot write %s: %s", name, strerror(error));
}

void pack_write(const Cases *cases, const char *folder) {
    static const char *const suffixes[] = {"in", "out"};
    if (mkdir(folder, 0777) && errno != EEXIST)
        fail(EXIT_FAILURE, "cannot make the folder %s: %s", folder, strerror(errno));
    for (int32_t i = 0; i < 2 * cases->count; i++) {
        const FileName name = name_in_pack(cases, folder, i / 2, suffixes[i % 2]);
        struct stat status;
        if (!lstat(name.text, &status))
            fail(EXIT_USAGE, "%s exists, and nothing is overwritten; give --write a new folder",
                 name.text);
    }
    for (int32_t i = 0; i < cases->count; i++) {
        const Case made = cases_make(cases, i);
        char *input = case_input(&cases->problem, &made);
        char answer[24];
        (void)snprintf(answer, sizeof answer, "%" PRId64 "\n", case_answer(&made));
        free(made.walls);
        write_new_file(name_in_pack(cases, folder, i, suffixes[0]).text, input);
        free(input);
        write_new_file(name_in_pack(cases, folder, i, suffixes[1]).text, answer);
    }
    report("wrote %d cases of problem %s to %s", cases->count, cases->problem.name, folder);
}
