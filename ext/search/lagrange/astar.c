/* Labels are taken by a lower bound on the length of any path that they can become. With b breaks
 * left, the way on from a cell is at least
 *
 *     its least relaxed length - multiplier * b
 *
 * for any multiplier. A good one makes that so tight that few labels are taken.
 *
 * Why it is exact: each label on a best path has a bound of at most that path's length. So they are
 * all taken before any longer path is accepted. Labels do not come to a cell in order of length,
 * so each cell keeps all those that no other dominates. */
#include "search/lagrange/astar.h"

#include "search/heap.h"

/* Its length and breaks include those of its cell. */
typedef struct {
    uint32_t cell, length;
    int32_t breaks; /* DROPPED once it is dominated */
    uint32_t next;  /* in its chain of the hash table. Labels are numbered from 1 */
} KeptLabel;

enum { DROPPED = MISSING };

typedef struct {
    const Puzzle *puzzle;
    AstarLimits limits;
    bool ties_matter; /* the query wants more than the length */
    KeptLabel *labels;
    uint32_t count;
    uint32_t *chains; /* the first label of each */
    size_t chain_mask;
    uint64_t *heap; /* each item is a bound, followed by a label's number */
    size_t waiting;
    Cost best; /* in the field's units */
} Astar;

/* The cells of a row have chains side by side, which keeps neighbours in the cache together. */
static inline uint32_t *chain_of(const Astar *astar, Cell cell) {
    return &astar->chains[(((uint64_t)cell.row * GOLDEN_RATIO >> 32) + (uint64_t)cell.col) &
                          astar->chain_mask];
}

/* `before` is the path without this cell, since a field counts that. A cell that a pass did not
 * settle is no nearer than the start, less the beeline between them. */
static inline int64_t length_bound(const Astar *astar, Cell cell, Cost before) {
    const Puzzle *puzzle = astar->puzzle;
    const Field *field = astar->limits.field;
    const int64_t from_start = (int64_t)field_beeline(
        field, difference(cell.row, puzzle->start.row), difference(cell.col, puzzle->start.col));
    int64_t onward = field_move(field, 0, cell);
    if (!puzzle->goals)
        onward += (int64_t)field_beeline(field, difference(cell.row, puzzle->goal.row),
                                         difference(cell.col, puzzle->goal.col));
    for (size_t i = 0; i < astar->limits.pass_count; i++) {
        const Pass *pass = &astar->limits.passes[i];
        const int64_t relaxed =
            min_int64(map_length(field, pass->map, cell), pass->at_start - from_start);
        onward = max_int64(onward, relaxed - pass->multiplier * (puzzle->rules.k - before.breaks));
    }
    const int64_t over_least = max_int64((int64_t)before.length + onward - astar->limits.least, 0);
    return astar->limits.least +
           ((over_least + astar->limits.step - 1) & -(int64_t)astar->limits.step);
}

/* Returns whether a label is dominated. If not, it drops those that the label dominates. */
static inline bool is_dominated(Astar *astar, uint32_t *chain, KeptLabel label) {
    for (uint32_t *link = chain; *link;) {
        KeptLabel *other = &astar->labels[*link];
        const bool rival = other->cell == label.cell;
        if (rival && other->length <= label.length && other->breaks <= label.breaks) return true;
        if (rival && other->length >= label.length && other->breaks >= label.breaks) {
            other->breaks = DROPPED;
            *link = other->next;
        } else {
            link = &other->next;
        }
    }
    return false;
}

/* Where only the length is wanted, the newest of equal bounds goes first, and so soon arrives. */
static inline uint32_t tie_order(const Astar *astar, uint32_t number) {
    return astar->ties_matter ? number : ~number;
}

static inline void offer_kept_label(Astar *astar, Cost from, Move move, Cell cell) {
    const Puzzle *puzzle = astar->puzzle;
    const Field *field = astar->limits.field;
    const Cost cost =
        cost_plus(from, (Cost){field_move(field, move, cell), grid_strength(&puzzle->grid, cell)});
    if (cost.breaks > puzzle->rules.k || cost.length > astar->limits.longest) return;
    KeptLabel label = {(uint32_t)grid_index(&puzzle->grid, cell), (uint32_t)cost.length,
                       (int32_t)cost.breaks, 0};
    uint32_t *chain = chain_of(astar, cell);
    if (is_dominated(astar, chain, label)) return;
    const int64_t bound =
        length_bound(astar, cell, (Cost){cost.length - field_move(field, 0, cell), from.breaks});
    if (bound > astar->limits.longest) return;
    label.next = *chain;
    astar->labels[ *chain = ++astar->count] = label;
    if (!puzzle_is_goal(puzzle, cell)) {
        heap_push(astar->heap, astar->waiting++,
                  (uint64_t)bound << 32 | tie_order(astar, astar->count));
    } else if (!astar->best.length || cost.length < astar->best.length ||
               cost.breaks < astar->best.breaks) {
        astar->best = cost;
        astar->limits.longest = label.length - !astar->ties_matter;
    }
}

