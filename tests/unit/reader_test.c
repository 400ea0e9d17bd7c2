/* No form of a grid, whole or with one cell changed, is misread. SEED picks the grids. */
#include "support/core.h"
#include "support/expect.h"
#include "support/forms.h"
#include "write/write.h"

#include <string.h>

static uint64_t seed;

static Shape random_shape(int least, int most) {
    Shape shape = {.kind = RANDOM, .rows = least + random_below(&seed, most - least + 1)};
    shape.cols = least + random_below(&seed, most - least + 1);
    shape.amount = 25 * random_below(&seed, 5);
    return shape;
}

static void expect_reads_as(Isa isa, const void *text, size_t size, const ReadOptions *options,
                            const char *want) {
    Context *context = fresh_context(isa);
    Puzzle puzzle;
    EXPECT(read_text(context, text, size, options, &puzzle), "%s, in:\n%.*s", context->message,
           (int)size, (const char *)text);
    char *got = canonical_form(context, &puzzle);
    EXPECT(!strcmp(got, want), "got\n%s\nfrom\n%.*s", got, (int)size, (const char *)text);
    puzzle_release(context, &puzzle);
    free(got);
}

static void expect_utf16_reads_as(const char *text, const ReadOptions *options, const char *want) {
    const size_t size = strlen(text);
    const size_t big = (size_t)random_below(&seed, 2);
    uint8_t *wide = zeros(size + 1, 2);
    wide[big] = 0xFF;
    wide[1 - big] = 0xFE;
    size_t i = 0;
    for (; i < size && (uint8_t)text[i] < 128; i++) wide[2 * i + 2 + big] = (uint8_t)text[i];
    if (i == size) expect_reads_as(ISA_PORTABLE, wide, 2 * size + 2, options, want);
    free(wide);
}

static void check_round_trip(const Form *form, int most) {
    const Shape shape = random_shape(form->least_side, most);
    char *digits = make_grid(shape, &seed);
    if (form_takes_hard_walls(form)) harden_walls(digits, 50 * random_below(&seed, 3), &seed);
    char *text = write_form(form, shape, digits, 0, NULL);
    const ReadOptions options = options_of(form->reading);
    expect_reads_as(ISA_PORTABLE, text, strlen(text), &options, digits);
    expect_reads_as(isa_detect(), text, strlen(text), &options, digits);
    expect_utf16_reads_as(text, &options, digits);
    free(text);
    free(digits);
}

/* The images whose pixels are no single bytes: bits, with noise as padding, and pairs of bytes. */
static void check_raw_image(bool bitmap) {
    const Shape shape = random_shape(1, 20);
    char *digits = make_grid(shape, &seed);
    uint8_t image[1000] = {0};
    size_t size =
        (size_t)snprintf((char *)image, sizeof image, bitmap ? "P4 %d %d\n" : "P5 %d %d 258\n",
                         shape.cols, shape.rows);
    for (int row = 0; row < shape.rows; row++) {
        for (int col = 0; col < shape.cols; col++) {
            const bool wall = digits[cell_offset(shape, row, col)] == '1';
            if (bitmap) {
                if (col % 8 == 0) image[size++] = (uint8_t)random_below(&seed, 256);
                const int bit = 0x80 >> col % 8;
                image[size - 1] = (uint8_t)(wall ? image[size - 1] | bit : image[size - 1] & ~bit);
            } else {
                image[size++] = wall ? 0 : 1;
                image[size++] = wall ? 0 : 2;
            }
        }
    }
    expect_reads_as(isa_detect(), image, size, NULL, digits);
    free(digits);
}

