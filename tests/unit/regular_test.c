/* The fast path takes the forms that programs write, and never reads a text otherwise than the
 * automatic reader does. SEED picks the grids. */
#include "support/core.h"
#include "support/expect.h"

#include <string.h>

static uint64_t seed;

#define DIGITS .open = "0", .wall = "1"

static const Form REGULAR[] = {
    {"digits", "", "", "", "", "\n", "\n", DIGITS},
    {"digits, CRLF", "\xEF\xBB\xBF", "", "", "", "\r\n", "", DIGITS},
    {"slashes", "", "", "", "", "/", "", DIGITS},
    {"art", "", "", "", "", "\n", "", .open = ".", .wall = "#"},
    {"art of X", "%d %d\n", "", "", "", "\n", "\n\n", .open = ".", .wall = "X"},
    {"judge", "%d %d 3\r\n", "", "", "", "\r\n", "\r\n", DIGITS},
    {"judge, spaced", "%d %d\n", "", " ", " ", "\n", "\n", DIGITS},
    {"spaced art", "", "", " ", "", "\n", "\n", .open = ".", .wall = "*"},
    {"CSV", "", "", ",", "", "\r\n", "\r\n", DIGITS},
    {"CSV of Tiled", "", "", ",", ",", "\n", "\n", DIGITS},
    {"CSV, padded", "", "", ", ", "", "\n", "", DIGITS},
    {"CSV, quoted", "", "\"", "\",\"", "\"", "\r\n", "\r\n", DIGITS},
    {"CSV, semicolons", "", "", ";", "", "\n", "\n", DIGITS},
    {"TSV", "", "", "\t", "", "\n", "\n", DIGITS},
    {"savetxt", "", "", " ", "", "\n", "\n", .open = "0.000000000000000000e+00",
     .wall = "1.000000000000000000e+00"},
    {"JSON", "[", "[", ",", "]", ",", "]", DIGITS},
    {"JSON from Python", "[", "[", ", ", "]", ", ", "]\n", DIGITS},
    {"JSON of floats", "[", "[", ", ", "]", ", ", "]", .open = "0.0", .wall = "1.0"},
    {"JSON, indented", "[\n", "  [\n    ", ",\n    ", "\n  ]", ",\n", "\n]", DIGITS},
    {"JSON, row strings", "[", "\"", "", "\"", ", ", "]", DIGITS},
    {"JSON, cell strings", "[", "[\"", "\",\"", "\"]", ",", "]", .open = ".", .wall = "#"},
    {"Python, row strings", "[", "'", "", "'", ",\n ", "]", .open = ".", .wall = "@"},
    {"NumPy", "[", "[", " ", "]", "\n ", "]", .open = "0.", .wall = "1."},
    {"C", "{\n", "{ ", ", ", " }", ",\n", "\n}", DIGITS},
};

static Isa any_isa(void) { return random_below(&seed, 2) ? isa_detect() : ISA_PORTABLE; }

static char any_of(const char *characters) {
    return characters[random_below(&seed, (int)strlen(characters))];
}

/* Ends and hard walls, anywhere, do not put a grid off the fast path. */
static void check_form_is_taken(const Form *form) {
    const Shape shape = {RANDOM, 3 + random_below(&seed, 4), 3 + random_below(&seed, 140), 40, 0};
    char *digits = make_grid(shape, &seed);
    digits[cell_offset(shape, 1, 1)] = '0';
    const bool rare = !form->open[1] && random_below(&seed, 2);
    if (rare) harden_walls(digits, 50, &seed);
    const size_t marked =
        cell_offset(shape, 2 * random_below(&seed, 2), random_below(&seed, shape.cols));
    char *text = write_form(form, shape, digits, marked, rare ? (char[]){any_of("SEG"), 0} : NULL);
    EXPECT(expect_readers_agree(any_isa(), text, strlen(text), NULL), "%s was not taken:\n%s",
           form->name, text);
    free(text);
    free(digits);
}

/* The parts of one form with those of others, around cells of every kind. Small grids are the
 * ambiguous ones. */
