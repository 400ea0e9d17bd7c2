/* Writes a small grid in each form into the current folder, for the fuzzer to start from. */
#include "support/core.h"
#include "support/expect.h"
#include "support/forms.h"
#include "write/write.h"

#include <string.h>

static void write_seed(size_t form, const void *bytes, size_t size) {
    static int count;
    char name[32];
    (void)snprintf(name, sizeof name, "seed-%d", count++);
    FILE *file = fopen(name, "wb");
    EXPECT(file && fputc((int)form, file) != EOF && fputc(1, file) != EOF &&
               fwrite(bytes, size, 1, file) && !fclose(file),
           "cannot write %s", name);
}

static void write_packed_seed(const char *text) {
    Context *context = fresh_context(isa_detect());
    Puzzle puzzle;
    Buffer packed = {0};
    EXPECT(read_text(context, text, strlen(text), NULL, &puzzle) &&
               write_packed(context, &puzzle, &packed),
           "%s", text);
    write_seed(0, packed.bytes, packed.size);
    puzzle_release(context, &puzzle);
    free(packed.bytes);
}

int main(void) {
    uint64_t seed = 1;
    for (size_t i = 0; i < 2 * form_count; i++) {
        const Shape shape = {RANDOM, 3 + (int)i % 2 * 6, 4 + (int)i % 2 * 5, 35, 0};
        char *digits = make_grid(shape, &seed);
        if (form_takes_hard_walls(&forms[i / 2])) harden_walls(digits, (int)i % 2 * 40, &seed);
        char *text = write_form(&forms[i / 2], shape, digits, 0, NULL);
        write_seed(i / 2, text, strlen(text));
        free(text);
        free(digits);
    }
    static const char *const levels[] = {"010/110", "S1E/HE0", ".S#", "HE.E",
                                         "3 3 2/1 2/3 3/0H1/011/101"};
    for (size_t i = 0; i < COUNT(levels); i++) write_packed_seed(levels[i]);
    return 0;
}