static bool take_labels(Context *context, Astar *astar) {
    const Puzzle *puzzle = astar->puzzle;
    offer_kept_label(astar, (Cost){0, 0}, 0, puzzle->start);
    while (astar->waiting && astar->heap[0] >> 32 <= astar->limits.longest) {
        if (astar->count >= astar->limits.most_labels || !context_tick(context, 256)) return false;
        const KeptLabel label =
            astar->labels[tie_order(astar, (uint32_t)heap_pop(astar->heap, astar->waiting--))];
        if (label.breaks == DROPPED) continue;
        const Cell from = grid_cell(&puzzle->grid, label.cell);
        for (Move move = 0; move < puzzle->rules.moves; move++) {
            if (!move_obstacle(puzzle, from, move))
                offer_kept_label(astar, (Cost){label.length, label.breaks}, move,
                                 cell_after(from, move));
        }
    }
    return true;
}

/* Removes the label with just this Cost from a cell, and returns whether there was one. */
static bool remove_label(Astar *astar, Cell cell, Cost cost) {
    const uint32_t index = (uint32_t)grid_index(&astar->puzzle->grid, cell);
    for (uint32_t *link = chain_of(astar, cell); *link; link = &astar->labels[*link].next) {
        const KeptLabel label = astar->labels[*link];
        if (label.cell != index || label.length != cost.length || label.breaks != cost.breaks)
            continue;
        *link = label.next;
        return true;
    }
    return false;
}

/* A depth-first search over the labels, in the order of the moves. It enters each only once. */
static void find_first_moves(Context *context, Astar *astar, Path *path) {
    const Puzzle *puzzle = astar->puzzle;
    const Field *field = astar->limits.field;
    Buffer moves = {0};
    Cell at = puzzle->start;
    Cost cost = {field_move(field, 0, at), 0};
    for (Move move = 0; buffer_room(context, &moves, 1) && context_tick(context, 32);) {
        if (puzzle_is_goal(puzzle, at) && cost.length == astar->best.length &&
            cost.breaks == astar->best.breaks)
            break;
        if (move == puzzle->rules.moves) {
            assert(moves.size);
            move = ((Move *)moves.bytes)[--moves.size];
            cost = (Cost){cost.length - field_move(field, move, at),
                          cost.breaks - grid_strength(&puzzle->grid, at)};
            at = cell_before(at, move);
        } else if (!move_obstacle(puzzle, at, move)) {
            const Cell to = cell_after(at, move);
            const Cost then = cost_plus(
                cost, (Cost){field_move(field, move, to), grid_strength(&puzzle->grid, to)});
            if (remove_label(astar, to, then)) {
                ((Move *)moves.bytes)[moves.size++] = move;
                at = to;
                cost = then;
                move = 0;
                continue;
            }
        }
        move++;
    }
    path->moves = moves.bytes;
    path->move_count = moves.size;
}

AstarOutcome astar_search(Context *context, const Query *query, const AstarLimits *limits,
                          Answer *answer) {
    const size_t room = limits->most_labels + EIGHT_MOVES + 1;
    const uint32_t chain_bits = highest_bit(room);
    Astar astar = {&query->puzzle, *limits, query->want != WANT_LENGTH,
                   .chain_mask = ((size_t)1 << chain_bits) - 1,
                   .heap = context_allocate(context, room * ASTAR_LABEL_BYTES)};
    if (!astar.heap) return ASTAR_OUT_OF_LABELS;
    astar.labels = (KeptLabel *)(astar.heap + room);
    astar.chains = (uint32_t *)(astar.labels + room);
    const bool finished =
        context_fill(context, astar.chains, 0, sizeof *astar.chains << chain_bits) &&
        take_labels(context, &astar);
    if (finished && astar.best.length) {
        answer->path.cost = (Cost){field_true_length(limits->field, (uint32_t)astar.best.length),
                                   astar.best.breaks};
        if (query->want == WANT_PATH) find_first_moves(context, &astar, &answer->path);
    }
    query->notes->stats.work[ENGINE_LAGRANGE_TILES] += astar.count;
    context_release(context, astar.heap);
    return !finished ? ASTAR_OUT_OF_LABELS : astar.best.length ? ASTAR_FOUND : ASTAR_FOUND_NONE;
}
