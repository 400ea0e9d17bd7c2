#include "read/builder.h"

#include "puzzle/terrain.h"

bool builder_open(Builder *builder, const Source *source, size_t rows, size_t cols,
                  size_t most_cells, Puzzle *puzzle) {
    Context *context = source->context;
    builder->source = source;
    builder->puzzle = puzzle;
    builder->next = 0;
    builder->width = builder->stop = cols;
    builder->known = builder->walls = builder->hard = (ByteSet){{{0}}};
    builder->has_hard_bytes = builder->has_terrain_bytes = false;
    if (!rows || !cols) return context_fail(context, "the grid is empty: it has no rows");
    /* With more rows than that, some row is short, and that is the better message. */
    rows = min_size(rows - 1, most_cells / cols) + 1;
    if (!puzzle_check_size(context, (int64_t)rows, (int64_t)cols)) return false;
    puzzle->owned.walls = context_allocate_zeros(context, plane_bytes(rows * cols));
    puzzle->grid =
        (Grid){puzzle->owned.walls, .stride = cols, .rows = (int32_t)rows, .cols = (int32_t)cols};
    return puzzle->owned.walls;
}

Cell builder_place(const Builder *builder) {
    const size_t row = min_size(builder->next, builder->stop - 1) / builder->width;
    return (Cell){(int32_t)row,
                  (int32_t)min_size(builder->next - row * builder->width, INT32_MAX - 1)};
}

/* Most grids have no hard wall, so their plane is made for the first one. */
static bool append_walls(Builder *builder, uint64_t walls, uint64_t hard, size_t count) {
    Puzzle *puzzle = builder->puzzle;
    if (hard && !puzzle->grid.hard) {
        puzzle->grid.hard = puzzle->owned.hard =
            context_allocate_zeros(builder->source->context, grid_plane_bytes(&puzzle->grid));
        if (!puzzle->grid.hard) return false;
    }
    if (hard) plane_append(puzzle->owned.hard, builder->next, hard);
    plane_append(puzzle->owned.walls, builder->next, walls);
    builder->next += count;
    return context_tick(builder->source->context, 16 + count);
}

static void store_terrain(Builder *builder, const Meaning *cells, size_t count, Meaning any) {
    Context *context = builder->source->context;
    Puzzle *puzzle = builder->puzzle;
    if (any.cost > 1 && puzzle_own_costs(context, puzzle)) {
        uint8_t *const costs = puzzle->owned.costs + 2 * builder->next;
        for (size_t i = 0; i < count; i++) store_cost(costs, i, cells[i].cost);
    }
    if (any.strength > 1 && puzzle_own_strengths(context, puzzle)) {
        uint8_t *const strengths = puzzle->owned.strengths + builder->next;
        for (size_t i = 0; i < count; i++) strengths[i] = cells[i].strength;
    }
}

bool builder_add_many(Builder *builder, const Meaning *cells, size_t count) {
    assert(count <= builder_room(builder));
    /* The cells are joined as words, which a compiler does with vector instructions. */
    uint32_t joined = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t word = 0;
        memcpy(&word, &cells[i], sizeof word);
        joined |= word;
    }
    Meaning any;
    memcpy(&any, &joined, sizeof any);
    uint64_t breakable = 0;
    uint64_t hard = 0;
    for (size_t i = count; any.kind & CELL_WALL && i--;)
        breakable = 2 * breakable + (cells[i].kind & CELL_WALL);
    for (size_t i = count; any.kind & CELL_HARD && i--;)
        hard = 2 * hard + cells[i].kind / CELL_HARD;
    if (has_terrain(any)) store_terrain(builder, cells, count, any);
    return append_walls(builder, breakable | hard, hard, count);
}

bool builder_add(Builder *builder, Meaning cell) {
    Puzzle *puzzle = builder->puzzle;
    if (!builder_room(builder)) {
        builder->next++;
        return true;
    }
    if (cell.kind == CELL_START) puzzle->start = builder_place(builder);
    if (cell.kind == CELL_GOAL)
        puzzle_add_goal(builder->source->context, puzzle, builder_place(builder));
    if (has_terrain(cell)) store_terrain(builder, &cell, 1, cell);
    return append_walls(builder, cell.kind == CELL_WALL || cell.kind == CELL_HARD,
                        cell.kind == CELL_HARD, 1);
}

void builder_learn(Builder *builder, uint8_t byte, Meaning meaning) {
    assert(meaning.kind <= CELL_HARD);
    byte_set_add(&builder->known, byte);
    if (meaning.kind != CELL_OPEN) byte_set_add(&builder->walls, byte);
    if (meaning.kind == CELL_HARD) byte_set_add(&builder->hard, byte);
    builder->has_hard_bytes |= meaning.kind == CELL_HARD;
    builder->has_terrain_bytes |= has_terrain(meaning);
    builder->of_byte[byte] = meaning;
}

void builder_add_known(Builder *builder, Span *row) {
    const Isa isa = builder->source->context->host->isa;
    for (bool ok = true; ok && row->at < row->end && builder_room(builder) &&
                         byte_set_has(&builder->known, *row->at);) {
        const Span text = {row->at, builder->source->text.end};
        size_t count = min_size(min_size(span_size(*row), builder_room(builder)), WINDOW);
        /* A branch, so that the next window need not wait for this one's count. */
        const uint64_t unknown =
            ~byte_set_mask(&builder->known, isa, text, count) & low_bits(count);
        if (unknown) count = lowest_bit(unknown);
        row->at += count;
        if (builder->has_terrain_bytes) {
            Meaning cells[WINDOW];
            for (size_t i = 0; i < count; i++) cells[i] = builder->of_byte[text.at[i]];
            ok = builder_add_many(builder, cells, count);
        } else {
            ok = append_walls(
                builder, byte_set_mask(&builder->walls, isa, text, count),
                builder->has_hard_bytes ? byte_set_mask(&builder->hard, isa, text, count) : 0,
                count);
        }
    }
}

bool builder_end_row(Builder *builder, const uint8_t *at) {
    if (builder->next != builder->stop) {
        const size_t cells = builder->next + builder->width - builder->stop;
        const Remedy pick_lines = {", or leave out other lines with ", ACTION_SET_OPTIONS,
                                   .settings = {{.name = "skip"}, {.name = "rows"}}};
        if (builder->source->options->format) context_advise(builder->source->context, &pick_lines);
        return source_fail(builder->source, at,
                           "row %lu has %lu cell%s, but row 1 has %lu; make all rows equally long",
                           (unsigned long)(builder->stop / builder->width), (unsigned long)cells,
                           cells == 1 ? "" : "s", (unsigned long)builder->width);
    }
    builder->stop += builder->width;
    return true;
}
