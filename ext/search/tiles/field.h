/* A distance field: the least length between the sources and each cell, with no count of breaks.
 * A wall is either closed, or open for a multiplier on its strength. field.c says how it works. */
#ifndef WALLBREAK_FIELD_H
#define WALLBREAK_FIELD_H

#include "search/general/buckets.h"
#include "search/tiles/tile.h"

/* A tile gets a slot in the arrays when the search first comes near it, so a search that stays
 * small costs little on any grid. Slot 0 stands for none. Both first slots are closed and
 * unreached. */
enum { OUTSIDE_SLOT = 1, FIRST_SLOT };

typedef struct {
    Cell corner;
    uint32_t to_target; /* a lower bound */
    uint32_t bucket;    /* in which it waits, or UINT32_MAX */
    bool touched;       /* it is in the field's `touched` */

    bool has_closed_walls;
} Slot;

/* What is needed to look up a length. */
typedef struct {
    uint32_t *slots; /* for each tile in row order, inside a border of tiles */
    uint32_t *lengths;
} TileMap;

typedef struct {
    Tiles tiles;
    TileKernel kernel;
    size_t across, tile_count; /* with the border */
    TileMap map;
    TileMap spare; /* a second one for the caller, if it asked */
    Slot *slots;
    uint32_t slots_used;
    void *block;

    /* With a target, the search is an A*, and the target's length lowers the limit. */
    Cell target;    /* its row is MISSING if there is none */
    uint32_t limit; /* it is right about each cell on a path of at most this length */
    uint32_t usual_weight, bucket_shift;
    Buckets queue;
    Buffer taken;
    uint32_t *touched; /* the slots that were queued, each once. A caller may empty the list */
    size_t touched_count;
    uint64_t visits;
} Field;

/* Whether the puzzle's size suits a field. */
INTERNAL bool field_suits(const Puzzle *puzzle);

/* Call field_close afterwards, whatever the outcome. */
INTERNAL bool field_open(Context *context, Field *field, const Puzzle *puzzle, Direction direction,
                         bool with_spare);
INTERNAL void field_close(Context *context, Field *field);

/* Room for one more map. Release its `slots`, which are NULL on failure. */
INTERNAL TileMap field_allocate_map(Context *context, const Field *field);

/* Counts lengths in parts of a cost, so that a multiplier can be less than one move. */
INTERNAL void field_refine_unit(Field *field);

/* Makes every move add 0, so that the field counts only its multiplier. */
static inline void field_ignore_lengths(Field *field) {
    field->tiles.straight = field->tiles.diagonal = 0;
    field->usual_weight = 1;
}

/* With octile moves, changes to a smaller convergent of sqrt(2), so that lengths about six times as
 * long fit. Diagonal moves are then rounded down, and the field gives only lower bounds. Returns
 * false if there is no such unit left. */
INTERNAL bool field_coarsen_unit(Field *field);

/* Whether no move is too heavy for the kernels. If not, the field may not be used. */
static inline bool field_holds_moves(const Field *field) {
    const Grid *grid = &field->tiles.puzzle->grid;
    return (uint64_t)(grid->costs ? grid->most_cost : 1) * field->tiles.diagonal <= MOST_WEIGHT / 2;
}

/* The same for a multiplier. */
static inline int32_t field_most_multiplier(const Field *field) {
    return MOST_WEIGHT / 2 / max_int((int32_t)strongest_within_k(field->tiles.puzzle), 1);
}

/* Makes every cell unreached. */
INTERNAL bool field_begin(Context *context, Field *field, uint32_t multiplier,
                          uint32_t open_strength);

/* A cell's index in the arrays. Its tile is laid out if it has not been. */
INTERNAL size_t field_index(Field *field, Cell cell);

/* The slots of a tile and of those that a move can lead to, which are laid out too. */
INTERNAL void field_neighbourhood(Field *field, uint32_t slot, Neighbourhood *around);

/* Queues a tile in which the caller has lowered lengths, down to this one. */
INTERNAL void field_queue(Context *context, Field *field, uint32_t slot, uint32_t length);

/* Gives a cell a lower length, and queues its tile. */
INTERNAL void field_lower(Context *context, Field *field, Cell cell, uint32_t length);

/* The same with the cell's own weight. */
INTERNAL void field_add_source(Context *context, Field *field, Cell cell);

/* Relaxes tiles until none is left within the limit. Returns false if it stops before that, once
 * `visits` has come to `most_visits`. */
INTERNAL bool field_spread(Context *context, Field *field, uint64_t most_visits);

/* Whether a cell may be unreached only because its length does not fit. It looks at the tiles in
 * `touched`. */
INTERNAL bool field_may_overflow(Context *context, const Field *field);

static inline bool field_is_exact(const Field *field) {
    return !field->tiles.puzzle->rules.octile || field->tiles.straight == NARROW_STRAIGHT;
}

/* No path of at most this length is longer in the field's units. */
static inline int64_t field_units_within(const Field *field, Length length) {
    const double units = (double)length / (double)move_unit(field->tiles.puzzle->rules, 0) *
                         field->tiles.straight * (1 + 1e-12);
    return units < 1e18 ? (int64_t)units : INT64_MAX / 2;
}

/* A field's length in the form of length.h. */
static inline Length field_true_length(const Field *field, uint32_t length) {
    assert(field_is_exact(field));
    return field->tiles.puzzle->rules.octile ? widen_octile(length)
                                             : length / field->tiles.straight;
}

static inline void field_touch(Field *field, uint32_t slot) {
    field->touched[field->touched_count] = slot;
    field->touched_count += !field->slots[slot].touched;
    field->slots[slot].touched = true;
}

static inline size_t field_tile(const Field *field, Cell cell) {
    return (size_t)(cell.row + TILE_SIDE) / TILE_SIDE * field->across +
           (size_t)(cell.col + TILE_SIDE) / TILE_SIDE;
}

/* The cell may be one step outside the grid. */
static inline uint32_t map_length(const Field *field, TileMap map, Cell cell) {
    return map
        .lengths[(size_t)map.slots[field_tile(field, cell)] * TILE_CELLS + place_in_tile(cell)];
}

static inline uint32_t field_length(const Field *field, Cell cell) {
    return map_length(field, field->map, cell);
}

/* What a move into a cell adds to the length, without any multiplier. */
static inline uint32_t field_move(const Field *field, Move move, Cell to) {
    return grid_cost(&field->tiles.puzzle->grid, to) *
           (move < FOUR_MOVES ? field->tiles.straight : field->tiles.diagonal);
}

/* A lower bound on what a way of so many rows and columns adds. */
static inline uint64_t field_beeline(const Field *field, int32_t down, int32_t across) {
    const Tiles *tiles = &field->tiles;
    const Grid *grid = &tiles->puzzle->grid;
    const uint64_t diagonals = (uint64_t)min_int(down, across);
    const uint64_t straights = (uint64_t)difference(down, across);
    return (grid->costs ? grid->least_cost : 1U) *
           (straights * tiles->straight + diagonals * tiles->diagonal);
}

/* In a field from the goals: the length of going on by this move, without the cell's own weight.
 * It is at least UNREACHED if that leads nowhere. */
static inline uint32_t field_length_after(const Field *field, Cell from, Move move) {
    const Cell to = cell_after(from, move);
    const uint32_t onward = field_length(field, to);
    if (move < FOUR_MOVES || onward == UNREACHED) return onward;
    return cuts_corner(field->tiles.puzzle, from, move)
               ? UNREACHED
               : onward + field_move(field, move, to) - field_move(field, 0, to);
}

#endif
