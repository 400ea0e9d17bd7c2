/* Layer b holds each cell's least length with at most b breaks, its own wall included. While a
 * layer spreads, walls are closed: a path can leave one, but not enter one. Afterwards one move is
 * made into each wall. If that would lower a wall of strength s, it is a seed for layer b + s.
 * A strong wall's seed waits for several layers, in which only a shorter one may join it.
 *
 * Why it is exact: a path with b breaks is one with b - s, a move into its last wall, and then
 * only open cells. Lengths only fall from layer to layer, so only what changed needs a look. */
#include "search/tiles/layers.h"

#include <string.h>

typedef struct {
    uint32_t index, length;
} Seed;

static inline Buffer *seeds_of_layer(const Layers *layers, int64_t layer) {
    return &layers->seeds[(size_t)layer & (layers->ring_size - 1)];
}

static inline void add_seed(Context *context, Layers *layers, int64_t layer, Seed seed) {
    Buffer *list = seeds_of_layer(layers, layer);
    Seed *room = buffer_room(context, list, sizeof seed);
    if (!room) return;
    *room = seed;
    list->size += sizeof seed;
    layers->waiting++;
}

bool layers_open(Context *context, Layers *layers, const Query *query, bool with_spare) {
    *layers =
        (Layers){.ring_size = (size_t)2 << highest_bit((uint64_t)strongest_wall(&query->puzzle))};
    layers->seeds = context_allocate_zeros(context, layers->ring_size * sizeof *layers->seeds);
    if (field_open(context, &layers->field, &query->puzzle, query->direction, with_spare) &&
        query->puzzle.grid.strengths) {
        const size_t cells = layers->field.tile_count * TILE_CELLS;
        layers->last_seeds = context_allocate(context, cells * sizeof *layers->last_seeds);
        layers->strengths = context_allocate(context, cells);
    }
    return context_ok(context);
}

void layers_close(Context *context, Layers *layers) {
    for (size_t i = 0; layers->seeds && i < layers->ring_size; i++)
        context_release(context, layers->seeds[i].bytes);
    context_release(context, layers->seeds);
    context_release(context, layers->last_seeds);
    context_release(context, layers->strengths);
    field_close(context, &layers->field);
}

bool layers_begin(Context *context, Layers *layers, const Query *query) {
    Field *field = &layers->field;
    if (!field_begin(context, field, 0, 0)) return false;
    for (size_t i = 0; i < layers->ring_size; i++) layers->seeds[i].size = 0;
    layers->waiting = 0;
    layers->seeded_slots = 0;
    layers->breaks = MISSING;
    for (Cell source = first_source(query); source.row != MISSING && context_tick(context, 64);
         source = next_source(context, query, source)) {
        add_seed(context, layers, grid_strength(&query->puzzle.grid, source),
                 (Seed){(uint32_t)field_index(field, source), field_move(field, 0, source)});
    }
    return context_ok(context);
}

/* The grid has its strengths in row order, so those of one tile would take eight cache lines. */
static inline uint32_t strength_in_tile(Layers *layers, Cell corner, uint32_t index) {
    if (!layers->strengths) return 1;
    uint8_t *const known = &layers->strengths[index];
    if (!*known)
        *known = (uint8_t)grid_strength(&layers->field.tiles.puzzle->grid,
                                        cell_in_tile(corner, index % TILE_CELLS));
    return *known;
}

/* A tile past the limit may not be relaxed, so open cells can seem to gain too. They are left out.
 * Most seeds are for the next layer, and those are added all at once. */
static void enter_walls_of(Context *context, Layers *layers, uint32_t number, int64_t k) {
    Field *field = &layers->field;
    Neighbourhood around;
    uint32_t no_seeds[TILE_CELLS];
    uint32_t *const lengths = layers->last_seeds ? layers->last_seeds + (size_t)number * TILE_CELLS
                                                 : memset(no_seeds, 0xFF, sizeof no_seeds);
    field_neighbourhood(field, number, &around);
    uint64_t lowered = field->kernel.enter_walls(&field->tiles, &around, lengths);
    Buffer *const next = seeds_of_layer(layers, layers->breaks + 1);
    Seed *const room = buffer_room(context, next, sizeof(Seed[TILE_CELLS]));
    const Slot slot = field->slots[number];
    size_t count = 0;
    for (; lowered && room; lowered &= lowered - 1) {
        const uint32_t place = lowest_bit(lowered);
        const Seed seed = {number * TILE_CELLS + place, lengths[place]};
        if (!(field->tiles.weights[seed.index] & CLOSED) ||
            seed.length + slot.to_target > field->limit)
            continue;
        const uint32_t strength = strength_in_tile(layers, slot.corner, seed.index);
        if (strength == 1) {
            room[count++] = seed;
        } else if (layers->breaks + strength <= k) {
            add_seed(context, layers, layers->breaks + strength, seed);
        }
    }
    next->size += count * sizeof *room;
    layers->waiting += count;
}

