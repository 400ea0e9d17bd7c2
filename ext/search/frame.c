#include "search/frame.h"

#include "search/lanes.h"

/* A row is written a window at a time, so the last one may run over by this many numbers. */
enum { FRAME_OVERRUN = 8 };

void *frame_allocate(Context *context, const Grid *grid, size_t bytes) {
    return context_allocate(context, (frame_size(grid) + FRAME_OVERRUN) * bytes);
}

/* Puts each of the low 7 bits into a byte of its own, or each of the low 4 into two bytes. The
 * product is a sum of shifted copies that do not overlap. */
SPECIALIZED uint64_t spread_bits(uint64_t bits, size_t bytes) {
    return bytes == 1 ? (bits & 0x7F) * 0x0002040810204081U & EACH_BYTE
                      : (bits & 0xF) * 0x0000200040008001U & 0x0001000100010001U;
}

SPECIALIZED void fill_window(uint64_t walls, uint64_t hard, size_t count, CellCodes codes,
                             uint8_t *to, size_t bytes) {
    const size_t cells_per_word = bytes == 1 ? 7 : 4;
    const uint64_t all_open = codes.open * (bytes == 1 ? EACH_BYTE : 0x0001000100010001U);
    for (size_t done = 0; done < count; done += cells_per_word) {
        const uint64_t word = all_open ^
                              spread_bits(walls >> done, bytes) * (codes.open ^ codes.wall) ^
                              spread_bits(hard >> done, bytes) * (codes.wall ^ codes.closed);
        for (size_t i = 0; i < 8 / bytes; i++) {
            lane_store(to + done * bytes, i, bytes, (uint32_t)(word >> 8 * bytes * i));
        }
    }
}

SPECIALIZED void fill_rows(Context *context, Grid grid, CellCodes codes, uint8_t *to,
                           size_t bytes) {
    for (int32_t row = 0; row < grid.rows; row++) {
        for (int32_t col = 0; col < grid.cols; col += WINDOW) {
            const uint64_t walls = grid_wall_window(&grid, row, col);
            const uint64_t hard = grid_hard_window(&grid, row, col);
            const size_t count = (size_t)min_int(grid.cols - col, WINDOW);
            if (count == WINDOW && !hard) {
                fill_window(walls, 0, WINDOW, codes, to, bytes);
            } else {
                fill_window(walls, hard, count, codes, to, bytes);
            }
            to += count * bytes;
            if (!context_tick(context, 16)) return;
        }
        lane_store(to, 0, bytes, codes.closed);
        to += bytes;
    }
}

bool frame_fill(Context *context, const Grid *grid, CellCodes codes, void *array, size_t bytes) {
    assert(bytes == 1 ? codes.closed <= UINT8_MAX : codes.closed % 0x101 == 0);
    const size_t row_bytes = frame_stride(grid) * bytes;
    uint8_t *const first_row = (uint8_t *)array + row_bytes + bytes;
    if (bytes == 1) fill_rows(context, *grid, codes, first_row, 1);
    if (bytes == 2) fill_rows(context, *grid, codes, first_row, 2);
    context_fill(context, array, (uint8_t)codes.closed, row_bytes + bytes);
    return context_fill(context, first_row + (size_t)grid->rows * row_bytes, (uint8_t)codes.closed,
                        row_bytes);
}
