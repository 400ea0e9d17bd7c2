#include "support/grids.h"

#include "support/expect.h"

#include <stdbool.h>

uint64_t first_seed(void) {
    const char *seed = getenv("SEED");
    return seed ? strtoull(seed, NULL, 10) : 1;
}

int random_below(uint64_t *seed, int below) { /* SplitMix64 */
    uint64_t z = *seed += 0x9E3779B97F4A7C15U;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9U;
    z = (z ^ z >> 27) * 0x94D049BB133111EBU;
    return (int)(((z ^ z >> 31) >> 32) * (uint64_t)below >> 32);
}

static void carve_maze(char *text, Shape shape, uint64_t *seed) {
    static const int down[4] = {0, 1, 0, -1};
    static const int right[4] = {1, 0, -1, 0};
    int *stack = zeros((size_t)shape.rows * (size_t)shape.cols, sizeof *stack);
    text[0] = '0';
    for (int depth = 1; depth;) {
        const int row = stack[depth - 1] / shape.cols;
        const int col = stack[depth - 1] % shape.cols;
        int ways[4] = {0};
        int count = 0;
        for (int way = 0; way < 4; way++) {
            const int r = row + 2 * down[way];
            const int c = col + 2 * right[way];
            const bool inside = r >= 0 && c >= 0 && r < shape.rows && c < shape.cols;
            if (inside && text[cell_offset(shape, r, c)] == '1') ways[count++] = way;
        }
        if (!count) {
            depth--;
            continue;
        }
        const int way = ways[random_below(seed, count)];
        text[cell_offset(shape, row + down[way], col + right[way])] = '0';
        text[cell_offset(shape, row + 2 * down[way], col + 2 * right[way])] = '0';
        stack[depth++] = (row + 2 * down[way]) * shape.cols + col + 2 * right[way];
    }
    free(stack);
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

static bool starts_as_wall(Shape shape, int row, int col, uint64_t *seed) {
    const int band = row - shape.rows * 3 / 4;
    if (shape.kind == MAZE || (shape.kind == SEALED && band >= 0 && band <= shape.k)) return true;
    if (shape.kind == SERPENTINE) return row % 2 && col != (row & 2 ? 0 : shape.cols - 1);
    if (shape.kind == ROOMS) return row % 8 == 7 || col % 8 == 7;
    return shape.kind != CITY && random_below(seed, 100) < shape.wall_percent;
}

char *make_grid(Shape shape, uint64_t *seed) {
    char *text = zeros(cell_offset(shape, shape.rows, 1), 1);
    char *at = text;
    for (int row = 0; row < shape.rows; row++) {
        for (int col = 0; col < shape.cols; col++)
            *at++ = starts_as_wall(shape, row, col, seed) ? '1' : '0';
        *at++ = '\n';
    }
    if (shape.kind == MAZE) carve_maze(text, shape, seed);
    if (shape.kind == ROOMS) open_doors(text, shape, seed);
    if (shape.kind == CITY) build_blocks(text, shape, seed);
    text[0] = text[cell_offset(shape, shape.rows - 1, shape.cols - 1)] = '0';
    return text;
}

void harden_walls(char *text, int percent, uint64_t *seed) {
    for (; *text; text++) {
        if (*text == '1' && random_below(seed, 100) < percent) *text = 'H';
    }
}
