/* Puzzle -> packed bytes. Every bit follows from the puzzle, so equal puzzles give equal bytes. */
#include "write/write.h"

#include "base/span.h"
#include "puzzle/packing.h"

static void put_field(uint8_t *packed, PackedField field, uint64_t value) {
    for (size_t i = 0; i < field.bytes; i++) packed[field.offset + i] = (uint8_t)(value >> 8 * i);
}

/* Copies a plane without the bits between its rows. */
static void put_plane(Context *context, const Grid *grid, const uint8_t *from, uint8_t *to) {
    for (Cell cell = {0, 0}; cell.row < grid->rows; cell.row++) {
        for (cell.col = 0; cell.col < grid->cols; cell.col += WINDOW) {
            const uint64_t bits = plane_load(from, grid_bit(grid, cell));
            const size_t count = (size_t)min_int(grid->cols - cell.col, WINDOW);
            plane_append(to, grid_index(grid, cell), bits & low_bits(count));
            if (!context_tick(context, 8)) return;
        }
    }
}

bool write_packed(Context *context, const Puzzle *puzzle, Buffer *bytes) {
    const Grid *grid = &puzzle->grid;
    const size_t goals = puzzle->goal_count;
    const size_t cells = grid_cells(grid);
    const size_t planes = grid->hard ? 2 : 1;
    const size_t size = packed_size(goals, cells, planes);
    uint8_t *packed = buffer_room(context, bytes, size);
    if (!packed || !context_fill(context, packed, 0, size)) return false;
    bytes->size += size;

    const Span magic = span_of_string(PACKED_MAGIC);
    memcpy(packed, magic.at, span_size(magic));
    put_field(packed, PACKED_VERSION_FIELD, PACKED_VERSION);
    put_field(packed, PACKED_MOVES, puzzle->rules.moves);
    put_field(packed, PACKED_PLANES, planes);
    put_field(packed, PACKED_ROWS, (uint64_t)grid->rows);
    put_field(packed, PACKED_COLS, (uint64_t)grid->cols);
    put_field(packed, PACKED_K, (uint64_t)puzzle->rules.k);
    put_field(packed, PACKED_START,
              puzzle->start.row == MISSING ? UINT64_MAX : grid_index(grid, puzzle->start));
    put_field(packed, PACKED_GOAL_COUNT, goals);
    size_t index = 0;
    for (Cell goal = puzzle->goal; goal.row != MISSING;
         goal = puzzle_next_goal(context, puzzle, goal)) {
        put_field(packed, packed_goal(index++), grid_index(grid, goal));
    }
    put_plane(context, grid, grid->walls, packed + packed_plane_offset(goals, cells, 0));
    if (grid->hard)
        put_plane(context, grid, grid->hard, packed + packed_plane_offset(goals, cells, 1));
    return context_ok(context);
}
