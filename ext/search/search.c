/* Breaks each question down into queries that choose.c can answer. */
#include "search/search.h"

#include "puzzle/replay.h"
#include "search/blocks.h"
#include "search/choose.h"
#include "search/crop.h"
#include "search/lagrange/relaxation.h"
#include "search/paths/paths.h"

/* The length of the best path if every wall that can be broken were open, or 0. */
static Length length_with_any_breaks(Context *context, Query query) {
    Grid *grid = &query.puzzle.grid;
    grid->walls = grid->hard;
    grid->hard = NULL;
    query.puzzle.rules.k = 0;
    query.want = WANT_LENGTH;
    query.notes = &NO_NOTES;
    Answer answer = {0};
    solve(context, &query, &answer);
    return answer.path.cost.length;
}

/* At least the length to any cell if every wall that can be broken were open. */
static int64_t farthest_with_any_breaks(Context *context, Puzzle puzzle) {
    puzzle.start.row = MISSING;
    Relaxation relaxation;
    const bool measured =
        relaxation_open(context, &relaxation, &puzzle) && relaxation_solve(context, &relaxation, 0);
    relaxation_close(context, &relaxation);
    return measured ? relaxation.next_length : (int64_t)grid_cells(&puzzle.grid);
}

/* The most breaks that any path of the answer can spend, or MISSING if it turns out that there is
 * no path. A path enters no cell twice. Under the unit rules it breaks no more walls than it has
 * cells, and with enough breaks it goes straight, unless hard walls bar that. */
static int64_t most_useful_breaks(Context *context, const Query *query) {
    const Puzzle *puzzle = &query->puzzle;
    const Grid *grid = &puzzle->grid;
    const int64_t every_cell = most_breaks_within(puzzle, query->limit ? query->limit : ANY_LENGTH);
    if (grid_is_hard(grid, puzzle->goal)) return MISSING;
    if (!uses_only(puzzle, UNIT_RULES) || query->want == WANT_FEWEST_BREAKS ||
        is_short_range(query))
        return every_cell;
    const bool to_every_cell = query->want & (WANT_DISTANCES | WANT_FLOW);
    const int32_t straight = to_every_cell ? grid->rows + grid->cols - 1 : straight_cells(puzzle);
    if (!grid->hard || puzzle->rules.k < straight) return straight;
    if (to_every_cell) return farthest_with_any_breaks(context, *puzzle);
    const Length length = length_with_any_breaks(context, *query);
    return length ? (int64_t)length : MISSING;
}

/* First cuts k to what can be used, since a smaller k lets the engines use narrower numbers. */
static void solve_for(Context *context, Query query, Want want, Answer *answer) {
    query.want = want;
    const int64_t most = most_useful_breaks(context, &query);
    query.puzzle.rules.k = min_int64(query.puzzle.rules.k, most);
    if (most != MISSING && context_ok(context)) solve(context, &query, answer);
}

/* Whether there is a path with at most so many breaks. */
static bool find_fewest_breaks(Context *context, Query query, int64_t most, Answer *answer) {
    query.puzzle.rules.k = most;
    if (query.notes->fewest_breaks == MISSING)
        solve_for(context, query, WANT_FEWEST_BREAKS, answer);
    answer->fewest_breaks = query.notes->fewest_breaks;
    return answer->fewest_breaks != MISSING && answer->fewest_breaks <= most;
}

/* The engines fill a table from its goal, so the start of a distance table is made that too. */
static void find_distances(Context *context, Query query, Answer *answer) {
    if (query.want == WANT_FLOW) {
        query.direction = FROM_GOALS;
        query.puzzle.start = query.puzzle.goal;
        paged_open(context, &answer->first_moves, grid_cells(&query.puzzle.grid), sizeof(Move));
    } else {
        puzzle_set_goal(&query.puzzle, query.puzzle.start);
    }
    if (table_open(context, &answer->table, &query.puzzle))
        solve_for(context, query, query.want, answer);
}

enum { FIRST_STRETCH = 256 /* moves */ };

/* The first stretch of the best path can give way to any other of its length and breaks. So if
 * there are too many such stretches to count, there are too many paths, and a far larger search is
 * spared. It tries longer stretches while their counts grow fast enough to overflow. */
