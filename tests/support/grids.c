#include "support/grids.h"

#include "support/context.h"
#include "support/expect.h"
#include "write/generate.h"

#include <string.h>

uint64_t first_seed(void) {
    const char *seed = getenv("SEED");
    return seed ? strtoull(seed, NULL, 10) : 1;
}

int random_below(uint64_t *seed, int below) {
    return (int)((scramble(*seed += GOLDEN_RATIO) >> 32) * (uint64_t)below >> 32);
}

int rounds(int usual) {
    const char *share = getenv("SHARE");
    return share ? (usual - 1) / (int)strtol(share, NULL, 10) + 1 : usual;
}

bool grid_kind_takes_percent(GridKind kind) {
    return kind <= SEALED || kind == CAVES || kind >= HARD;
}

/* What wallbreak_maze gives for a maze, and wallbreak_random for any other kind, with a NUL after.
 */
static char *generate(Shape shape, uint64_t *seed) {
    Context *context = fresh_context(ISA_PORTABLE);
    const uint32_t chance =
        grid_kind_takes_percent(shape.kind) ? (uint32_t)shape.amount * ONE_PERCENT : 0;
    Buffer text = {0};
    if (shape.kind == MAZE) {
        generate_maze(context, shape.rows, shape.cols, *seed += GOLDEN_RATIO, &text);
    } else {
        generate_random(context, shape.rows, shape.cols, chance, *seed += GOLDEN_RATIO, &text);
    }
    EXPECT(buffer_append(context, &text, "", 1), "out of memory");
    return text.bytes;
}

static void open_doors(char *text, Shape shape, uint64_t *seed) {
    for (int row = 0; row + 8 <= shape.rows; row += 8) {
        for (int col = 0; col + 8 <= shape.cols; col += 8) {
            if (random_below(seed, 5))
                text[cell_offset(shape, row + 7, col + random_below(seed, 7))] = '0';
            if (random_below(seed, 5))
                text[cell_offset(shape, row + random_below(seed, 7), col + 7)] = '0';
        }
    }
}

static void build_blocks(char *text, Shape shape, uint64_t *seed) {
    for (int i = shape.rows * shape.cols / 4000; i > 0; i--) {
        const int top = random_below(seed, shape.rows);
        const int left = random_below(seed, shape.cols);
        const int bottom = top + 8 + random_below(seed, 60);
        const int end = left + 8 + random_below(seed, 60);
        for (int row = top; row < bottom && row < shape.rows; row++) {
            for (int col = left; col < end && col < shape.cols; col++) {
                text[cell_offset(shape, row, col)] = '1';
            }
        }
    }
}

static void open_loops(char *text, Shape shape, uint64_t *seed) {
    for (int row = 0; row < shape.rows; row++) {
        for (int col = 1 - row % 2; col < shape.cols; col += 2) {
            if (random_below(seed, 100) < shape.amount) text[cell_offset(shape, row, col)] = '0';
        }
    }
}

/* Stretches a smaller maze, whose even rows and columns are doubled. */
static void carve_wide_maze(char *text, Shape shape, uint64_t *seed) {
    const Shape small = {MAZE, (shape.rows - 1) / 3 * 2 + 1, (shape.cols - 1) / 3 * 2 + 1, 0, 0};
    char *maze = generate(small, seed);
    for (int row = 0; row < shape.rows; row++) {
        for (int col = 0; col < shape.cols; col++) {
            const int r = row / 3 * 2 + (row % 3 == 2);
            const int c = col / 3 * 2 + (col % 3 == 2);
            if (r < small.rows && c < small.cols)
                text[cell_offset(shape, row, col)] = maze[cell_offset(small, r, c)];
        }
    }
    free(maze);
}

/* A cell becomes a wall if most of its block of 3 by 3 is. */
static void smooth(char *text, Shape shape) {
    const size_t size = cell_offset(shape, shape.rows, 0);
    char *before = memcpy(zeros(size, 1), text, size);
    for (int row = 1; row + 1 < shape.rows; row++) {
        for (int col = 1; col + 1 < shape.cols; col++) {
            int walls = 0;
            for (int i = 0; i < 9; i++)
                walls += before[cell_offset(shape, row + i / 3 - 1, col + i % 3 - 1)] == '1';
            text[cell_offset(shape, row, col)] = walls >= 5 ? '1' : '0';
        }
    }
    free(before);
}

static int least(int a, int b) { return a < b ? a : b; }

/* In a spiral, each ring is opened just below its top left corner, and the corridor outside it is
 * closed just above there. */
