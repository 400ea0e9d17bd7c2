/* Puzzle -> packed bytes. Every bit follows from the puzzle, so equal puzzles give equal bytes. */
#include "write/write.h"

#include "base/span.h"
#include "puzzle/packing.h"

static_assert(EVERY_RULE == 0xFF, "give the new rule a place in a new version of the format");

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

/* A hard wall has the cost 1 and no strength, whatever a legend or a layer gave it. */
static uint32_t stored_cost(const Grid *grid, Cell cell) {
    return grid_is_hard(grid, cell) ? 1 : grid_cost(grid, cell);
}

static uint32_t stored_strength(const Grid *grid, Cell cell) {
    return grid_is_hard(grid, cell) ? 0 : grid_strength(grid, cell);
}

typedef uint32_t AmountOf(const Grid *grid, Cell cell);

/* The bytes that each of these amounts takes: none if none is over 1. */
SPECIALIZED size_t bytes_for(Context *context, const Grid *grid, AmountOf *amount_of) {
    uint32_t bits = 0;
    for (Cell cell = {0, 0}; cell.row < grid->rows && context_ok(context); cell.row++) {
        for (cell.col = 0; cell.col < grid->cols && context_tick(context, 2); cell.col++)
            bits |= amount_of(grid, cell);
    }
    return (size_t)(bits > 1) + (bits > UINT8_MAX);
}

SPECIALIZED void put_amounts(Context *context, const Grid *grid, AmountOf *amount_of,
                             uint8_t *packed, PackedField field) {
    for (Cell cell = {0, 0}; field.bytes && cell.row < grid->rows && context_ok(context);
         cell.row++) {
        for (cell.col = 0; cell.col < grid->cols && context_tick(context, 2); cell.col++) {
            put_field(packed, field, amount_of(grid, cell));
            field.offset += field.bytes;
        }
    }
}

/* Without hard walls, the costs are stored as they are, in loops that a compiler turns into vector
 * ones. */
enum { COST_RUN = 1 << 16 };

static size_t bytes_for_costs(Context *context, const Grid *grid) {
    if (grid->hard) return bytes_for(context, grid, stored_cost);
    const Grid own = *grid;
    uint32_t bits = 0;
    for (size_t from = 0; from < grid_cells(grid) && context_tick(context, COST_RUN);
         from += COST_RUN) {
        const size_t to = min_size(from + COST_RUN, grid_cells(grid));
        for (size_t i = from; i < to; i++) bits |= grid_cost_at(&own, i);
    }
    return (size_t)(bits > 1) + (bits > UINT8_MAX);
}

static void put_costs(Context *context, const Grid *grid, uint8_t *packed, PackedField field) {
    if (grid->hard) {
        put_amounts(context, grid, stored_cost, packed, field);
    } else if (field.bytes == grid->cost_bytes) {
        context_copy(context, packed + field.offset, grid->costs, field.bytes * grid_cells(grid));
    } else if (field.bytes) {
        const uint8_t *const costs = grid->costs;
        for (size_t from = 0; from < grid_cells(grid) && context_tick(context, COST_RUN);
             from += COST_RUN) {
            const size_t to = min_size(from + COST_RUN, grid_cells(grid));
            for (size_t i = from; i < to; i++) packed[field.offset + i] = costs[2 * i];
        }
    }
}

bool write_packed(Context *context, const Puzzle *puzzle, Buffer *bytes) {
    const Grid *grid = &puzzle->grid;
    PackedLayout layout = {PACKED_PLAIN,
                           puzzle->goal_count,
                           grid_cells(grid),
                           grid->hard || grid->hard_sides ? 2 : 1,
                           grid->costs ? bytes_for_costs(context, grid) : 0,
                           grid->strengths ? bytes_for(context, grid, stored_strength) : 0};
    layout.version = grid->sides ? PACKED_ROOMS : packed_version_for(layout, puzzle->rules);
    const size_t size = packed_size(layout);
    uint8_t *packed = buffer_room(context, bytes, size);
    if (!packed || !context_fill(context, packed, 0, size)) return false;
    bytes->size += size;

    const Span magic = span_of_string(PACKED_MAGIC);
    memcpy(packed, magic.at, span_size(magic));
    put_field(packed, PACKED_VERSION_FIELD, layout.version);
    put_field(packed, PACKED_MOVES, puzzle->rules.moves);
    put_field(packed, PACKED_PLANES, layout.planes);
    put_field(packed, PACKED_ROWS, (uint64_t)grid->rows);
    put_field(packed, PACKED_COLS, (uint64_t)grid->cols);
    put_field(packed, PACKED_K, (uint64_t)puzzle->rules.k);
    put_field(packed, PACKED_START,
              puzzle->start.row == MISSING ? UINT64_MAX : grid_index(grid, puzzle->start));
    put_field(packed, PACKED_GOAL_COUNT, layout.goals);
    if (layout.version == PACKED_TERRAIN) {
        put_field(packed, PACKED_OCTILE, puzzle->rules.octile);
        put_field(packed, PACKED_CORNERS, (uint64_t)rules_corners(puzzle->rules));
        put_field(packed, PACKED_COST_BYTES, layout.cost_bytes);
        put_field(packed, PACKED_STRENGTH_BYTES, layout.strength_bytes);
    }
    size_t index = 0;
    for (Cell goal = puzzle->goal; goal.row != MISSING;
         goal = puzzle_next_goal(context, puzzle, goal)) {
        put_field(packed, packed_goal(layout, index++), grid_index(grid, goal));
    }
    for (size_t plane = 0; plane < layout.planes; plane++) {
        uint8_t *const to = packed + packed_plane_offset(layout, plane);
        if (grid->sides) {
            context_copy(context, to, plane ? grid->hard_sides : grid->sides,
                         (grid_side_count(grid) + 7) / 8);
        } else {
            put_plane(context, grid, plane ? grid->hard : grid->walls, to);
        }
    }
    put_costs(context, grid, packed, (PackedField){packed_costs_offset(layout), layout.cost_bytes});
    put_amounts(context, grid, stored_strength, packed,
                (PackedField){packed_strengths_offset(layout), layout.strength_bytes});
    return context_ok(context);
}
