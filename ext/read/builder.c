#include "read/builder.h"

#include "puzzle/terrain.h"

bool builder_open(Builder *builder, const Source *source, size_t rows, size_t cols,
                  size_t most_cells, Puzzle *puzzle) {
    Context *context = source->context;
    *builder = (Builder){.source = source, .puzzle = puzzle, .width = cols};
    if (!rows || !cols) return context_fail(context, "the grid is empty: it has no rows");
    /* With more cells than that, some row is short, and that is the better message. */
    builder->doomed = (uint64_t)rows * cols > most_cells;
    if (!builder->doomed && !puzzle_check_size(context, (int64_t)rows, (int64_t)cols)) return false;
    builder->walls =
        context_allocate_zeros(context, plane_bytes(builder->doomed ? most_cells : rows * cols));
    puzzle->owned.walls = builder->walls;
    puzzle->grid =
        (Grid){builder->walls, .stride = cols, .rows = (int32_t)rows, .cols = (int32_t)cols};
    return builder->walls;
}

/* Most grids have no hard wall, so their plane is made for the first one. */
static bool add_hard_walls(Builder *builder, uint64_t cells) {
    Puzzle *puzzle = builder->puzzle;
    if (builder->doomed) return true;
    if (!puzzle->grid.hard) {
        puzzle->grid.hard = puzzle->owned.hard =
            context_allocate_zeros(builder->source->context, grid_plane_bytes(&puzzle->grid));
        if (!puzzle->grid.hard) return false;
    }
    plane_append(puzzle->owned.hard, builder->row * builder->width + builder->col, cells);
    return true;
}

bool builder_mark(Builder *builder, CellKind kind) {
    Puzzle *puzzle = builder->puzzle;
    const Cell cell = {(int32_t)builder->row, (int32_t)builder->col};
    assert(kind >= CELL_HARD && (kind != CELL_START || puzzle->start.row == MISSING));
    if (kind == CELL_START) puzzle->start = cell;
    if (kind == CELL_GOAL && !puzzle->goal_count) puzzle_set_goal(puzzle, cell);
    if (builder->col >= builder->width || builder->doomed) return true; /* a row will be refused */
    if (kind == CELL_HARD) return add_hard_walls(builder, 1);
    return kind == CELL_START || same_cell(cell, puzzle->goal) ||
           puzzle_add_goal(builder->source->context, puzzle, cell);
}

bool builder_set_terrain(Builder *builder, uint32_t cost, uint32_t strength) {
    Context *context = builder->source->context;
    const size_t cell = builder->row * builder->width + builder->col;
    if (builder->col >= builder->width || builder->doomed) return true;
    return (cost == 1 || puzzle_set_cost(context, builder->puzzle, cell, cost)) &&
           (strength == 1 || puzzle_set_strength(context, builder->puzzle, cell, strength));
}

void builder_add_known(Builder *builder, Span *row) {
    const Source *source = builder->source;
    const Isa isa = source->context->host->isa;
    while (row->at < row->end && builder->known.sets_of[*row->at] &&
           builder->col < builder->width) {
        size_t count = min_size(min_size(span_size(*row), builder->width - builder->col), WINDOW);
        const size_t readable = (size_t)(source->text.end - row->at);
        const ByteMasks masks = byte_kinds_of(&builder->known, isa, row->at, count, readable);
        /* A branch, so that the next block need not wait for this one's count. */
        const uint64_t unknown = ~masks.in[BYTES_KNOWN] & low_bits(count);
        if (unknown) count = lowest_bit(unknown);
        const uint64_t hard = masks.in[BYTES_HARD] & low_bits(count);
        if ((hard && !add_hard_walls(builder, hard)) || !context_tick(source->context, 16)) return;
        plane_append(builder->walls, builder->row * builder->width + builder->col,
                     masks.in[BYTES_WALL] & low_bits(count));
        builder->col += count;
        row->at += count;
    }
}

bool builder_add_if_known(Builder *builder, uint8_t byte) {
    const uint8_t sets = builder->known.sets_of[byte];
    if (sets >> BYTES_HARD & 1) builder_mark(builder, CELL_HARD);
    if (sets) builder_add(builder, sets >> BYTES_WALL & 1);
    return sets;
}

bool builder_end_row(Builder *builder, const uint8_t *at) {
    assert(builder->row < (size_t)builder->puzzle->grid.rows);
    if (builder->col != builder->width) {
        const Remedy pick_lines = {", or leave out other lines with ", ACTION_SET_OPTIONS,
                                   .settings = {{.name = "skip"}, {.name = "rows"}}};
        if (builder->can_skip) context_advise(builder->source->context, &pick_lines);
        return source_fail(builder->source, at,
                           "row %lu has %lu cell%s, but row 1 has %lu; make all rows equally long",
                           (unsigned long)builder->row + 1, (unsigned long)builder->col,
                           builder->col == 1 ? "" : "s", (unsigned long)builder->width);
    }
    builder->row++;
    builder->col = 0;
    return true;
}
