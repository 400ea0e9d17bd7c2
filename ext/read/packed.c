/* Accepts exactly the bytes that write/packed.c can write. The cells are searched where they
 * lie. */
#include "read/packed.h"

#include "puzzle/packing.h"
#include "read/packed_terrain.h"

bool packed_has_magic(Span bytes) { return span_take(&bytes, PACKED_MAGIC); }

static uint64_t get_field(Span bytes, PackedField field) {
    assert(field.offset + field.bytes <= span_size(bytes));
    uint64_t value = 0;
    for (size_t i = field.bytes; i > 0; i--) value = value << 8 | bytes.at[field.offset + i - 1];
    return value;
}

bool packed_has_only_walls(Span bytes) {
    return packed_has_magic(bytes) && span_size(bytes) >= packed_header_bytes(PACKED_PLAIN) &&
           get_field(bytes, PACKED_VERSION_FIELD) == PACKED_PLAIN &&
           get_field(bytes, PACKED_PLANES) == 1;
}

static bool refuse_damage(Context *context, const char *fault) {
    return context_fail(context, "the packed puzzle is damaged: %s; pack it again from its source",
                        fault);
}

static bool refuse_size(Context *context, Span bytes, size_t needed) {
    context_advise(context,
                   &(Remedy){", so store it whole, as a BLOB", .action = ACTION_CHANGE_PROGRAM});
    return context_fail(context, "the packed puzzle has %lu bytes where it should have %lu; %s",
                        (unsigned long)span_size(bytes), (unsigned long)needed,
                        span_size(bytes) < needed ? "it is cut short" : "something follows it");
}

static bool read_rules(Context *context, Span bytes, size_t version, Rules *rules) {
    const uint64_t k = get_field(bytes, PACKED_K);
    if (k > INT64_MAX && k != UINT64_MAX) return refuse_damage(context, "its k is negative");
    rules->k = k == UINT64_MAX ? MISSING : (int64_t)k;
    rules->moves = (Move)get_field(bytes, PACKED_MOVES);
    if (rules->moves != FOUR_MOVES && rules->moves != EIGHT_MOVES)
        return refuse_damage(context, "it has neither 4 moves nor 8");
    if (version == PACKED_ROOMS && rules->moves != FOUR_MOVES)
        return refuse_damage(context, "it has thin walls and 8 moves");
    if (version != PACKED_TERRAIN) return true;
    const uint64_t octile = get_field(bytes, PACKED_OCTILE);
    const uint64_t corners = get_field(bytes, PACKED_CORNERS);
    rules->octile = octile;
    rules->open_corners = (uint8_t)(2 - corners);
    return (rules->moves == EIGHT_MOVES ? octile <= 1 && corners <= 2 : !octile && corners == 2) ||
           refuse_damage(context, "its rules for diagonal moves are unknown");
}

/* Every hard wall is a wall too, and a plane of them is not empty. */
static bool check_hard_plane(Context *context, const uint8_t *walls, const uint8_t *hard) {
    enum { RUN = 1 << 16 };
    const size_t size = (size_t)(hard - walls);
    uint8_t any = 0;
    uint8_t open = 0;
    for (size_t done = 0; done < size && context_tick(context, RUN / 16); done += RUN) {
        const size_t end = min_size(size, done + RUN);
        for (size_t i = done; i < end; i++) {
            any |= hard[i];
            open |= hard[i] & (uint8_t)~walls[i];
        }
    }
    return (any && !open) || refuse_damage(context, "its two planes disagree");
}

static bool read_layout(Context *context, Span bytes, Rules rules, PackedLayout *layout) {
    const uint64_t rows = get_field(bytes, PACKED_ROWS);
    const uint64_t cols = get_field(bytes, PACKED_COLS);
    if (!rows || !cols) return refuse_damage(context, "it has no cells");
    if (!puzzle_check_size(context, (int64_t)rows, (int64_t)cols)) return false;
    layout->cells = (size_t)(rows * cols);
    layout->planes = (size_t)get_field(bytes, PACKED_PLANES);
    layout->goals = (size_t)get_field(bytes, PACKED_GOAL_COUNT);
    if (layout->version == PACKED_TERRAIN) {
        layout->cost_bytes = (size_t)get_field(bytes, PACKED_COST_BYTES);
        layout->strength_bytes = (size_t)get_field(bytes, PACKED_STRENGTH_BYTES);
    }
    if (layout->planes != 1 && layout->planes != 2)
        return refuse_damage(context, "it has neither 1 plane nor 2");
    if (layout->goals > layout->cells)
        return refuse_damage(context, "it has more goals than cells");
    if (layout->cost_bytes > 2 || layout->strength_bytes > 1 ||
        (layout->version != PACKED_ROOMS && layout->version != packed_version_for(*layout, rules)))
        return refuse_damage(context, "its terrain does not suit its version");
    return span_size(bytes) == packed_size(*layout) ||
           refuse_size(context, bytes, packed_size(*layout));
}

