/* Dijkstra's algorithm, or A*, on whole tiles. A tile waits in a bucket queue under the least
 * length that a neighbour offers it, plus a lower bound on the way on to the target. When its turn
 * comes it is relaxed, and it queues each neighbour that it could lower.
 *
 * Why it is exact: a tile may be relaxed too early, but it is then queued again. So when the search
 * stops, no move can lower a length, except in tiles whose bucket is past the limit. */
#include "search/tiles/field.h"

static size_t tiles_along(int32_t cells) { return ((size_t)cells + TILE_SIDE - 1) / TILE_SIDE; }

static size_t most_slots(const Grid *grid) {
    return FIRST_SLOT + tiles_along(grid->rows) * tiles_along(grid->cols);
}

/* The tiles of a thin grid would be mostly empty. They may hold 1.5 times its cells, and there may
 * be 64 tiles more. */
bool field_suits(const Puzzle *puzzle) {
    const Grid *grid = &puzzle->grid;
    return most_slots(grid) <= grid_cells(grid) * 3 / 2 / TILE_CELLS + 64;
}

static uint32_t mean_cost(const Grid *grid) {
    enum { SAMPLES = 32 };
    uint32_t sum = 0;
    for (size_t i = 0; i < SAMPLES; i++) sum += grid_cost(grid, grid_sample(grid, i));
    return sum / SAMPLES;
}

/* A stray bit between two rows counts as a wall too, which only costs time. */
static bool may_have_walls(const Grid *grid) {
    const size_t bits = (size_t)grid->rows * grid->stride;
    for (size_t bit = 0; bit < bits; bit += WINDOW) {
        if (plane_load(grid->walls, bit) & low_bits(min_size(bits - bit, WINDOW))) return true;
    }
    return false;
}

static void *cut_off(uint8_t **rest, size_t bytes) {
    *rest += bytes;
    return *rest - bytes;
}

/* The arrays share one block, since an allocator may hand several large ones back to the system
 * after each call. */
bool field_open(Context *context, Field *field, const Puzzle *puzzle, Direction direction,
                bool with_spare) {
    const Grid *grid = &puzzle->grid;
    const Rules rules = puzzle->rules;
    const bool diagonal = rules.moves == EIGHT_MOVES;
    *field = (Field){.tiles = {puzzle, direction, rules.octile ? NARROW_STRAIGHT : 1,
                               .diagonal = rules.octile ? NARROW_DIAGONAL
                                           : diagonal   ? 1
                                                        : 2},
                     .kernel = scalar_tile_kernel(),
                     .across = tiles_along(grid->cols) + 2,
                     .target = {MISSING, MISSING}};
    /* A kernel is a tenth faster if it need not look at corners, as on a raster of costs alone. */
    field->tiles.open_corners = rules.open_corners && may_have_walls(grid) ? rules.open_corners : 0;
#ifdef WALLBREAK_VECTORS
    if (context->host->isa != ISA_PORTABLE) field->kernel = vector_tile_kernel(&field->tiles);
#endif
    field->tile_count = field->across * (tiles_along(grid->rows) + 2);
    field->usual_weight = mean_cost(grid) * field->tiles.straight;
    const size_t array = most_slots(grid) * TILE_CELLS * sizeof(uint32_t);
    const size_t slots = most_slots(grid) * sizeof(Slot);
    const size_t map = field->tile_count * sizeof(uint32_t);
    uint8_t *rest = field->block =
        context_allocate(context, CACHE_LINE + (2U + diagonal + with_spare) * array + slots +
                                      (2U + with_spare) * map);
    if (!rest) return false;
    rest += -(uintptr_t)rest % CACHE_LINE;
    field->map.lengths = cut_off(&rest, array);
    field->tiles.weights = cut_off(&rest, array);
    if (diagonal) field->tiles.extras = cut_off(&rest, array);
    if (with_spare) field->spare.lengths = cut_off(&rest, array);
    field->slots = cut_off(&rest, slots);
    field->touched = cut_off(&rest, map);
    field->map.slots = cut_off(&rest, map);
    if (with_spare) field->spare.slots = cut_off(&rest, map);
    return true;
}

