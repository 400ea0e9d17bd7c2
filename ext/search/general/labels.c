/* Label setting: Dijkstra's algorithm with a limited resource. Read this file first.
 *
 * A label stands for one path: the cell where it ends, its length and its breaks. Labels are taken
 * by rising length. One is dominated if its cell has a label that is no longer and has no more
 * breaks, since that one can go wherever it could go. All that were taken earlier are no longer, so
 * a cell needs only one number for this test: the fewest breaks that have come to it.
 *
 *     S 1 a      With k = 1, cell a gets two labels. The first has length 3 and one break, through
 *     0 0 0      the wall. The second has length 5 and no break, so it is not dominated.
 *
 * A label that passes the test is settled, and expanded: each legal move makes a new label.
 *
 * Why it is exact: every part of a best path is itself not dominated, or else swapping it for the
 * better part would improve the path. So those labels are all settled. */
#include "search/general/labels.h"

/* A rank says in one number which of two labels of one length and cell wins: the one with fewer
 * breaks, and then the one with the lower move. A settled label gets the highest rank for its
 * breaks, so that only fewer breaks can follow it. A cell without a label has the rank 0. */
enum { RANKS_PER_BREAK = 16, SETTLED_RANK = RANKS_PER_BREAK - 1 };

static inline int64_t rank_of(const LabelSearch *search, Label label) {
    const int64_t breaks_left = search->most_breaks - label.breaks;
    return breaks_left * RANKS_PER_BREAK + EIGHT_MOVES - origin_move(label.origin);
}

static inline int64_t *rank_in(Context *context, LabelSearch *search, Cell cell) {
    return paged_item(context, &search->ranks, grid_index(&search->query->puzzle.grid, cell));
}

/* Queues a label, unless it has too many breaks or is dominated already. */
static inline void offer_label(Context *context, LabelSearch *search, Length length, Label label) {
    const int64_t *best = rank_in(context, search, label.cell);
    if (best && rank_of(search, label) > *best) buckets_add(context, &search->queue, length, label);
}

static inline void expand_label(Context *context, LabelSearch *search, Label label,
                                uint64_t number) {
    const Puzzle *puzzle = &search->query->puzzle;
    Step step;
    for (Move move = 0; move < puzzle->rules.moves; move++) {
        if (!take_step(puzzle, label.cell, move, search->query->direction, &step)) continue;
        offer_label(context, search, search->frontier.length + step.cost.length,
                    (Label){step.cell, label.breaks + step.cost.breaks, origin_of(number, move)});
    }
}

/* Keeps the best of these labels in each cell, if it is not dominated. Returns how many are
 * left. */
static size_t settle_labels(Context *context, LabelSearch *search, Label *labels, size_t count) {
    for (size_t i = 0; i < count && context_tick(context, 8); i++) {
        int64_t *best = rank_in(context, search, labels[i].cell);
        if (rank_of(search, labels[i]) > *best) *best = rank_of(search, labels[i]);
    }
    size_t kept = 0;
    for (size_t i = 0; i < count && context_tick(context, 8); i++) {
        int64_t *best = rank_in(context, search, labels[i].cell);
        if (rank_of(search, labels[i]) != *best) continue;
        *best = search->query->ignores_k ? INT64_MAX : *best | SETTLED_RANK;
        labels[kept++] = labels[i];
    }
    return context_ok(context) ? kept : 0;
}

void labels_advance(Context *context, LabelSearch *search) {
    Frontier *frontier = &search->frontier;
    for (size_t i = 0; i < frontier->count && context_tick(context, 64); i++) {
        expand_label(context, search, frontier->labels[i], ++search->expanded);
    }
    frontier->count = 0;
    while (!frontier->count && buckets_take(context, &search->queue, &search->storage) &&
           !is_past_limit(search->query, search->queue.key)) {
        frontier->length = search->queue.key;
        frontier->labels = search->storage.bytes;
        frontier->count =
            settle_labels(context, search, frontier->labels, search->storage.size / sizeof(Label));
    }
    if (frontier->count && !length_check(context, search->query->puzzle.rules, frontier->length))
        frontier->count = 0;
}

void labels_open(Context *context, LabelSearch *search, const Query *query) {
    const Puzzle *puzzle = &query->puzzle;
    *search = (LabelSearch){query, .most_breaks = query->ignores_k
                                                      ? most_breaks_within(puzzle, ANY_LENGTH)
                                                      : puzzle->rules.k};
    assert(search->most_breaks < INT64_MAX / RANKS_PER_BREAK);
    paged_open(context, &search->ranks, grid_cells(&puzzle->grid), sizeof(int64_t));
    for (Cell source = first_source(query); source.row != MISSING && context_ok(context);
         source = next_source(context, query, source)) {
        const Length length =
            query->direction == FROM_START ? start_cost(puzzle, source).length : ONWARD_BASE;
        offer_label(context, search, length, (Label){source, 0, origin_of(0, 0)});
    }
    labels_advance(context, search);
}

void labels_close(Context *context, LabelSearch *search) {
    paged_close(context, &search->ranks);
    context_release(context, search->queue.entries.bytes);
    context_release(context, search->storage.bytes);
}
