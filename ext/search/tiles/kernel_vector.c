/* The tile kernel in vectors. tile.h draws how the cells lie in them.
 *
 * A vector is named by the row and column of its first cell, so a tile's are (0, 0) to (3, 1). One
 * step further, such as (-1, 0) or (3, 2), names the vector of those neighbours. Some of its lanes
 * then come from another tile. All loops here unroll, so that only the shuffles are left of that.
 */
#include "search/tiles/tile.h"

#ifdef WALLBREAK_VECTORS
#include "search/tiles/vector.h"

enum {
    VECTOR_LANES = 8,
    VECTOR_ROWS = 4,
    VECTOR_COLS = 2,
    TILE_VECTORS = VECTOR_ROWS * VECTOR_COLS
};

/* The rules that a function is compiled for. */
typedef struct {
    Move moves;
    bool forward;
    uint8_t open_corners;
} Variant;

typedef struct {
    const Tiles *tiles;
    const Neighbourhood *around;
    Variant variant;
    uint32_t weight_mask;
    Vector lengths[TILE_VECTORS]; /* the middle tile's, as they change */
} Work;

typedef enum { LENGTHS, WEIGHTS, EXTRAS } Array;

VECTOR_CODE Vector load_vector(const Work *work, Array array, Cell tile, int32_t number) {
    const Tiles *tiles = work->tiles;
    if (array == LENGTHS && tile.row == 1 && tile.col == 1) return work->lengths[number];
    const uint32_t *numbers = array == LENGTHS   ? tiles->lengths
                              : array == WEIGHTS ? tiles->weights
                                                 : tiles->extras;
    return vector_load(numbers + work->around->at[tile.row][tile.col] +
                       (size_t)number * VECTOR_LANES);
}

/* A vector of the left, middle or right tile, whose row may be one step outside it. */
VECTOR_CODE Vector shift_rows(const Work *work, Array array, int32_t tile_col, Cell name) {
    const int32_t number = (name.row & (VECTOR_ROWS - 1)) * VECTOR_COLS + name.col;
    const Vector own = load_vector(work, array, (Cell){1, tile_col}, number);
    if (name.row < 0)
        return vector_middle(load_vector(work, array, (Cell){0, tile_col}, number), own);
    if (name.row < VECTOR_ROWS) return own;
    return vector_middle(own, load_vector(work, array, (Cell){2, tile_col}, number));
}

VECTOR_CODE Vector named_vector(const Work *work, Array array, Cell name) {
    const Cell inside = {name.row, name.col & (VECTOR_COLS - 1)};
    const Vector own = shift_rows(work, array, 1, inside);
    if (name.col < 0) return vector_from_last(shift_rows(work, array, 0, inside), own);
    if (name.col < VECTOR_COLS) return own;
    return vector_from_second(own, shift_rows(work, array, 2, inside));
}

VECTOR_CODE Vector diagonal_weight(const Work *work, Cell from, Cell to, Vector weight) {
    const Vector extra = named_vector(work, EXTRAS, work->variant.forward ? to : from);
    if (!work->variant.open_corners) return vector_add(weight, extra);
    const Vector one = named_vector(work, EXTRAS, (Cell){from.row, to.col});
    const Vector other = named_vector(work, EXTRAS, (Cell){to.row, from.col});
    const Vector corners =
        work->variant.open_corners == 2 ? vector_or(one, other) : vector_and(one, other);
    return vector_max(vector_add(weight, vector_and(extra, vector_of(~CLOSED))),
                      vector_and(corners, vector_of(CLOSED)));
}

/* It takes them in pairs, so that two comparisons can run at the same time. */
VECTOR_CODE Vector least_of_vectors(const Vector *vectors, size_t count) {
    assert(count == 1 || count == 2 || count == 4);
    if (count == 1) return vectors[0];
    const Vector least = vector_min(vectors[0], vectors[1]);
    return count == 2 ? least : vector_min(least, vector_min(vectors[2], vectors[3]));
}

/* The least lengths that the neighbours offer a vector. If it lies `outside` the tile by a step,
 * only those count that lie back towards the tile. */