TileMap field_allocate_map(Context *context, const Field *field) {
    const size_t array = most_slots(&field->tiles.puzzle->grid) * TILE_CELLS * sizeof(uint32_t);
    uint8_t *rest =
        context_allocate(context, field->tile_count * sizeof(uint32_t) + CACHE_LINE + array);
    if (!rest) return (TileMap){NULL, NULL};
    TileMap map = {cut_off(&rest, field->tile_count * sizeof(uint32_t)), NULL};
    rest += -(uintptr_t)rest % CACHE_LINE;
    map.lengths = cut_off(&rest, array);
    return map;
}

/* A usual move becomes at least 16. */
void field_refine_unit(Field *field) {
    for (; field->usual_weight < 16; field->usual_weight *= 2) {
        field->tiles.straight *= 2;
        field->tiles.diagonal *= 2;
    }
}

/* Each pair keeps diagonal^2 = 2 * straight^2 - 1, so a diagonal move is never too long. Under the
 * last one it is too short by 0.03%. */
bool field_coarsen_unit(Field *field) {
    enum { LEAST_STRAIGHT = 29 };
    Tiles *tiles = &field->tiles;
    if (!tiles->puzzle->rules.octile || tiles->straight == LEAST_STRAIGHT) return false;
    const uint32_t straight = 3 * tiles->straight - 2 * tiles->diagonal;
    field->usual_weight = field->usual_weight / tiles->straight * straight;
    tiles->diagonal = 3 * tiles->diagonal - 4 * tiles->straight;
    tiles->straight = straight;
    return true;
}

void field_close(Context *context, Field *field) {
    context_release(context, field->block);
    context_release(context, field->queue.entries.bytes);
    context_release(context, field->taken.bytes);
}

static void empty_queue(Field *field) {
    field->queue =
        (Buckets){.entries = {field->queue.entries.bytes, 0, field->queue.entries.capacity}};
}

bool field_begin(Context *context, Field *field, uint32_t multiplier, uint32_t open_strength) {
    assert(field_holds_moves(field));
    Tiles *tiles = &field->tiles;
    tiles->multiplier = multiplier;
    tiles->open_strength = open_strength;
    tiles->lengths = field->map.lengths;
    for (size_t i = 0; i < FIRST_SLOT * TILE_CELLS; i++) {
        tiles->lengths[i] = UNREACHED;
        tiles->weights[i] = NEVER_OPEN;
        if (tiles->extras) tiles->extras[i] = 0;
    }
    /* The first two slots count as touched, so that they are never listed. */
    field->slots[0].touched = field->slots[OUTSIDE_SLOT].touched = true;
    field->slots_used = FIRST_SLOT;
    field->limit = UNREACHED - 1;
    field->touched_count = 0;
    /* A bucket spans about two moves. Wider ones relax tiles too early, and so more often. */
    field->bucket_shift = highest_bit(2 * (uint64_t)field->usual_weight + multiplier / 32);
    empty_queue(field);
    return context_fill(context, field->map.slots, 0, field->tile_count * sizeof(uint32_t));
}

/* How far a row or column lies from those of a tile. */
static inline int32_t gap_to_tile(int32_t line, int32_t first) {
    return max_int(max_int(first - line, line - (first + TILE_SIDE - 1)), 0);
}

/* Asks ahead for a slot's numbers in a few rows. Row r shares a cache line with row r + 4. */
SPECIALIZED void prefetch_rows(const Tiles *tiles, uint32_t slot, ptrdiff_t first, ptrdiff_t last) {
#pragma GCC unroll 4
    for (ptrdiff_t row = first; row <= last; row++) {
        const ptrdiff_t offset =
            (ptrdiff_t)(slot * sizeof(uint32_t[TILE_CELLS])) + row * CACHE_LINE;
        prefetch(tiles->lengths, offset);
        prefetch(tiles->weights, offset);
        if (tiles->extras) prefetch(tiles->extras, offset);
    }
}