static bool is_ring_wall(Shape shape, int row, int col) {
    const int ring = least(least(row, shape.rows - 1 - row), least(col, shape.cols - 1 - col));
    if (shape.kind == SPIRAL) return ring % 2 != (row == ring + 1 && col == ring);
    const int period = shape.amount + 2;
    const bool gap = col == shape.cols / 2 && (row < shape.rows / 2) == ring / period % 2;
    return ring % period >= 2 && !gap;
}

/* Bands of wall at this period, whose gaps are at one end and the other in turn. */
static bool is_band_wall(int along, int period, int thickness, bool at_first_end,
                         bool at_last_end) {
    return along % period >= period - thickness &&
           !(along / period % 2 ? at_first_end : at_last_end);
}

/* The walls that follow from a cell's place alone. */
static bool is_fixed_wall(Shape shape, int row, int col) {
    const int band = row - shape.rows * 3 / 4;
    const int amount = shape.amount;
    switch (shape.kind) {
    case WIDE_MAZE: return true;
    case SEALED: return band >= 0 && band <= shape.k;
    case ROOMS: return row % 8 == 7 || col % 8 == 7;
    case SPIRAL:
    case RINGS: return is_ring_wall(shape, row, col);
    case SERPENTINE: return is_band_wall(row, amount + 2, amount + 1, !col, col == shape.cols - 1);
    case COMB: return is_band_wall(col, amount + 1, 1, row < amount, row >= shape.rows - amount);
    case DIAGONALS:
        return is_band_wall(row + col, amount + 3, amount, !col || row == shape.rows - 1,
                            !row || col == shape.cols - 1);
    case TRIANGLE: return row + col >= shape.cols;
    default: return false;
    }
}

static bool has_middle_goal(Shape shape) { return shape.kind == SPIRAL || shape.kind == RINGS; }
int goal_row(Shape shape) { return has_middle_goal(shape) ? shape.rows / 2 : shape.rows - 1; }
int goal_col(Shape shape) { return has_middle_goal(shape) ? shape.cols / 2 : shape.cols - 1; }

char *make_grid(Shape shape, uint64_t *seed) {
    char *text = generate(shape, seed);
    for (int row = 0; row < shape.rows; row++) {
        for (int col = 0; col < shape.cols; col++) {
            if (is_fixed_wall(shape, row, col)) text[cell_offset(shape, row, col)] = '1';
            if (shape.kind == PILLARS && row & col & 1) text[cell_offset(shape, row, col)] = 'H';
        }
    }
    if (shape.kind == MAZE && shape.amount) open_loops(text, shape, seed);
    if (shape.kind == WIDE_MAZE) carve_wide_maze(text, shape, seed);
    if (shape.kind == ROOMS) open_doors(text, shape, seed);
    if (shape.kind == CITY) build_blocks(text, shape, seed);
    if (shape.kind == HARD) harden_walls(text, 20, seed);
    for (int i = 0; shape.kind == CAVES && i < 4; i++) smooth(text, shape);
    text[0] = text[cell_offset(shape, shape.rows - 1, shape.cols - 1)] = '0';
    text[cell_offset(shape, goal_row(shape), goal_col(shape))] = '0';
    return text;
}

void harden_walls(char *text, int percent, uint64_t *seed) {
    for (; *text; text++) {
        if (*text == '1' && random_below(seed, 100) < percent) *text = 'H';
    }
}

static bool is_wall_in_art(Shape shape, const char *grid, int row, int col) {
    const bool border = !row || !col || row + 1 == shape.rows || col + 1 == shape.cols;
    return border || (!(row & col & 1) && grid[cell_offset(shape, row, col)] != '0');
}

char *line_art_of(Shape shape, const char *grid) {
    char *art = zeros(cell_offset(shape, shape.rows, 1), 1);
    char *at = art;
    for (int row = 0; row < shape.rows; row++, *at++ = '\n') {
        for (int col = 0; col < shape.cols; col++)
            *at++ =
                (is_wall_in_art(shape, grid, row, col) ? "+-| " : "+   ")[row % 2 * 2 + col % 2];
    }
    return art;
}

char *picture_of(Shape shape, const char *grid, int room_pixels) {
    const int pitch = room_pixels + 1;
    const int width = shape.cols / 2 * pitch + 1;
    const int height = shape.rows / 2 * pitch + 1;
    char *picture = zeros((size_t)width * (size_t)height + 32, 1);
    char *at = picture + snprintf(picture, 32, "P1 %d %d\n", width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const bool post = y % pitch == 0 && x % pitch == 0;
            *at++ = "01"[post || is_wall_in_art(shape, grid, y / pitch * 2 + (y % pitch > 0),
                                                x / pitch * 2 + (x % pitch > 0))];
        }
    }
    return picture;
}