VECTOR_CODE Vector least_offers(const Work *work, Cell to, Cell outside) {
    const Vector weight = vector_and(named_vector(work, WEIGHTS, to), vector_of(work->weight_mask));
    Vector straight[FOUR_MOVES];
    Vector diagonal[FOUR_MOVES] = {0};
    size_t straights = 0;
    size_t diagonals = 0;
#pragma GCC unroll 8
    for (Move side = 0; side < (Move)EIGHT_MOVES; side++) {
        if (side >= work->variant.moves || (outside.row && MOVES[side].down != -outside.row) ||
            (outside.col && MOVES[side].right != -outside.col))
            continue;
        const Cell from = cell_after(to, side);
        const Vector length = named_vector(work, LENGTHS, from);
        if (side < FOUR_MOVES) {
            straight[straights++] = length;
        } else {
            diagonal[diagonals++] = vector_add(length, diagonal_weight(work, from, to, weight));
        }
    }
    if (!straights) return least_of_vectors(diagonal, diagonals);
    const Vector least = vector_add(least_of_vectors(straight, straights), weight);
    return diagonals ? vector_min(least, least_of_vectors(diagonal, diagonals)) : least;
}

VECTOR_CODE void begin_work(Work *work) {
#pragma GCC unroll 8
    for (size_t i = 0; i < TILE_VECTORS; i++)
        work->lengths[i] =
            vector_load(work->tiles->lengths + work->around->at[1][1] + i * VECTOR_LANES);
}

/* The vectors take turns like the colours of a chessboard. With four moves, the first colour
 * depends only on the second, so only that one is watched for changes. With eight, each pair
 * is a colour, and the first needs no watching. */
VECTOR_CODE bool relax_vectors_once(Work *work) {
    static const Cell order[TILE_VECTORS] = {{0, 0}, {2, 0}, {1, 1}, {3, 1},
                                             {0, 1}, {2, 1}, {1, 0}, {3, 0}};
    Vector changes = vector_of(0);
#pragma GCC unroll 8
    for (size_t i = 0; i < TILE_VECTORS; i++) {
        const Cell name = order[i];
        Vector *length = &work->lengths[name.row * VECTOR_COLS + name.col];
        const Vector least = vector_min(*length, least_offers(work, name, (Cell){0, 0}));
        if (i >= (work->variant.moves == FOUR_MOVES ? 4 : 2))
            changes = vector_or(changes, vector_xor(least, *length));
        *length = least;
    }
    return !vector_is_zero(changes);
}

/* The offers that would lower a vector outside the tile, and all ones in its other lanes. */
VECTOR_CODE Vector better_offers(const Work *work, Cell to, Cell outside) {
    const Vector offers = least_offers(work, to, outside);
    const Vector held = named_vector(work, LENGTHS, to);
    return vector_or(offers, vector_equal(vector_min(offers, held), held));
}

/* The lanes that lie in the tile are relaxed, so they offer nothing. A corner tile has one lane. */
VECTOR_CODE uint32_t least_offer_to(const Work *work, Move move) {
    const Cell outside = cell_after((Cell){0, 0}, move);
    const Cell edge = {outside.row < 0 ? -1 : VECTOR_ROWS, outside.col < 0 ? -1 : VECTOR_COLS};
    if (move >= FOUR_MOVES) {
        uint32_t lanes[VECTOR_LANES];
        vector_store(lanes, better_offers(work, edge, outside));
        return lanes[(outside.row > 0) * 4 + (outside.col > 0) * 3];
    }
    Vector least = vector_of(UINT32_MAX);
#pragma GCC unroll 4
    for (int32_t i = 0; i < VECTOR_ROWS; i++) { /* clang unrolls only a fixed count here */
        if (outside.row && i >= VECTOR_COLS) continue;
        const Cell to = outside.row ? (Cell){edge.row, i} : (Cell){i, edge.col};
        least = vector_min(least, better_offers(work, to, outside));
    }
    return vector_least(least);
}

VECTOR_CODE void relax_as(const Tiles *tiles, const Neighbourhood *around, uint32_t *offers,
                          Variant variant) {
    Work work = {tiles, around, variant, .weight_mask = UINT32_MAX};
    begin_work(&work);
    while (relax_vectors_once(&work)) {
    }
    uint32_t least[EIGHT_MOVES];
#pragma GCC unroll 8
    for (Move move = 0; move < variant.moves; move++) least[move] = least_offer_to(&work, move);
    uint32_t *const lengths = tiles->lengths + around->at[1][1];
#pragma GCC unroll 8
    for (size_t i = 0; i < TILE_VECTORS; i++)
        vector_store(lengths + i * VECTOR_LANES, work.lengths[i]);
#pragma GCC unroll 8
    for (Move move = 0; move < variant.moves; move++) offers[move] = least[move];
}