static uint32_t lay_out_tile(Field *field, Cell corner) {
    if (!grid_holds(&field->tiles.puzzle->grid, corner.row, corner.col)) return OUTSIDE_SLOT;
    const uint32_t slot = field->slots_used++;
    prefetch_rows(&field->tiles, slot + 4, 0, 3); /* it will be laid out soon */
    const Cell target = field->target;
    const uint64_t to_target = target.row == MISSING
                                   ? 0
                                   : field_beeline(field, gap_to_tile(target.row, corner.row),
                                                   gap_to_tile(target.col, corner.col));
    field->slots[slot] =
        (Slot){corner, (uint32_t)min_int64((int64_t)to_target, UNREACHED), UINT32_MAX,
               .has_closed_walls =
                   field->kernel.lay_out(&field->tiles, corner, (size_t)slot * TILE_CELLS)};
    return slot;
}

size_t field_index(Field *field, Cell cell) {
    uint32_t *slot = &field->map.slots[field_tile(field, cell)];
    if (!*slot) *slot = lay_out_tile(field, (Cell){cell.row & -TILE_SIDE, cell.col & -TILE_SIDE});
    return (size_t)*slot * TILE_CELLS + place_in_tile(cell);
}

SPECIALIZED void gather_neighbourhood(Field *field, uint32_t slot, Neighbourhood *around,
                                      Move moves) {
    const Cell corner = field->slots[slot].corner;
    uint32_t *const middle = &field->map.slots[field_tile(field, corner)];
    const ptrdiff_t across = (ptrdiff_t)field->across;
    uint32_t missing = 0;
#pragma GCC unroll 8
    for (Move move = 0; move < moves; move++)
        missing |= (uint32_t)!middle[MOVES[move].down * across + MOVES[move].right] << move;
    for (; missing; missing &= missing - 1) {
        const Cell step = cell_after((Cell){0, 0}, (Move)lowest_bit(missing));
        middle[step.row * across + step.col] = lay_out_tile(
            field, (Cell){corner.row + step.row * TILE_SIDE, corner.col + step.col * TILE_SIDE});
    }
#pragma GCC unroll 9
    for (ptrdiff_t i = 0; i < 9; i++)
        around->at[i / 3][i % 3] = (size_t)middle[(i / 3 - 1) * across + i % 3 - 1] * TILE_CELLS;
}

void field_neighbourhood(Field *field, uint32_t slot, Neighbourhood *around) {
    gather_neighbourhood(field, slot, around, field->tiles.puzzle->rules.moves);
}

static inline void queue_tile(Context *context, Field *field, uint32_t number, uint64_t length) {
    Slot *slot = &field->slots[number];
    assert(number >= FIRST_SLOT);
    field_touch(field, number);
    length += slot->to_target;
    const uint64_t bucket = length >> field->bucket_shift > field->queue.key
                                ? length >> field->bucket_shift
                                : field->queue.key;
    if (length > field->limit || bucket >= slot->bucket) return;
    slot->bucket = (uint32_t)bucket;
    buckets_add(context, &field->queue, bucket, (Label){.origin = number});
}

void field_queue(Context *context, Field *field, uint32_t slot, uint32_t length) {
    queue_tile(context, field, slot, length);
}

void field_lower(Context *context, Field *field, Cell cell, uint32_t length) {
    const size_t index = field_index(field, cell);
    field->map.lengths[index] = length;
    queue_tile(context, field, (uint32_t)(index / TILE_CELLS), length);
}

void field_add_source(Context *context, Field *field, Cell cell) {
    field_lower(context, field, cell, field->tiles.weights[field_index(field, cell)] & ~CLOSED);
}

