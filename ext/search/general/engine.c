/* Reads each kind of answer off the labels of labels.c.
 *
 * For a path, they spread from the goals. A label's move is then the first move of its path, so
 * keeping the lowest move among labels that tie gives the path whose moves sort first. */
#include "search/engines.h"

#include "search/general/fewest.h"
#include "search/general/labels.h"
#include "search/traceback.h"

/* The Cost of the whole path that a label from the goals stands for. */
static Cost cost_from(Context *context, const Puzzle *puzzle, Length onward, Label label) {
    const Length length = length_with_onward(start_cost(puzzle, label.cell).length, onward);
    length_check(context, puzzle->rules, length);
    return (Cost){length, label.breaks};
}

/* A cell's first label is its best. */
static void add_table_row(Context *context, const Query *query, Length length, Label label,
                          Answer *answer) {
    const size_t cell = grid_index(&query->puzzle.grid, label.cell);
    if (table_cost(&answer->table, cell).length) return;
    const bool flow = query->want == WANT_FLOW;
    table_offer(context, &answer->table, cell,
                flow ? cost_from(context, &query->puzzle, length, label)
                     : (Cost){length, label.breaks});
    Move *const first = flow && origin_parent(label.origin)
                            ? paged_item(context, &answer->first_moves, cell)
                            : NULL;
    if (first) *first = origin_move(label.origin) + 1;
}

/* Returns false if it stops at a label with more than k breaks. The rows before that are right. */
static bool fill_table(Context *context, const Query *query, Answer *answer) {
    LabelSearch search;
    const Frontier *frontier = &search.frontier;
    bool within_k = true;
    for (labels_open(context, &search, query); frontier->count && within_k;
         labels_advance(context, &search)) {
        for (size_t i = 0; i < frontier->count && within_k && context_tick(context, 8); i++) {
            within_k = frontier->labels[i].breaks <= query->puzzle.rules.k;
            if (within_k)
                add_table_row(context, query, frontier->length, frontier->labels[i], answer);
        }
    }
    query->notes->stats.work[ENGINE_GENERAL] += search.expanded;
    labels_close(context, &search);
    return within_k;
}

/* Settles labels until one on the start ends the search, and returns its origin. Unless `log` is
 * NULL, it gets the origin of each label that is expanded. */
static uint64_t reach_start(Context *context, const Query *query, Traceback *log, Answer *answer) {
    LabelSearch search;
    const Frontier *frontier = &search.frontier;
    bool ended = false;
    uint64_t origin = 0;
    for (labels_open(context, &search, query); frontier->count; labels_advance(context, &search)) {
        for (size_t i = 0; i < frontier->count && !ended && context_tick(context, 4); i++) {
            const Label label = frontier->labels[i];
            uint64_t *record = log ? traceback_add(context, log) : NULL;
            if (record) *record = label.origin;
            if (!same_cell(label.cell, query->puzzle.start)) continue;
            ended = answer_add_arrival(context, query, answer,
                                       cost_from(context, &query->puzzle, frontier->length, label));
            origin = label.origin;
        }
        if (ended) break;
    }
    query->notes->stats.work[ENGINE_GENERAL] += search.expanded;
    labels_close(context, &search);
    return origin;
}

/* Appends the path's moves as far as the log remembers them, which is at least one, and makes
 * `rest` the puzzle that is left. */
static void follow_origins(Context *context, Traceback *log, uint64_t origin, Puzzle *rest,
                           Buffer *moves) {
    while (origin_parent(origin)) {
        const Move move = origin_move(origin);
        if (!buffer_append(context, moves, &move, sizeof move)) return;
        rest->rules.k -= move_cost(rest, rest->start, move).breaks;
        rest->start = cell_after(rest->start, move);
        const uint64_t *record = traceback_take_back_to(log, origin_parent(origin) - 1);
        if (!record) return;
        origin = *record;
    }
}

static void find_moves(Context *context, Query rest, Answer *answer) {
    Buffer moves = {0};
    Cost whole = {0, 0};
    do {
        Traceback log;
        traceback_open(&log, traceback_limit(&rest, LARGE_TRACEBACK), sizeof(uint64_t));
        answer->path.cost = (Cost){0, 0};
        const uint64_t origin = reach_start(context, &rest, &log, answer);
        if (!whole.length) whole = answer->path.cost;
        rest.puzzle.rules.k = answer->path.cost.breaks;
        follow_origins(context, &log, origin, &rest.puzzle, &moves);
        traceback_close(context, &log);
    } while (whole.length && !puzzle_is_goal(&rest.puzzle, rest.puzzle.start) &&
             context_ok(context));
    if (whole.length) buffer_room(context, &moves, 1);
    answer->path = (Path){whole, moves.bytes, moves.size};
}

/* Returns false if the query ignores k, and that gave too many breaks. */
static bool find_lengths(Context *context, Query query, Answer *answer) {
    if (query.want & (WANT_DISTANCES | WANT_FLOW)) return fill_table(context, &query, answer);
    const int64_t k = query.puzzle.rules.k;
    query.direction = FROM_GOALS;
    if (query.want == WANT_PATH) {
        find_moves(context, query, answer);
    } else {
        reach_start(context, &query, NULL, answer);
    }
    if (answer->path.cost.breaks <= k) return true;
    context_release(context, answer->path.moves);
    answer->path = (Path){0};
    return false;
}

/* A cell can get up to k + 1 labels. With a large k, the best paths of all may well keep within it,
 * and they take only one label a cell. So those are tried first. */
void general_solve(Context *context, const Query *query, Answer *answer) {
    enum { LARGE_K = 8 };
    Query any_breaks = *query;
    any_breaks.ignores_k = true;
    if (query->want == WANT_FEWEST_BREAKS) {
        query->notes->fewest_breaks =
            fewest_breaks_to_goal(context, &query->puzzle, &query->notes->stats);
    } else if (query->want == WANT_FRONT || query->puzzle.rules.k < LARGE_K ||
               !find_lengths(context, any_breaks, answer)) {
        find_lengths(context, *query, answer);
    }
}