VECTOR_CODE uint64_t enter_as(const Tiles *tiles, const Neighbourhood *around,
                              uint32_t *restrict lengths, Variant variant) {
    Work work = {tiles, around, variant, .weight_mask = ~CLOSED};
    begin_work(&work);
    uint64_t kept = 0;
#pragma GCC unroll 8
    for (int32_t i = 0; i < TILE_VECTORS; i++) {
        const Vector known =
            vector_min(work.lengths[i], vector_load(lengths + (size_t)i * VECTOR_LANES));
        const Vector least = vector_min(
            known, least_offers(&work, (Cell){i / VECTOR_COLS, i % VECTOR_COLS}, (Cell){0, 0}));
        vector_store(lengths + (size_t)i * VECTOR_LANES, least);
        kept |= (uint64_t)vector_bits(vector_equal(least, known)) << i * VECTOR_LANES;
    }
    return ~kept;
}

/* In each lane, the amounts of two cells side by side. The second half is four rows down. */
VECTOR_CODE Vector load_amounts(const uint8_t *amounts, size_t bytes, size_t index, size_t cols) {
    const uint8_t *upper = amounts + index * bytes;
    const uint8_t *lower = upper + VECTOR_ROWS * cols * bytes;
    prefetch(upper, -CACHE_LINE); /* for the tiles to either side */
    prefetch(upper, CACHE_LINE);
    prefetch(lower, -CACHE_LINE);
    prefetch(lower, CACHE_LINE);
    return bytes == 2 ? vector_of_words(upper, lower) : vector_of_pairs(upper, lower);
}

/* A tile's bits of one plane, a row to a byte. */
SPECIALIZED uint64_t load_tile_bits(const Grid *grid, const uint8_t *plane, Cell corner) {
    uint64_t bits = 0;
    size_t bit = grid_bit(grid, corner);
#pragma GCC unroll 8
    for (size_t row = 0; row < TILE_SIDE; row++, bit += grid->stride)
        bits |= (plane_load(plane, bit) & UINT8_MAX) << 8 * row;
    return bits;
}

/* All ones in the lanes of a vector whose cells have their bit set. */
VECTOR_CODE Vector lanes_of_bits(uint64_t bits, Cell name) {
    static const uint32_t lanes[VECTOR_LANES] = {1, 4, 16, 64, 1, 4, 16, 64};
    const Vector rows = vector_middle(vector_of((uint32_t)bits), vector_of((uint32_t)(bits >> 32)));
    return vector_equal(
        vector_and(vector_shift_right(rows, 8 * name.row + name.col), vector_load(lanes)),
        vector_load(lanes));
}

/* Lays a tile out as if it were all open. */
VECTOR_CODE void lay_out_costs(const Tiles *tiles, Cell corner, size_t at, size_t cost_bytes) {
    const Grid *grid = &tiles->puzzle->grid;
    const uint8_t *const all_costs = grid->costs;
    const size_t cols = (size_t)grid->cols;
    const size_t first = grid_index(grid, corner);
    const int cost_bits = cost_bytes == 2 ? 16 : 8;
    const Vector straight = vector_of(tiles->straight);
    const Vector extra = vector_of(tiles->diagonal - tiles->straight);
    uint32_t *const lengths = tiles->lengths + at;
    uint32_t *const weights = tiles->weights + at;
    uint32_t *const extras = tiles->extras;
#pragma GCC unroll 4
    for (size_t row = 0; row < VECTOR_ROWS; row++) {
        const Vector pairs = cost_bytes
                                 ? load_amounts(all_costs, cost_bytes, first + row * cols, cols)
                                 : vector_of(0x101);
        const Vector costs[VECTOR_COLS] = {vector_and(pairs, vector_of((1U << cost_bits) - 1)),
                                           vector_shift_right(pairs, cost_bits)};
#pragma GCC unroll 2
        for (size_t col = 0; col < VECTOR_COLS; col++) {
            const size_t place = (row * VECTOR_COLS + col) * VECTOR_LANES;
            vector_store(lengths + place, vector_of(UNREACHED));
            vector_store(weights + place, vector_times(costs[col], straight));
            if (extras) vector_store(extras + at + place, vector_times(costs[col], extra));
        }
    }
}