static bool check_mixture(void) {
    static const char *const alphabets[] = {"01",   "0",    "1",      ".#",  "#",
                                            "H",    "01H",  "HHHSE0", "#SE", "XxS",
                                            "AB01", "0.1E", ".#GEe",  "1.",  "*@."};
    static const char *const headers[] = {"%d\n", "%d %d\n", "%2$d %1$d\n", "%d %d 0\n", "1 1\n"};
    Form form = REGULAR[random_below(&seed, COUNT(REGULAR))];
    const Form *other = &REGULAR[random_below(&seed, COUNT(REGULAR))];
    switch (random_below(&seed, 12)) {
    case 0: form.before = other->before; break;
    case 1: form.between_cells = other->between_cells; break;
    case 2: form.between_rows = other->between_rows; break;
    case 3: form.row_end = other->row_end; break;
    case 4: form.after = other->after; break;
    case 5: form.before = headers[random_below(&seed, COUNT(headers))]; break;
    default: break;
    }
    if (random_below(&seed, 4)) other = &form;
    char cell[32];
    (void)snprintf(cell, sizeof cell, "?%s", other->open + 1);
    form.open = cell;
    const Shape shape = {RANDOM, 1 + random_below(&seed, 4), 1 + random_below(&seed, 5), 0, 0};
    char *digits = make_grid(shape, &seed);
    char *text = write_form(&form, shape, digits, 0, NULL);
    const char *const alphabet = alphabets[random_below(&seed, COUNT(alphabets))];
    for (char *at = text; (at = strchr(at, '?'));) *at = any_of(alphabet);
    const bool taken = expect_readers_agree(any_isa(), text, strlen(text), NULL);
    static const Reading readings[] = {{.walls = "0"},
                                       {.walls = "#X"},
                                       {.walls = ".", .hard = "E"},
                                       {.format = "chars"},
                                       {.format = "fields"},
                                       {.format = "fields", .walls = "0"},
                                       {.format = "chars", .walls = "X"}};
    ReadOptions options = options_of(readings[random_below(&seed, COUNT(readings))]);
    options.any_given = "format";
    options.skip = options.format && !random_below(&seed, 4);
    expect_readers_agree(any_isa(), text, strlen(text), &options);
    free(text);
    free(digits);
    return taken;
}

/* Each byte in turn is changed or left out, and the text is cut short there. */
static void check_every_byte(const Form *form, Shape shape) {
    char *digits = make_grid(shape, &seed);
    char *text = write_form(form, shape, digits, 0, NULL);
    const size_t size = strlen(text);
    char *damaged = zeros(size, 1);
    for (size_t i = 0; i < size; i++) {
        for (size_t j = 0; j < size; j++) damaged[j] = text[j];
        for (int tries = 0; tries < 4; tries++) {
            damaged[i] =
                (char)(tries ? any_of("01.#HSE, \t\r\n/[]\"'2") : random_below(&seed, 256));
            expect_readers_agree(any_isa(), damaged, size, NULL);
        }
        memcpy(damaged + i, text + i + 1, size - i - 1);
        expect_readers_agree(any_isa(), damaged, size - 1, NULL);
        expect_readers_agree(any_isa(), text, i, NULL);
    }
    free(damaged);
    free(text);
    free(digits);
}

/* The same damage in every row is regular too, but it is no grid. */
static void check_damaged_column(const Form *form) {
    const Shape shape = {RANDOM, 2, 3 + random_below(&seed, 40), 40, 0};
    char *digits = make_grid(shape, &seed);
    char *text = write_form(form, shape, digits, 0, NULL);
    const size_t period = strlen(form->row_start) + (size_t)shape.cols * strlen(form->open) +
                          (size_t)(shape.cols - 1) * strlen(form->between_cells) +
                          strlen(form->row_end) + strlen(form->between_rows);
    const size_t size = strlen(text);
    const char byte = any_of("01,; \t]\"");
    for (size_t i = (size_t)random_below(&seed, (int)period); i < size; i += period) text[i] = byte;
    expect_readers_agree(any_isa(), text, size, NULL);
    free(text);
    free(digits);
}

int main(void) {
    seed = first_seed();
    for (const Form *form = REGULAR; form < REGULAR + COUNT(REGULAR); form++) {
        for (int i = 0; i < 200; i++) check_form_is_taken(form);
        for (int i = 0; i < 2000; i++) check_damaged_column(form);
        for (int i = 0; i < 20; i++)
            check_every_byte(form, (Shape){RANDOM, 1 + i % 4, 1 + i / 4, 40, 0});
        check_every_byte(form, (Shape){RANDOM, 3, form->open[1] ? 20 : 70, 40, 0});
    }
    enum { MIXTURES = 500000 };
    int taken = 0;
    for (int i = 0; i < MIXTURES; i++) taken += check_mixture();
    EXPECT(taken > MIXTURES / 10, "the fast path took only %d", taken);
    return 0;
}