/* A pass over many tiles is faster in the order of their slots, which the CPU fetches ahead. */
static void sort_touched(Context *context, Field *field) {
    if (field->touched_count < field->slots_used / 32) return;
    size_t count = 0;
    for (uint32_t slot = FIRST_SLOT; slot < field->slots_used && context_tick(context, 2); slot++) {
        field->touched[count] = slot;
        count += field->slots[slot].touched;
    }
    assert(count == field->touched_count || !context_ok(context));
}

/* A change in one tile can lower the walls of those around it. So they join the list. */
static void enter_walls(Context *context, Layers *layers, int64_t k) {
    Field *field = &layers->field;
    for (size_t i = 0, changed = field->touched_count; i < changed && context_tick(context, 32);
         i++) {
        const uint32_t *middle =
            &field->map.slots[field_tile(field, field->slots[field->touched[i]].corner)];
        for (Move move = 0; move < field->tiles.puzzle->rules.moves; move++)
            field_touch(field,
                        middle[MOVES[move].down * (ptrdiff_t)field->across + MOVES[move].right]);
    }
    if (layers->last_seeds) {
        const size_t first = (size_t)layers->seeded_slots * TILE_CELLS;
        const size_t cells = (size_t)field->slots_used * TILE_CELLS - first;
        context_fill(context, layers->last_seeds + first, 0xFF, cells * sizeof *layers->last_seeds);
        context_fill(context, layers->strengths + first, 0, cells);
    }
    layers->seeded_slots = field->slots_used;
    sort_touched(context, field);
    for (size_t i = 0; i < field->touched_count && context_tick(context, 256); i++) {
        Slot *slot = &field->slots[field->touched[i]];
        slot->touched = false;
        if (slot->has_closed_walls) enter_walls_of(context, layers, field->touched[i], k);
    }
    field->touched_count = 0;
}

/* The seeds of one tile lie side by side. */
static void plant_seeds(Context *context, Layers *layers) {
    Field *field = &layers->field;
    Buffer *list = seeds_of_layer(layers, layers->breaks);
    const Seed *seeds = list->bytes;
    const size_t count = list->size / sizeof *seeds;
    for (size_t from = 0, to = 0; from < count && context_tick(context, 128); from = to) {
        const uint32_t slot = seeds[from].index / TILE_CELLS;
        uint32_t least = UNREACHED;
        for (; to < count && seeds[to].index / TILE_CELLS == slot; to++) {
            uint32_t *length = &field->map.lengths[seeds[to].index];
            least = min_uint(least, seeds[to].length < *length ? seeds[to].length : UNREACHED);
            *length = min_uint(*length, seeds[to].length);
        }
        if (least < UNREACHED) field_queue(context, field, slot, least);
    }
    layers->waiting -= count;
    list->size = 0;
    /* With one strong wall the ring is long, and most seeds are for the next layer. */
    Buffer *next = seeds_of_layer(layers, layers->breaks + 1);
    if (next->capacity < list->capacity && buffer_append(context, list, next->bytes, next->size)) {
        buffer_swap(list, next);
        list->size = 0;
    }
}

/* On open ground a layer visits a tile once or twice. In a maze it does so for each corridor.
 * After as many visits as 1/8 of the tiles, it is too late to start again. */
static bool is_in_corridors(const Layers *layers) {
    const Field *field = &layers->field;
    return field->visits < 512 + field->tile_count / 8 &&
           2 * field->visits > 5 * (layers->tiles_changed + field->touched_count);
}

bool layers_advance(Context *context, Layers *layers, int64_t k) {
    Field *field = &layers->field;
    if (layers->breaks >= k) return false;
    layers->tiles_changed += field->touched_count;
    enter_walls(context, layers, k);
    if (!layers->waiting) return false;
    layers->breaks++;
    plant_seeds(context, layers);
    while (!layers->gave_up &&
           !field_spread(context, field, field->visits + field->visits / 4 + 256) &&
           context_ok(context))
        layers->gave_up = layers->may_give_up && is_in_corridors(layers);
    sort_touched(context, field);
    return !layers->gave_up && context_ok(context);
}