/* The grid's two planes turn out to be those of its sides. */
static bool read_sides(Context *context, Puzzle *puzzle) {
    Grid *grid = &puzzle->grid;
    grid->sides = grid->walls;
    grid->hard_sides = grid->hard;
    grid->hard = NULL;
    grid->walls = puzzle->owned.walls = context_allocate_zeros(context, grid_plane_bytes(grid));
    const size_t per_row = SIDES_PER_ROOM * grid->stride;
    const size_t end = grid_side_count(grid);
    bool in_border = false;
    for (size_t side = per_row - 1; side < end && context_tick(context, 2); side += per_row)
        in_border |= bit_is_set(grid->sides, side);
    for (size_t side = end - per_row; side < end && context_tick(context, 2);
         side += SIDES_PER_ROOM)
        in_border |= bit_is_set(grid->sides, side);
    return in_border ? refuse_damage(context, "bits are set in its border") : context_ok(context);
}

static bool read_cells(Context *context, Span bytes, PackedLayout layout, Grid *grid) {
    uint64_t unused = load_word(bytes.end - PLANE_PADDING);
    for (size_t plane = 0; plane < layout.planes; plane++) {
        const uint8_t *bits = bytes.at + packed_plane_offset(layout, plane);
        unused |=
            plane_load(bits, packed_plane_bits(layout)) & low_bits(-packed_plane_bits(layout) % 8);
    }
    if (unused) return refuse_damage(context, "bits are set after its last cell");
    *grid = (Grid){.walls = bytes.at + packed_plane_offset(layout, 0),
                   .stride = (size_t)get_field(bytes, PACKED_COLS),
                   .rows = (int32_t)get_field(bytes, PACKED_ROWS),
                   .cols = (int32_t)get_field(bytes, PACKED_COLS),
                   .cost_bytes = (uint8_t)layout.cost_bytes};
    if (layout.planes == 2) grid->hard = bytes.at + packed_plane_offset(layout, 1);
    if (layout.cost_bytes) grid->costs = bytes.at + packed_costs_offset(layout);
    if (layout.strength_bytes) grid->strengths = bytes.at + packed_strengths_offset(layout);
    if (grid->hard && !check_hard_plane(context, grid->walls, grid->hard)) return false;
    const char *fault = grid->costs || grid->strengths ? measure_terrain(context, grid) : NULL;
    return fault ? refuse_damage(context, fault) : context_ok(context);
}

/* As in text, only a lone start and a lone goal that are both given may lie on walls, or on each
 * other. Any other end is a marker, on an open cell of its own. */
static bool read_ends(Context *context, Span bytes, PackedLayout layout, Puzzle *puzzle) {
    const Grid *grid = &puzzle->grid;
    const size_t start = (size_t)get_field(bytes, PACKED_START);
    const size_t goals = layout.goals;
    const bool has_start = start != UINT32_MAX;
    const bool markers = !has_start || goals != 1;
    if (has_start) {
        if (start >= grid_cells(grid) || (markers && bit_is_set(grid->walls, start))) {
            return refuse_damage(context, "its start is out of place");
        }
        puzzle->start = grid_cell(grid, start);
    }
    for (size_t i = 0, least = 0; i < goals && context_tick(context, 32); i++) {
        const size_t goal = (size_t)get_field(bytes, packed_goal(layout, i));
        if (goal < least || goal >= grid_cells(grid) ||
            (markers && (goal == start || bit_is_set(grid->walls, goal)))) {
            return refuse_damage(context, "a goal is out of place");
        }
        puzzle_add_goal(context, puzzle, grid_cell(grid, goal));
        least = goal + 1;
    }
    return context_ok(context);
}

bool packed_read(Context *context, Span bytes, Puzzle *puzzle) {
    const bool has_version = span_size(bytes) >= packed_header_bytes(PACKED_PLAIN);
    const size_t version =
        has_version ? (size_t)get_field(bytes, PACKED_VERSION_FIELD) : PACKED_PLAIN;
    if (span_size(bytes) < packed_header_bytes(version)) {
        context_advise(context,
                       &(Remedy){"; store it whole, as a BLOB", .action = ACTION_CHANGE_PROGRAM});
        return context_fail(context, "the packed puzzle is cut short within its header");
    }
    if (!version) return refuse_damage(context, "it has no version");
    if (version > PACKED_NEWEST) {
        return context_fail(context,
                            "the packed puzzle has version %lu, and this build reads up to "
                            "version %d; upgrade wallbreak",
                            (unsigned long)version, PACKED_NEWEST);
    }
    PackedLayout layout = {.version = version};
    return read_rules(context, bytes, version, &puzzle->rules) &&
           read_layout(context, bytes, puzzle->rules, &layout) &&
           read_cells(context, bytes, layout, &puzzle->grid) &&
           (version != PACKED_ROOMS || read_sides(context, puzzle)) &&
           read_ends(context, bytes, layout, puzzle);
}
