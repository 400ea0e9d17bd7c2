/* Accepts exactly the bytes that write/packed.c can write. The cells are searched where they lie.
 */
#include "read/packed.h"

#include "puzzle/packing.h"

#include <inttypes.h>

bool packed_has_magic(Span bytes) { return span_take(&bytes, PACKED_MAGIC); }

static uint64_t get_field(Span bytes, PackedField field) {
    assert(field.offset + field.bytes <= span_size(bytes));
    uint64_t value = 0;
    for (size_t i = field.bytes; i > 0; i--) value = value << 8 | bytes.at[field.offset + i - 1];
    return value;
}

static bool refuse_damage(Context *context, const char *fault) {
    return context_fail(context, "the packed puzzle is damaged: %s; pack it again from its source",
                        fault);
}

static bool refuse_size(Context *context, Span bytes, size_t needed) {
    return context_fail(context,
                        "the packed puzzle has %lu bytes where it should have %lu; %s, so store it "
                        "whole, as a BLOB",
                        (unsigned long)span_size(bytes), (unsigned long)needed,
                        span_size(bytes) < needed ? "it is cut short" : "something follows it");
}

static bool read_rules(Context *context, Span bytes, Rules *rules) {
    const uint64_t k = get_field(bytes, PACKED_K);
    if (k > INT64_MAX && k != UINT64_MAX) return refuse_damage(context, "its k is negative");
    rules->k = k == UINT64_MAX ? MISSING : (int64_t)k;
    rules->moves = (Move)get_field(bytes, PACKED_MOVES);
    return rules->moves == FOUR_MOVES || rules->moves == EIGHT_MOVES ||
           refuse_damage(context, "it has neither 4 moves nor 8");
}

/* Every hard wall is a wall too, and a plane of them is not empty. */
static bool check_hard_plane(Context *context, const Grid *grid) {
    enum { RUN = 1 << 16 };
    const size_t size = (size_t)(grid->hard - grid->walls);
    uint8_t any = 0;
    uint8_t open = 0;
    for (size_t done = 0; done < size && context_tick(context, RUN / 16); done += RUN) {
        const size_t end = min_size(size, done + RUN);
        for (size_t i = done; i < end; i++) {
            any |= grid->hard[i];
            open |= grid->hard[i] & (uint8_t)~grid->walls[i];
        }
    }
    return (any && !open) || refuse_damage(context, "its two planes disagree");
}

static bool read_planes(Context *context, Span bytes, Grid *grid) {
    const uint64_t rows = get_field(bytes, PACKED_ROWS);
    const uint64_t cols = get_field(bytes, PACKED_COLS);
    const uint64_t planes = get_field(bytes, PACKED_PLANES);
    const size_t goals = (size_t)get_field(bytes, PACKED_GOAL_COUNT);
    if (!rows || !cols) return refuse_damage(context, "it has no cells");
    if (!puzzle_check_size(context, (int64_t)rows, (int64_t)cols)) return false;
    const size_t cells = (size_t)(rows * cols);
    if (planes != 1 && planes != 2) return refuse_damage(context, "it has neither 1 plane nor 2");
    if (goals > cells) return refuse_damage(context, "it has more goals than cells");
    const size_t size = packed_size(goals, cells, (size_t)planes);
    if (span_size(bytes) != size) return refuse_size(context, bytes, size);

    uint64_t unused = load_word(bytes.end - PLANE_PADDING);
    for (size_t plane = 0; plane < planes; plane++) {
        const uint8_t *bits = bytes.at + packed_plane_offset(goals, cells, plane);
        unused |= plane_load(bits, cells) & low_bits(-cells % 8);
    }
    if (unused) return refuse_damage(context, "bits are set after its last cell");
    *grid = (Grid){.stride = (size_t)cols, .rows = (int32_t)rows, .cols = (int32_t)cols};
    grid->walls = bytes.at + packed_plane_offset(goals, cells, 0);
    if (planes == 1) return true;
    grid->hard = bytes.at + packed_plane_offset(goals, cells, 1);
    return check_hard_plane(context, grid);
}

/* As in text, only a lone start and a lone goal that are both given may lie on walls, or on each
 * other. Any other end is a marker, on an open cell of its own. */
static bool read_ends(Context *context, Span bytes, Puzzle *puzzle) {
    const Grid *grid = &puzzle->grid;
    const size_t start = (size_t)get_field(bytes, PACKED_START);
    const size_t goals = (size_t)get_field(bytes, PACKED_GOAL_COUNT);
    const bool has_start = start != UINT32_MAX;
    const bool markers = !has_start || goals != 1;
    if (!has_start && !goals) return refuse_damage(context, "it has no ends");
    if (has_start) {
        if (start >= grid_cells(grid) || (markers && bit_is_set(grid->walls, start))) {
            return refuse_damage(context, "its start is out of place");
        }
        puzzle->start = grid_cell(grid, start);
    }
    for (size_t i = 0, least = 0; i < goals && context_tick(context, 32); i++) {
        const size_t goal = (size_t)get_field(bytes, packed_goal(i));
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
    if (span_size(bytes) < PACKED_HEADER_BYTES) {
        return context_fail(context, "the packed puzzle is cut short within its header; store it "
                                     "whole, as a BLOB");
    }
    const uint64_t version = get_field(bytes, PACKED_VERSION_FIELD);
    if (!version) return refuse_damage(context, "it has no version");
    if (version > PACKED_VERSION) {
        return context_fail(context,
                            "the packed puzzle has version %" PRIu64 ", and this build reads up to "
                            "version %d; upgrade wallbreak",
                            version, PACKED_VERSION);
    }
    return read_rules(context, bytes, &puzzle->rules) &&
           read_planes(context, bytes, &puzzle->grid) && read_ends(context, bytes, puzzle);
}