/* Returns whether any is closed. */
VECTOR_CODE bool add_walls(const Tiles *tiles, Cell corner, size_t at, uint64_t walls) {
    const Grid *grid = &tiles->puzzle->grid;
    const uint8_t *const all_strengths = grid->strengths;
    const size_t cols = (size_t)grid->cols;
    const size_t first = grid_index(grid, corner);
    const Vector multiplier = vector_of(tiles->multiplier);
    const Vector open_strength = vector_of(tiles->open_strength);
    uint32_t *const weights = tiles->weights + at;
    uint32_t *const extras = tiles->open_corners ? tiles->extras : NULL;
    Vector any_closed = vector_of(0);
#pragma GCC unroll 4
    for (int32_t row = 0; row < VECTOR_ROWS; row++) {
        const Vector pairs = all_strengths
                                 ? load_amounts(all_strengths, 1, first + (size_t)row * cols, cols)
                                 : vector_of(0x101);
#pragma GCC unroll 2
        for (int32_t col = 0; col < VECTOR_COLS; col++) {
            const size_t place = (size_t)(row * VECTOR_COLS + col) * VECTOR_LANES;
            const Vector wall = lanes_of_bits(walls, (Cell){row, col});
            const Vector strength = vector_and(
                col ? vector_shift_right(pairs, 8) : vector_and(pairs, vector_of(UINT8_MAX)), wall);
            const Vector charged = vector_min(strength, open_strength);
            const Vector open = vector_equal(charged, strength);
            const Vector closed =
                vector_xor(vector_and(open, vector_of(CLOSED)), vector_of(CLOSED));
            vector_store(weights + place, vector_or(vector_add(vector_load(weights + place),
                                                               vector_times(charged, multiplier)),
                                                    closed));
            any_closed = vector_or(any_closed, closed);
            if (extras)
                vector_store(extras + at + place, vector_or(vector_load(extras + at + place),
                                                            vector_and(wall, vector_of(CLOSED))));
        }
    }
    return !vector_is_zero(any_closed);
}

VECTOR_CODE void close_hard_walls(uint32_t *weights, uint64_t hard) {
#pragma GCC unroll 8
    for (int32_t i = 0; i < TILE_VECTORS; i++, weights += VECTOR_LANES) {
        const Vector lanes = lanes_of_bits(hard, (Cell){i / VECTOR_COLS, i % VECTOR_COLS});
        vector_store(weights, vector_xor(vector_or(vector_load(weights), lanes),
                                         vector_and(lanes, vector_of(CLOSED))));
    }
}

static VECTOR_TARGET bool lay_out_vectors(const Tiles *tiles, Cell corner, size_t at) {
    const Grid *grid = &tiles->puzzle->grid;
    if (corner.row + TILE_SIDE > grid->rows || corner.col + TILE_SIDE > grid->cols)
        return scalar_tile_kernel().lay_out(tiles, corner, at);
    const uint64_t walls = load_tile_bits(grid, grid->walls, corner);
    if (grid->cost_bytes == 0) lay_out_costs(tiles, corner, at, 0);
    if (grid->cost_bytes == 1) lay_out_costs(tiles, corner, at, 1);
    if (grid->cost_bytes == 2) lay_out_costs(tiles, corner, at, 2);
    if (!walls) return false;
    const bool any_closed = add_walls(tiles, corner, at, walls);
    if (grid->hard) close_hard_walls(tiles->weights + at, load_tile_bits(grid, grid->hard, corner));
    return any_closed;
}

/* Each Variant gets functions of its own. In one function, compilers mix their loads. */
#define DEFINE_VARIANT(name, ...)                                                                  \
    static VECTOR_TARGET void relax_##name(const Tiles *tiles, const Neighbourhood *around,        \
                                           uint32_t offers[EIGHT_MOVES]) {                         \
        relax_as(tiles, around, offers, (Variant){__VA_ARGS__});                                   \
    }                                                                                              \
    static VECTOR_TARGET uint64_t enter_##name(const Tiles *tiles, const Neighbourhood *around,    \
                                               uint32_t lengths[TILE_CELLS]) {                     \
        return enter_as(tiles, around, lengths, (Variant){__VA_ARGS__});                           \
    }                                                                                              \
    static const TileKernel name##_kernel = {lay_out_vectors, relax_##name, enter_##name}

DEFINE_VARIANT(four_moves, FOUR_MOVES, false, 0);
DEFINE_VARIANT(backward, EIGHT_MOVES, false, 0);
DEFINE_VARIANT(forward, EIGHT_MOVES, true, 0);
DEFINE_VARIANT(one_open_backward, EIGHT_MOVES, false, 1);
DEFINE_VARIANT(one_open_forward, EIGHT_MOVES, true, 1);
DEFINE_VARIANT(both_open_backward, EIGHT_MOVES, false, 2);
DEFINE_VARIANT(both_open_forward, EIGHT_MOVES, true, 2);

TileKernel vector_tile_kernel(const Tiles *tiles) {
    const bool forward = tiles->direction == FROM_START;
    if (tiles->puzzle->rules.moves == FOUR_MOVES) return four_moves_kernel;
    if (tiles->open_corners == 0) return forward ? forward_kernel : backward_kernel;
    if (tiles->open_corners == 1)
        return forward ? one_open_forward_kernel : one_open_backward_kernel;
    return forward ? both_open_forward_kernel : both_open_backward_kernel;
}
#endif