static bool start_has_countless_paths(Context *context, Query query, const Path *path) {
    const Puzzle whole = query.puzzle;
    Replay way = replay_begin(&whole, path->moves);
    for (size_t moves = FIRST_STRETCH; moves <= path->move_count / 2; moves *= 2) {
        way = replay_until(context, way, moves);
        puzzle_set_goal(&query.puzzle, way.cell);
        query.puzzle.rules.k = way.cost.breaks;
        query.notes = &NO_NOTES;
        Answer stretch = {0};
        solve_for(context, query, WANT_LENGTH, &stretch);
        if (context_ok(context)) count_shortest_paths(context, &query, &stretch);
        answer_release(context, &stretch);
        if (!context_ok(context) || stretch.count == INT64_MAX) return true;
        if (highest_bit((uint64_t)stretch.count) * (path->move_count / moves) < 128) break;
    }
    return false;
}

/* Each of these first finds the length, and then looks at all the paths near it. */
static void ask_of_all_paths(Context *context, Query query, Answer *answer) {
    const Puzzle *puzzle = &query.puzzle;
    if (query.want == WANT_SHORTCUTS && puzzle->rules.open_corners) {
        context_advise(context, &(Remedy){"; pack the puzzle with ", ACTION_SET_OPTIONS,
                                          .settings = {{"corners", SETTING_NUMBER, "2"}}});
        context_fail(
            context,
            "removing a wall also frees the corners beside it, which the shortcuts do not follow");
        return;
    }
    const bool long_count = query.want == WANT_COUNT && straight_cells(puzzle) > 2 * FIRST_STRETCH;
    solve_for(context, query, long_count ? WANT_PATH : WANT_LENGTH, answer);
    if (!context_ok(context)) return;
    if (long_count && start_has_countless_paths(context, query, &answer->path)) {
        answer->count = INT64_MAX;
    } else if (answer->path.cost.length) {
        if (query.want == WANT_COUNT) count_shortest_paths(context, &query, answer);
        if (query.want == WANT_BEST_CELLS) find_best_cells(context, &query, answer);
        if (query.want == WANT_SHORTCUTS) find_shortcuts(context, &query, answer);
    } else if (query.want == WANT_SHORTCUTS &&
               puzzle->rules.k < INT64_MAX - strongest_wall(puzzle) &&
               find_fewest_breaks(context, query, puzzle->rules.k + strongest_wall(puzzle),
                                  answer)) {
        find_shortcuts(context, &query, answer);
    }
}

static void answer_query(Context *context, Query query, Answer *answer) {
    switch (query.want) {
    case WANT_FEWEST_BREAKS: find_fewest_breaks(context, query, INT64_MAX, answer); break;
    case WANT_FLOW:
    case WANT_DISTANCES: find_distances(context, query, answer); break;
    case WANT_COUNT:
    case WANT_BEST_CELLS:
    case WANT_SHORTCUTS: ask_of_all_paths(context, query, answer); break;
    case WANT_FRONT:
        if (find_fewest_breaks(context, query, query.puzzle.rules.k, answer))
            solve_for(context, query, WANT_FRONT, answer);
        break;
    default: solve_for(context, query, query.want, answer);
    }
}

static void search_whole_grid(Context *context, Query query, Answer *answer) {
    if (suits_blocks(&query)) {
        Query blocks;
        if (query_in_blocks(context, &query, &blocks)) answer_query(context, blocks, answer);
        answer_in_rooms(context, &query, &blocks, answer);
        puzzle_release(context, &blocks.puzzle);
    } else {
        answer_query(context, query, answer);
    }
}

/* Returns false, with an empty answer, if no crop settles the query. */
static bool search_crops(Context *context, const Query *query, Answer *answer) {
    for (int32_t margin = first_margin(query); margin && context_ok(context);) {
        Query crop = *query;
        crop.notes = &NO_NOTES;
        crop.notes->stats = query->notes->stats;
        if (crop_puzzle(context, &query->puzzle, margin, &crop.puzzle))
            search_whole_grid(context, crop, answer);
        puzzle_release(context, &crop.puzzle);
        query->notes->stats = crop.notes->stats;
        const int32_t next = next_margin(&query->puzzle, margin, answer->path.cost.length);
        if (next == margin) return true;
        answer_release(context, answer);
        *answer = (Answer){0};
        margin = next;
    }
    return false;
}

bool search(Context *context, Query query, Answer *answer) {
    *answer = (Answer){0};
    Notes own_notes = NO_NOTES;
    if (!query.notes) query.notes = &own_notes;
    if (!search_crops(context, &query, answer) && context_ok(context))
        search_whole_grid(context, query, answer);
    return context_ok(context);
}