SPECIALIZED void relax_tile_and_wake(Context *context, Field *field, uint32_t number, Move moves) {
    Neighbourhood around;
    uint32_t offers[EIGHT_MOVES];
    gather_neighbourhood(field, number, &around, moves);
    field->kernel.relax(&field->tiles, &around, offers);
    field->visits++;
    uint32_t sides = 0;
    for (Move move = 0; move < moves; move++)
        sides |= (uint32_t)(offers[move] != UINT32_MAX) << move;
    for (; sides; sides &= sides - 1) {
        const uint32_t move = lowest_bit(sides);
        const size_t at = around.at[1 + MOVES[move].down][1 + MOVES[move].right];
        queue_tile(context, field, (uint32_t)(at / TILE_CELLS), offers[move]);
    }
}

/* After the first layer, the tiles of a bucket lie all over the arrays. Without this, half of a
 * visit is spent waiting for the edges of the tiles beside it. */
SPECIALIZED void prefetch_visit(const Field *field, uint32_t slot) {
    const uint32_t *middle = &field->map.slots[field_tile(field, field->slots[slot].corner)];
    const ptrdiff_t across = (ptrdiff_t)field->across;
    prefetch_rows(&field->tiles, middle[-across], 3, 3);
    prefetch_rows(&field->tiles, middle[-1], 0, 3);
    prefetch_rows(&field->tiles, slot, 0, 3);
    prefetch_rows(&field->tiles, middle[1], 0, 3);
    prefetch_rows(&field->tiles, middle[across], 0, 0);
}

bool field_spread(Context *context, Field *field, uint64_t most_visits) {
    while (field->visits < most_visits && buckets_take(context, &field->queue, &field->taken)) {
        if (field->target.row != MISSING)
            field->limit = min_uint(field->limit, field_length(field, field->target));
        const bool within_limit = field->queue.key << field->bucket_shift <= field->limit;
        const Label *entries = field->taken.bytes;
        const size_t count = field->taken.size / sizeof *entries;
        for (size_t i = 0; i < count && context_tick(context, 256); i++) {
            if (i + 1 < count) prefetch_visit(field, (uint32_t)entries[i + 1].origin);
            const uint32_t number = (uint32_t)entries[i].origin;
            if (field->slots[number].bucket != field->queue.key) continue;
            field->slots[number].bucket = UINT32_MAX;
            if (within_limit && field->tiles.extras)
                relax_tile_and_wake(context, field, number, EIGHT_MOVES);
            if (within_limit && !field->tiles.extras)
                relax_tile_and_wake(context, field, number, FOUR_MOVES);
        }
    }
    if (field->target.row != MISSING)
        field->limit = min_uint(field->limit, field_length(field, field->target));
    if (field->visits >= most_visits) return false;
    field->queue.key = 0;
    return context_ok(context);
}

bool field_may_overflow(Context *context, const Field *field) {
    const Puzzle *puzzle = field->tiles.puzzle;
    const Grid *grid = &puzzle->grid;
    const uint64_t heaviest =
        (uint64_t)(grid->costs ? grid->most_cost : 1) * field->tiles.diagonal +
        (uint64_t)field->tiles.open_strength * field->tiles.multiplier;
    /* A tile is also passed over if the way from it to the target would not fit. */
    const uint64_t margin = heaviest + field_beeline(field, grid->rows, grid->cols);
    if (heaviest * field->slots_used * TILE_CELLS + margin < UNREACHED) return false;
    uint32_t least_room = UINT32_MAX;
    for (size_t i = 0; i < field->touched_count && context_tick(context, TILE_CELLS); i++) {
        const uint32_t *lengths = field->map.lengths + (size_t)field->touched[i] * TILE_CELLS;
        for (size_t place = 0; place < TILE_CELLS; place++)
            least_room = min_uint(least_room, UNREACHED - 1 - lengths[place]);
    }

    return least_room <= margin || margin >= UNREACHED;
}
