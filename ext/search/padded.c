#include "search/padded.h"

#include "search/lanes.h"

#include <string.h>

/* A row is written a word at a time, so it may run over by this many numbers. */
enum { PADDED_OVERRUN = 8 };

void *padded_allocate(Context *context, const Grid *grid, size_t bytes) {
    return context_allocate(context, (padded_size(grid) + PADDED_OVERRUN) * bytes);
}

/* A word of the array holds eight cells, or four. For each pattern of so many bits, this makes the
 * word that has `code` where a bit is set, and 0 elsewhere. */
SPECIALIZED void make_words(uint64_t words[256], uint32_t code, size_t bytes) {
    words[0] = 0;
    for (size_t cell = 0; cell < 8 / bytes; cell++) {
        union {
            uint64_t word;
            uint16_t lanes[4];
        } one = {0};
        lane_store(one.lanes, cell, bytes, code);
        for (size_t i = 0; i < (size_t)1 << cell; i++)
            words[i + ((size_t)1 << cell)] = words[i] | one.word;
    }
}

/* A word is `open`, changed by XOR where there are walls, and again where they are hard. */
typedef struct {
    uint64_t open, walls[256], hard[256];
} Words;

SPECIALIZED void fill_window(const Words *words, uint64_t walls, uint64_t hard, size_t count,
                             uint8_t *to, size_t bytes) {
    const size_t pattern = bytes == 1 ? 0xFF : 0xF;
    const uint64_t open = words->open;
#pragma GCC unroll 14
    for (size_t done = 0; done < count; done += 8 / bytes) {
        const uint64_t word = open ^ words->walls[walls >> done & pattern] ^
                              (hard ? words->hard[hard >> done & pattern] : 0);
        memcpy(to + done * bytes, &word, sizeof word);
    }
}

SPECIALIZED void fill_rows(Context *context, Grid grid, int32_t from_row, int32_t to_row,
                           CellCodes codes, uint8_t *to, size_t bytes) {
    Words words;
    words.open = codes.open * (bytes == 1 ? EACH_BYTE : 0x0001000100010001U);
    make_words(words.walls, codes.open ^ codes.wall, bytes);
    if (grid.hard) make_words(words.hard, codes.wall ^ codes.closed, bytes);
    for (int32_t row = from_row; row < to_row; row++) {
        size_t bit = grid_bit(&grid, (Cell){row, 0});
        for (size_t left = (size_t)grid.cols; left; bit += WINDOW) {
            const size_t count = min_size(left, WINDOW);
            const uint64_t walls = plane_load(grid.walls, bit);
            if (count == WINDOW && !grid.hard) {
                fill_window(&words, walls, 0, WINDOW, to, bytes);
            } else {
                fill_window(&words, walls, grid.hard ? plane_load(grid.hard, bit) : 0, count, to,
                            bytes);
            }
            to += count * bytes;
            left -= count;
            if (!context_tick(context, 16)) return;
        }
        lane_store(to, 0, bytes, codes.closed);
        to += bytes;
    }
}

bool padded_fill(Context *context, const Grid *grid, CellCodes codes, void *array, size_t bytes) {
    assert(bytes == 1 ? codes.closed <= UINT8_MAX : codes.closed % 0x101 == 0);
    const size_t row_bytes = padded_stride(grid) * bytes;
    uint8_t *const first_row = (uint8_t *)array + row_bytes + bytes;
    if (bytes == 1) fill_rows(context, *grid, 0, grid->rows, codes, first_row, 1);
    if (bytes == 2) fill_rows(context, *grid, 0, grid->rows, codes, first_row, 2);
    context_fill(context, array, (uint8_t)codes.closed, row_bytes + bytes);
    return context_fill(context, first_row + (size_t)grid->rows * row_bytes, (uint8_t)codes.closed,
                        row_bytes);
}

bool padded_refill(Context *context, const Grid *grid, CellCodes codes, uint8_t *array,
                   int32_t from_row, int32_t to_row) {
    const size_t stride = padded_stride(grid);
    uint8_t *const after = array + ((size_t)to_row + 1) * stride + 1;
    const uint64_t overrun = load_word(after);
    fill_rows(context, *grid, from_row, to_row, codes, array + ((size_t)from_row + 1) * stride + 1,
              1);
    store_word(after, overrun);
    return context_ok(context);
}

uint8_t *padded_goals(Context *context, const Puzzle *puzzle) {
    uint8_t *goals = context_allocate_zeros(context, plane_bytes(padded_size(&puzzle->grid)));
    for (Cell goal = puzzle->goal; goals && goal.row != MISSING;
         goal = puzzle_next_goal(context, puzzle, goal)) {
        set_bit(goals, padded_index(&puzzle->grid, goal));
    }
    return goals;
}
