/* Pictures of random mazes, in lines and in blocks, read back as those mazes. They are drawn at any
 * scale, smoothed and with noise. In a frame or with light walls, they may be refused too, but are
 * never read as another maze. SEED picks them. */
#include "support/core.h"
#include "support/expect.h"
#include "support/level.h"

#include <string.h>

enum { SAMPLES = 4 }; /* for each pixel and axis */

typedef struct {
    Level level;
    double wall, pitch, margin; /* in pixels. With blocks, the pitch is two walls */
    int noise;
    double frame, frame_gaps[2]; /* its thickness, and its distance from the maze along x and y */
    bool has_light_walls, has_specks;
} Drawing;

static uint64_t seed;

/* Odd numbers are rooms, and even ones the lines between them. */
static int band_at(const Drawing *drawing, double place, int rooms) {
    const double from_corner = place - drawing->margin;
    if (from_corner < 0 || from_corner >= rooms * drawing->pitch + drawing->wall) return MISSING;
    const int line = (int)(from_corner / drawing->pitch);
    return 2 * line + (from_corner - line * drawing->pitch >= drawing->wall);
}

/* The border has a gap above the first room, and one below the last. */
static bool is_wall(const Level *level, int row, int col) {
    if (row == MISSING || col == MISSING || row & col & 1) return false;
    if (!row || row == 2 * level->rows) return col != (row ? 2 * level->cols - 1 : 1);
    if (!col || col == 2 * level->cols || !((row | col) & 1)) return true;
    return level->squares[(row - 1) / 2 * level->cols + (col - 1) / 2].sides[row % 2];
}

/* How far a place lies outside the maze and the gap around it, along one axis. */
static double beyond_gap(const Drawing *drawing, double place, int rooms, double gap) {
    const double before = drawing->margin - place;
    const double after = place - (drawing->margin + rooms * drawing->pitch + drawing->wall);
    return (before > after ? before : after) - gap;
}

static bool is_drawn(const Drawing *drawing, double x, double y) {
    const Level *level = &drawing->level;
    const double wide = beyond_gap(drawing, x, level->cols, drawing->frame_gaps[0]);
    const double high = beyond_gap(drawing, y, level->rows, drawing->frame_gaps[1]);
    const double beyond = wide > high ? wide : high;
    return beyond > 0
               ? beyond < drawing->frame
               : is_wall(level, band_at(drawing, y, level->rows), band_at(drawing, x, level->cols));
}

/* One in each square of 16 pixels, so that no two touch. */
static bool is_speck_at(int x, int y) {
    return x % 16 == y / 16 * 5 % 13 && y % 16 == x / 16 * 3 % 13;
}

static Buffer draw(const Drawing *drawing) {
    const Level *level = &drawing->level;
    const int width = (int)(level->cols * drawing->pitch + drawing->wall + 2 * drawing->margin);
    const int height = (int)(level->rows * drawing->pitch + drawing->wall + 2 * drawing->margin);
    uint8_t *bytes = zeros((size_t)width * (size_t)height + 32, 1);
    uint8_t *at = bytes + snprintf((char *)bytes, 32, "P5 %d %d 255\n", width, height);
    for (int pixel = 0; pixel < width * height; pixel++) {
        const int x = pixel % width;
        const int y = pixel / width;
        int dark = 0;
        for (int down = 0; down < SAMPLES; down++) {
            for (int across = 0; across < SAMPLES; across++)
                dark += is_drawn(drawing, x + (across + 0.5) / SAMPLES, y + (down + 0.5) / SAMPLES);
        }
        if (drawing->has_light_walls != (drawing->has_specks && is_speck_at(x, y)))
            dark = SAMPLES * SAMPLES - dark;
        *at++ = (uint8_t)(235 - 215 * dark / (SAMPLES * SAMPLES) +
                          random_below(&seed, 2 * drawing->noise + 1) - drawing->noise);
    }
    return (Buffer){bytes, (size_t)(at - bytes), 0};
}

