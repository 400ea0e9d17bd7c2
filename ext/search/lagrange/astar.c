/* Labels are taken by a lower bound on the length of any path that they can become.
 *
 * Why it is exact: each label on a best path has a bound of at most that path's length. So they are
 * all taken before any longer path is accepted. */
#include "search/lagrange/astar.h"

#include "search/heap.h"

/* Each item of the set's heap is a bound, followed by a label's number. */
typedef struct {
    LabelSet set;
    bool ties_matter; /* the query wants more than the length, or the bounds are rounded */
    size_t waiting;
    Sums best;
} Astar;

/* Where only the length is wanted, the newest of equal bounds goes first, and so soon arrives. */
static inline uint32_t tie_order(const Astar *astar, uint32_t number) {
    return astar->ties_matter ? number : ~number;
}

static void note_arrival(Astar *astar, Sums sums) {
    AstarLimits *limits = &astar->set.limits;
    const Sums best = astar->best;
    if (best.length &&
        (sums.exact != best.exact ? sums.exact > best.exact : sums.breaks >= best.breaks))
        return;
    astar->best = sums;
    limits->longest = (uint32_t)min_int64(
        limits->longest, astar->set.exact ? field_units_within(limits->field, sums.exact)
                                          : sums.length - !astar->ties_matter);
}

static inline void offer_kept_label(Astar *astar, Sums from, Move move, Cell cell) {
    LabelSet *set = &astar->set;
    const Sums sums = sums_with_move(set, from, move, cell, 1);
    const int64_t bound = label_set_admit(set, cell, sums);
    if (bound == MISSING) return;
    if (puzzle_is_goal(set->puzzle, cell)) {
        note_arrival(astar, sums);
    } else {
        heap_push(set->heap, astar->waiting++,
                  (uint64_t)bound << 32 | tie_order(astar, set->count));
    }
}

static AstarOutcome take_labels(Context *context, Astar *astar, size_t most_ties) {
    LabelSet *set = &astar->set;
    const Puzzle *puzzle = set->puzzle;
    uint64_t bound = 0;
    size_t before_bound = 0; /* the labels that were made before it rose to that */
    offer_kept_label(astar, (Sums){0}, 0, puzzle->start);
    while (astar->waiting && set->heap[0] >> 32 <= set->limits.longest) {
        if (set->heap[0] >> 32 > bound) {
            bound = set->heap[0] >> 32;
            before_bound = set->count;
        }
        if (set->count - before_bound >= most_ties) return ASTAR_TOO_MANY_TIES;
        if (set->count >= set->limits.most_labels || !context_tick(context, 256))
            return ASTAR_OUT_OF_LABELS;
        const uint32_t number = tie_order(astar, (uint32_t)heap_pop(set->heap, astar->waiting--));
        const Sums sums = label_sums(set, number);
        if (sums.breaks == DROPPED) continue;
        const Cell from = grid_cell(&puzzle->grid, set->labels[number].cell);
        for (Move move = 0; move < puzzle->rules.moves; move++) {
            if (!move_obstacle(puzzle, from, move))
                offer_kept_label(astar, sums, move, cell_after(from, move));
        }
    }
    if (!astar->best.length) return ASTAR_FOUND_NONE;
    /* A shorter path could still have a rounded length that does not fit. */
    return set->exact && set->limits.longest >= UNREACHED - 1 ? ASTAR_OUT_OF_LABELS : ASTAR_FOUND;
}

/* A depth-first search in the order of the moves, for a path with just these sums. It enters each
 * label only once: one of those that are in the set, or if it `adds`, one that the set admits. */
static bool find_first_moves(Context *context, LabelSet *set, Sums wanted, bool adds,
                             Buffer *moves) {
    const Puzzle *puzzle = set->puzzle;
    Cell at = puzzle->start;
    Sums sums = sums_with_move(set, (Sums){0}, 0, at, 1);
    for (Move move = 0; buffer_room(context, moves, 1) && context_tick(context, 32); move++) {
        if (puzzle_is_goal(puzzle, at) && sums.exact == wanted.exact &&
            sums.breaks == wanted.breaks)
            return true;
        if (move == puzzle->rules.moves) {
            if (!moves->size || (adds && set->count >= set->limits.most_labels)) break;
            move = ((Move *)moves->bytes)[--moves->size];
            sums = sums_with_move(set, sums, move, at, -1);
            at = cell_before(at, move);
        } else if (!move_obstacle(puzzle, at, move)) {
            const Cell to = cell_after(at, move);
            const Sums then = sums_with_move(set, sums, move, to, 1);
            if (adds ? set->count >= set->limits.most_labels ||
                           label_set_admit(set, to, then) == MISSING
                     : !label_set_remove(set, to, then))
                continue;
            ((Move *)moves->bytes)[moves->size++] = move;
            at = to;
            sums = then;
            move = UINT8_MAX; /* so that the next is 0 */
        }
    }
    return false;
}

static void give_path(Context *context, const Query *query, const LabelSet *set, Sums best,
                      Buffer moves, Path *path) {
    path->cost = (Cost){set->exact ? best.exact
                                   : field_true_length(set->limits.field, (uint32_t)best.length),
                        best.breaks};
    if (query->want == WANT_PATH) {
        path->moves = moves.bytes;
        path->move_count = moves.size;
    } else {
        context_release(context, moves.bytes);
    }
}

AstarOutcome astar_search(Context *context, const Query *query, AstarLimits *limits,
                          size_t most_ties, Answer *answer) {
    const bool exact = field_is_exact(limits->field);
    Astar astar = {.ties_matter = query->want != WANT_LENGTH || !exact};
    AstarOutcome outcome = ASTAR_OUT_OF_LABELS;
    if (label_set_open(context, &astar.set, &query->puzzle, limits))
        outcome = take_labels(context, &astar, astar.ties_matter && exact ? most_ties : SIZE_MAX);
    if (outcome == ASTAR_TOO_MANY_TIES) limits->least = (uint32_t)(astar.set.heap[0] >> 32);
    if (outcome == ASTAR_FOUND) {
        Buffer moves = {0};
        if (query->want == WANT_PATH)
            find_first_moves(context, &astar.set, astar.best, false, &moves);
        give_path(context, query, &astar.set, astar.best, moves, &answer->path);
    }
    query->notes->stats.work[ENGINE_LAGRANGE_TILES] += astar.set.count;
    context_release(context, astar.set.heap);
    return outcome;
}

bool astar_guess(Context *context, const Query *query, AstarLimits limits, Answer *answer) {
    Sums wanted = {limits.least, limits.least, 0};
    for (const Pass *pass = limits.passes; pass < limits.passes + limits.pass_count; pass++) {
        if (pass->multiplier)
            wanted.breaks =
                max_int64(wanted.breaks, (pass->at_start - wanted.length + pass->multiplier - 1) /
                                             pass->multiplier);
    }
    if (wanted.breaks > query->puzzle.rules.k) return false;
    limits.longest = limits.least;
    LabelSet set;
    Buffer moves = {0};
    const bool opened = label_set_open(context, &set, &query->puzzle, &limits);
    set.most_breaks = wanted.breaks;
    const bool found = opened && find_first_moves(context, &set, wanted, true, &moves);
    if (found) {
        give_path(context, query, &set, wanted, moves, &answer->path);
    } else {
        context_release(context, moves.bytes);
    }
    query->notes->stats.work[ENGINE_LAGRANGE_TILES] += set.count;
    context_release(context, set.heap);
    return found;
}
