/* The layered search: reads each kind of answer off the layers of layers.c. It gives up if a
 * length that it needs does not fit. The field's spare array holds the layer before, to see what
 * changed. */
#include "search/engines.h"

#include "search/bits/flood.h"
#include "search/tiles/layers.h"
#include "search/traceback.h"

#include <string.h>

typedef struct {
    Layers layers;
    Answer *answer;
    bool flooded, bounded;
    uint32_t spare_slots; /* those of the spare array that are filled in */
    uint32_t *breaks;     /* for a table: the last layer that lowered each cell */
    Traceback log;        /* for a path: of OldTiles */
    uint64_t most_visits;
    bool overflowed; /* some layer may have lost a path whose length does not fit */
    bool gave_up;
} LayersRun;

/* In bytes a cell. The field and the seeds take up to 28 more. */
enum { LAYERS_TRACEBACK = 32 };

/* A tile as it was before a layer changed it. */
typedef struct {
    int64_t layer;
    uint32_t slot;
    uint32_t lengths[TILE_CELLS];
} OldTile;

static void note_changes(Context *context, LayersRun *run) {
    const Field *field = &run->layers.field;
    const uint32_t *slots = field->touched;
    for (; run->spare_slots < field->slots_used && context_tick(context, TILE_CELLS);
         run->spare_slots++)
        memcpy(field->spare.lengths + (size_t)run->spare_slots * TILE_CELLS, field->map.lengths,
               sizeof(uint32_t[TILE_CELLS]));
    for (size_t i = 0; i < field->touched_count && context_tick(context, 2 * TILE_CELLS); i++) {
        const size_t at = (size_t)slots[i] * TILE_CELLS;
        const uint32_t *now = field->map.lengths + at;
        uint32_t *before = field->spare.lengths + at;
        if (run->breaks) {
            uint32_t *restrict breaks = run->breaks + at;
            for (size_t place = 0; place < TILE_CELLS; place++)
                breaks[place] =
                    now[place] < before[place] ? (uint32_t)run->layers.breaks : breaks[place];
        } else if (run->layers.breaks) {
            OldTile *old = traceback_add(context, &run->log);
            if (!old) return;
            old->layer = run->layers.breaks;
            old->slot = slots[i];
            memcpy(old->lengths, before, sizeof old->lengths);
        }
        memcpy(before, now, sizeof(uint32_t[TILE_CELLS]));
    }
}

/* A flood takes as long as visiting 1/8 of the tiles. So one is due after that many visits, if the
 * target is not reached yet. */
static bool flood_ends_layers(Context *context, LayersRun *run, const Query *query) {
    const Field *field = &run->layers.field;
    if (run->flooded || field->target.row == MISSING || field->limit < UNREACHED - 1 ||
        field->visits < 64 + field->tile_count / 8 || run->layers.breaks == query->puzzle.rules.k)
        return false;
    run->flooded = true;
    return flood_finds_no_path(context, query, FLOOD_ALL);
}

/* The least length that a path from the source adds before it comes into this tile. */
static uint32_t least_before_tile(const Field *field, Cell corner) {
    const size_t at = (size_t)field->map.slots[field_tile(field, corner)] * TILE_CELLS;
    uint32_t least = UNREACHED;
    for (size_t i = at; i < at + TILE_CELLS; i++) {
        if (field->map.lengths[i] < UNREACHED)
            least = min_uint(least, field->map.lengths[i] - field->tiles.weights[i]);
    }
    return least;
}

/* Where costs vary, a beeline bounds the way to the target so poorly that each layer changes the
 * whole map. A field from the target, with every wall open, keeps them near the best paths. It is
 * worth its time after 8 visits a tile, if 8 layers may still follow. */
static void tighten_bounds(Context *context, LayersRun *run, const Puzzle *puzzle) {
    Field *field = &run->layers.field;
    if (run->bounded || field->target.row == MISSING || field->limit == UNREACHED - 1 ||
        field->visits < 8 * (uint64_t)field->tile_count || puzzle->rules.k - run->layers.breaks < 8)
        return;
    run->bounded = true;
    Field open;
    if (field_open(context, &open, puzzle, FROM_START, false) &&
        field_begin(context, &open, 0, (uint32_t)strongest_wall(puzzle))) {
        field_add_source(context, &open, field->target);
        field_spread(context, &open, UINT64_MAX);
    }
    for (uint32_t i = FIRST_SLOT; i < field->slots_used && context_tick(context, TILE_CELLS); i++)
        field->slots[i].to_target = least_before_tile(&open, field->slots[i].corner);
    field->visits += open.visits;
    field_close(context, &open);
}

