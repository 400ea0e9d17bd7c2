/* Writes a small grid in each form into the current folder, for the fuzzer to start from. */
#include "fuzz/choices.h"
#include "support/core.h"
#include "support/expect.h"
#include "support/forms.h"
#include "support/level.h"
#include "write/write.h"

#include <string.h>

static void write_seed(size_t form, int rules, const void *bytes, size_t size) {
    static int count;
    char name[32];
    (void)snprintf(name, sizeof name, "seed-%d", count++);
    FILE *file = fopen(name, "wb");
    EXPECT(file && fputc((int)form, file) != EOF && fputc(rules, file) != EOF &&
               fwrite(bytes, size, 1, file) && !fclose(file),
           "cannot write %s", name);
}

/* It releases the puzzle. */
static void write_packed_seed(Context *context, Puzzle puzzle) {
    Buffer packed = {0};
    EXPECT(write_packed(context, &puzzle, &packed), "out of memory");
    write_seed(0, 1, packed.bytes, packed.size);
    puzzle_release(context, &puzzle);
    free(packed.bytes);
}

static void write_terrain_seeds(Context *context, uint64_t *seed) {
    enum { WITH_TERRAIN = 128 };
    static const int most_costs[] = {1, 9, 65535};
    for (int i = 0; i < 6; i++) {
        Level level = generated_level((Shape){i % 2 ? HARD : RANDOM, 3, 5, 40, 2},
                                      most_costs[i % 3], 1 + i / 2, seed);
        level.moves = i % 4 ? 4 : 8;
        level.octile = !i;
        write_packed_seed(context, puzzle_of_level(context, &level));
        free(level.squares);
    }
    static const char *const texts[] = {"\2m\n\1%\nSm%\n.#E", "\n\n116\n138",
                                        "\n\0019\n1,300\n9,2"};
    for (size_t i = 0; i < COUNT(texts); i++)
        write_seed(i < 2 ? FUZZ_CHARS : FUZZ_FIELDS, WITH_TERRAIN + 2, texts[i], strlen(texts[i]));
}

static void write_room_seeds(Context *context, uint64_t *seed) {
    static const struct {
        size_t choice;
        const char *text;
    } texts[] = {{0, "2 2 1\n+--+  +\n|S H  |\n+  +HH+\n  G| E|\n+--+--+\n"},
                 {FUZZ_ROOMS, " _ _\n|S|.\n . _\n|..E|\n _ _"},
                 {FUZZ_BITS, "11 6\n11 12"},
                 {FUZZ_PICTURE, "P1 7 7 1001111 1001001 1001001 1001001 1000001 1000001 1111001"},
                 {FUZZ_PICTURE, "P1 7 5 1011111 1000001 1110101 1000101 1111101"}};
    for (size_t i = 0; i < COUNT(texts); i++)
        write_seed(texts[i].choice, 1, texts[i].text, strlen(texts[i].text));
    for (int hard = 0; hard <= 30; hard += 30) {
        const Level level = make_rooms(3, 5, 60, hard, seed);
        write_packed_seed(context, puzzle_of_level(context, &level));
        free(level.squares);
    }
}

int main(void) {
    uint64_t seed = 1;
    for (size_t i = 0; i < 2 * form_count; i++) {
        const Shape shape = {RANDOM, 3 + (int)i % 2 * 6, 4 + (int)i % 2 * 5, 35, 0};
        char *digits = make_grid(shape, &seed);
        if (form_takes_hard_walls(&forms[i / 2])) harden_walls(digits, (int)i % 2 * 40, &seed);
        char *text = write_form(&forms[i / 2], shape, digits, 0, NULL);
        write_seed(i / 2, 1, text, strlen(text));
        free(text);
        free(digits);
    }
    static const char *const levels[] = {"010/110", "S1E/HE0", ".S#", "HE.E",
                                         "3 3 2/1 2/3 3/0H1/011/101"};
    Context *context = fresh_context(isa_detect());
    for (size_t i = 0; i < COUNT(levels); i++) {
        Puzzle puzzle;
        EXPECT(read_text(context, levels[i], strlen(levels[i]), NULL, &puzzle), "%s", levels[i]);
        write_packed_seed(context, puzzle);
    }
    write_terrain_seeds(context, &seed);
    write_room_seeds(context, &seed);
    return 0;
}