/* Ends on open cells, on walls and on each other, in text and packed. */
static void check_canonical_with_ends(void) {
    const Shape shape = random_shape(1, 12);
    char *digits = make_grid(shape, &seed);
    harden_walls(digits, 50 * random_below(&seed, 3), &seed);
    Context *context = fresh_context(isa_detect());
    Puzzle puzzle;
    EXPECT(read_text(context, digits, strlen(digits), NULL, &puzzle), "%s", context->message);
    Cell *const ends[] = {&puzzle.start, &puzzle.goal};
    for (size_t i = 0; i < 2; i++) {
        ends[i]->row = random_below(&seed, shape.rows);
        ends[i]->col = random_below(&seed, shape.cols);
    }
    char *canonical = canonical_form(context, &puzzle);
    Buffer packed = {0};
    EXPECT(write_packed(context, &puzzle, &packed), "failed");
    expect_reads_as(isa_detect(), packed.bytes, packed.size, NULL, canonical);
    free(packed.bytes);
    Puzzle again;
    EXPECT(read_text(context, canonical, strlen(canonical), NULL, &again), "%s", context->message);
    EXPECT(same_cell(again.start, puzzle.start) && same_cell(again.goal, puzzle.goal), "%s",
           canonical);
    expect_reads_as(isa_detect(), canonical, strlen(canonical), NULL, canonical);
    puzzle_release(context, &again);
    puzzle_release(context, &puzzle);
    free(canonical);
    free(digits);
}

static void expect_one_cell_differs(const Form *form, Shape shape, const char *digits, Cell changed,
                                    const char *instead) {
    char *text =
        write_form(form, shape, digits, cell_offset(shape, changed.row, changed.col), instead);
    Context *context = fresh_context(isa_detect());
    const ReadOptions options = options_of(form->reading);
    Puzzle puzzle;
    if (read_text(context, text, strlen(text), &options, &puzzle)) {
        EXPECT(puzzle.grid.rows == shape.rows && puzzle.grid.cols == shape.cols,
               "another size, from\n%s", text);
        for (int i = 0; i < shape.rows * shape.cols; i++) {
            const Cell cell = {i / shape.cols, i % shape.cols};
            const int wall = digits[cell_offset(shape, cell.row, cell.col)] - '0';
            EXPECT(same_cell(cell, changed) || grid_wall(&puzzle.grid, cell) == wall, "%s", text);
        }
    } else {
        EXPECT(context->status == STATUS_BAD_INPUT, "%s", text);
    }
    puzzle_release(context, &puzzle);
    free(text);
}

/* Half of the changes are in the first row, which a title or a header could hide. */
static void check_damage(const Form *form) {
    static const char *const wide[] = {"é", "█", "한", "\xC2\xA0", "\xEF\xB8\x8F", "\xEF\xBB\xBF",
                                       "😀"};
    const Shape shape = random_shape(4, 6);
    char *digits = make_grid(shape, &seed);
    Cell cell = {0, random_below(&seed, shape.cols)};
    if (random_below(&seed, 2)) cell.row = random_below(&seed, shape.rows);
    for (int byte = 1; byte < 256; byte++) {
        expect_one_cell_differs(form, shape, digits, cell, (const char[]){(char)byte, '\0'});
    }
    for (size_t i = 0; i < COUNT(wide); i++)
        expect_one_cell_differs(form, shape, digits, cell, wide[i]);
    free(digits);
}

/* The vector paths look at every byte, in whole blocks and in the last one. */
static void check_every_byte_is_checked(Isa isa, bool with_hard_wall) {
    char *text = make_grid((Shape){RANDOM, 5, 41, 50, 0}, &seed);
    const size_t size = strlen(text);
    if (with_hard_wall) text[1] = 'H';
    for (size_t i = 0; i < size * 8; i++) {
        const char was = text[i / 8];
        if (was == 'H') continue;
        text[i / 8] = (char)(was ^ 1 << i % 8);
        Context *context = fresh_context(isa);
        Puzzle puzzle;
        const bool read = read_text(context, text, size, NULL, &puzzle);
        EXPECT(read == (was != '\n' && i % 8 == 0), "bit %zu of byte %zu", i % 8, i / 8);
        puzzle_release(context, &puzzle);
        text[i / 8] = was;
    }
    free(text);
}

int main(void) {
    seed = first_seed();
    for (size_t form = 0; form < form_count; form++) {
        for (int i = 0; i < 200; i++) check_round_trip(&forms[form], i % 4 ? 4 : 66);
        for (int i = 0; i < 40; i++) check_damage(&forms[form]);
    }
    for (int i = 0; i < 400; i++) check_raw_image(i % 2);
    for (int i = 0; i < 5000; i++) check_canonical_with_ends();
    for (int i = 0; i < 4; i++)
        check_every_byte_is_checked(i / 2 ? isa_detect() : ISA_PORTABLE, i % 2);
    return 0;
}