/* Runs the layers up to k, and returns the target's least length with the fewest breaks for it.
 * Unless `front` is NULL, it gets the Cost of each layer that lowers that length. */
static Cost run_layers(Context *context, LayersRun *run, const Query *query, uint32_t limit,
                       Buffer *front) {
    Field *field = &run->layers.field;
    Cost best = {UNREACHED, 0};
    run->spare_slots = 0;
    run->bounded = false;
    if (!layers_begin(context, &run->layers, query)) return best;
    field->limit = limit;
    while (!run->gave_up && layers_advance(context, &run->layers, query->puzzle.rules.k)) {
        if (flood_ends_layers(context, run, query)) break;
        if (field->spare.lengths) note_changes(context, run);
        tighten_bounds(context, run, &query->puzzle);
        const uint32_t length =
            field->target.row == MISSING ? UNREACHED : field_length(field, field->target);
        run->overflowed = run->overflowed || (length == UNREACHED && limit == UNREACHED - 1 &&
                                              field_may_overflow(context, field));
        run->gave_up =
            (run->overflowed && query->want != WANT_DISTANCES) || field->visits > run->most_visits;
        if (length >= best.length) continue;
        best = (Cost){length, run->layers.breaks};
        if (front)
            buffer_append(context, front, &(Cost){field_true_length(field, length), best.breaks},
                          sizeof best);
    }
    run->gave_up |= run->layers.gave_up;
    if (run->gave_up && front) front->size = 0;
    return run->gave_up ? (Cost){UNREACHED, 0} : best;
}

/* A length that fits is right even after an overflow, since each part of its path fits too. So a
 * maze whose first layers are too long loses nothing, if the later ones come to every cell. */
static bool reaches_every_cell(Context *context, const Field *field) {
    const Grid *grid = &field->tiles.puzzle->grid;
    size_t cells = grid->hard ? count_set_cells(context, grid, grid->hard) : 0;
    for (size_t i = FIRST_SLOT * TILE_CELLS;
         i < (size_t)field->slots_used * TILE_CELLS && context_tick(context, 1); i++)
        cells += field->map.lengths[i] < UNREACHED;
    return cells == grid_cells(grid);
}

static void fill_table_from(Context *context, LayersRun *run, const Query *query,
                            CellTable *table) {
    const Field *field = &run->layers.field;
    const Grid *grid = &query->puzzle.grid;
    const Length units = query->limit / move_unit(query->puzzle.rules, 0) + 1;
    const uint32_t limit = query->limit && units < UNREACHED / field->tiles.straight
                               ? (uint32_t)units * field->tiles.straight
                               : UNREACHED - 1;
    run_layers(context, run, query, limit, NULL);
    run->gave_up |= run->overflowed && !reaches_every_cell(context, field);
    for (size_t i = FIRST_SLOT * TILE_CELLS;
         i < (size_t)field->slots_used * TILE_CELLS && !run->gave_up && context_tick(context, 16);
         i++) {
        const uint32_t length = field->map.lengths[i];
        if (length > limit) continue;
        const Cell cell = cell_in_tile(field->slots[i / TILE_CELLS].corner, i % TILE_CELLS);
        table_offer(context, table, grid_index(grid, cell),
                    (Cost){field_true_length(field, length), run->breaks ? run->breaks[i] : 0});
    }
}

/* Takes the field back to an earlier layer. Returns false if the log has forgotten that. `newest`
 * is a record that was taken from the log and is not used yet, or NULL. */
static bool undo_layers(Context *context, LayersRun *run, int64_t layer, const OldTile **newest) {
    if (layer >= run->layers.breaks) return true;
    for (; (*newest || (*newest = traceback_take(&run->log))) && (*newest)->layer > layer;
         *newest = NULL) {
        memcpy(run->layers.field.map.lengths + (size_t)(*newest)->slot * TILE_CELLS,
               (*newest)->lengths, sizeof(*newest)->lengths);
        context_tick(context, TILE_CELLS);
    }
    run->layers.breaks = layer;
    return *newest || !run->log.forgotten;
}