static char *wanted_blocks(const Level *level) {
    char *text = zeros((size_t)(2 * level->rows + 1) * (size_t)(2 * level->cols + 2) + 1, 1);
    char *at = text;
    for (int row = 0; row <= 2 * level->rows; row++, *at++ = '\n') {
        const char *looks = !row ? "S1" : row == 2 * level->rows ? "E1" : "01";
        for (int col = 0; col <= 2 * level->cols; col++) *at++ = looks[is_wall(level, row, col)];
    }
    return text;
}

/* Returns whether the picture was read. */
static bool check_drawing(const Drawing *drawing, bool blocks, bool may_be_refused) {
    Context *context = fresh_context(isa_detect());
    Puzzle puzzle = puzzle_of_level(context, &drawing->level);
    char *wanted = blocks ? wanted_blocks(&drawing->level) : canonical_form(context, &puzzle);
    puzzle_release(context, &puzzle);
    const Buffer image = draw(drawing);
    const ReadOptions options = {DECLARED_PICTURE, .any_given = "format"};
    const bool was_read = read_text(context, image.bytes, image.size, &options, &puzzle);
    EXPECT(was_read || may_be_refused, "%s, with walls of %g at a pitch of %g, for\n%s",
           context->message, drawing->wall, drawing->pitch, wanted);
    if (was_read) {
        char *got = canonical_form(context, &puzzle);
        EXPECT(!strcmp(got, wanted),
               "with walls of %g at a pitch of %g, and a frame of %g at %g and %g,\n%s\nbecame\n%s",
               drawing->wall, drawing->pitch, drawing->frame, drawing->frame_gaps[0],
               drawing->frame_gaps[1], wanted, got);
        free(got);
    }
    puzzle_release(context, &puzzle);
    free(wanted);
    free(image.bytes);
    return was_read;
}

static Drawing random_drawing(bool blocks, bool smoothed) {
    const int rows = 5 + random_below(&seed, 8);
    Drawing drawing = {.level = make_rooms(rows, 5 + random_below(&seed, 8), 50, 0, &seed)};
    drawing.wall = 1 + random_below(&seed, blocks ? 8 : 4);
    if (smoothed) drawing.wall += (blocks ? 4 : 1) + random_below(&seed, 10) / 10.0;
    drawing.pitch = blocks ? 2 * drawing.wall : 3 * drawing.wall + 2 + random_below(&seed, 10);
    drawing.margin = random_below(&seed, 9) + 2 * smoothed;
    return drawing;
}

static void check_plain_drawings(void) {
    for (int i = 0; i < rounds(300); i++) {
        const bool blocks = i % 2;
        const bool smoothed = i % 4 > 1;
        Drawing drawing = random_drawing(blocks, smoothed);
        drawing.noise = i % 3 * 10;
        drawing.has_specks = !smoothed && drawing.wall >= 4 && !drawing.noise;
        check_drawing(&drawing, blocks, false);
        free(drawing.level.squares);
    }
}

/* A frame at one pitch or half of one lies on a lattice of the maze. */
static void check_framed_drawings(void) {
    int read = 0;
    for (int i = 0; i < rounds(600); i++) {
        const bool blocks = i % 2;
        Drawing drawing = random_drawing(blocks, i % 4 > 1);
        drawing.frame = blocks ? 1 + random_below(&seed, 2) : drawing.wall;
        for (size_t axis = 0; axis < COUNT(drawing.frame_gaps); axis++) {
            const double gaps[] = {drawing.pitch - drawing.wall, drawing.pitch / 2 - drawing.wall,
                                   random_below(&seed, 12)};
            const double gap = gaps[random_below(&seed, COUNT(gaps))];
            drawing.frame_gaps[axis] = gap < 3 ? 3 : gap;
        }
        drawing.margin += (int)drawing.pitch + 16;
        drawing.has_light_walls = i % 3 == 0;
        read += check_drawing(&drawing, blocks, true);
        free(drawing.level.squares);
    }
    EXPECT(4 * read >= 3 * rounds(600), "only %d framed pictures were read", read);
}

int main(void) {
    seed = first_seed();
    check_plain_drawings();
    check_framed_drawings();
    return 0;
}