/* Appends the first moves that keep to the least length, as far as the log remembers. `rest` is
 * what is left of the puzzle, and `onward` the Cost of its path after the start. */
static void walk_down_layers(Context *context, LayersRun *run, Puzzle *rest, Cost *onward,
                             Buffer *moves) {
    const Field *field = &run->layers.field;
    const OldTile *newest = NULL;
    while (onward->length && undo_layers(context, run, onward->breaks, &newest) &&
           context_tick(context, 32)) {
        Move move = 0;
        while (field_length_after(field, rest->start, move) != onward->length) move++;
        assert(move < rest->rules.moves);
        Move *room = buffer_room(context, moves, sizeof move);
        if (!room) return;
        *room = move;
        moves->size++;
        rest->start = cell_after(rest->start, move);
        onward->length -= field_move(field, move, rest->start);
        onward->breaks -= grid_strength(&rest->grid, rest->start);
    }
}

static void trace_path(Context *context, LayersRun *run, Query rest, Cost whole, Path *path) {
    Field *field = &run->layers.field;
    run->layers.may_give_up = false;
    run->most_visits = UINT64_MAX;
    Buffer moves = {0};
    Cost onward = {whole.length - field_move(field, 0, rest.puzzle.start), whole.breaks};
    for (walk_down_layers(context, run, &rest.puzzle, &onward, &moves);
         onward.length && context_ok(context);
         walk_down_layers(context, run, &rest.puzzle, &onward, &moves)) {
        traceback_close(context, &run->log);
        traceback_open(&run->log, traceback_limit(&rest, LAYERS_TRACEBACK), sizeof(OldTile));
        rest.puzzle.rules.k = onward.breaks;
        field->target = rest.puzzle.start;
        run_layers(context, run, &rest,
                   (uint32_t)onward.length + field_move(field, 0, field->target), NULL);
    }
    buffer_room(context, &moves, 1);
    path->moves = moves.bytes;
    path->move_count = moves.size;
}

/* One label of the general search for each cell takes as long as visiting each tile 16 times. */
static uint64_t most_visits(const Query *query) {
    return k_is_ample(query) ? 256 + 16 * grid_cells(&query->puzzle.grid) / TILE_CELLS : UINT64_MAX;
}

bool layers_solve(Context *context, const Query *query, bool has_rival, Answer *answer) {
    if (!field_suits(&query->puzzle)) return false;
    Query own = *query;
    if (query->want != WANT_DISTANCES) own.direction = FROM_GOALS;
    const bool with_spare = query->want & (WANT_PATH | WANT_DISTANCES) && query->puzzle.rules.k;
    LayersRun run = {.answer = answer, .most_visits = most_visits(query)};
    Field *field = &run.layers.field;
    traceback_open(&run.log, traceback_limit(query, LAYERS_TRACEBACK), sizeof(OldTile));
    const bool opened =
        layers_open(context, &run.layers, &own, with_spare) && field_holds_moves(field);
    run.layers.may_give_up = has_rival;
    if (opened && query->want == WANT_DISTANCES) {
        if (with_spare)
            run.breaks =
                context_allocate(context, field->tile_count * sizeof(uint32_t[TILE_CELLS]));
        if (context_ok(context)) fill_table_from(context, &run, &own, &answer->table);
    } else if (opened) {
        field->target = query->puzzle.start;
        const Cost best = run_layers(context, &run, &own, UNREACHED - 1,
                                     query->want == WANT_FRONT ? &answer->front : NULL);
        answer_reverse_front(answer);
        if (best.length < UNREACHED)
            answer->path.cost =
                (Cost){field_true_length(field, (uint32_t)best.length), best.breaks};
        if (best.length < UNREACHED && query->want == WANT_PATH)
            trace_path(context, &run, own, best, &answer->path);
    }
    query->notes->stats.work[ENGINE_LAYERS] += field->visits;
    traceback_close(context, &run.log);
    context_release(context, run.breaks);
    layers_close(context, &run.layers);
    return opened && !run.gave_up;
}
