/* The nearest goals, one at a time. The probe and the sweep know only one goal, but are so much
 * faster than the queue that running them for each still wins.
 *
 * Why it is exact: the best path to any goal is the best of the best paths to each. If there are
 * further goals, it accepts only a path that is shorter than a straight one to any of them. */
#include "search/engines.h"

#include "search/bits/flood.h"

#include <string.h>

/* Each sweep takes about a tenth of the queue's time, and far goals are often skipped. */
enum { MOST_GOALS_APART = 8 };

static bool is_better_path(const Path *path, const Path *best) {
    if (!path->cost.length || !best->cost.length) return path->cost.length;
    if (path->cost.length != best->cost.length) return path->cost.length < best->cost.length;
    if (path->cost.breaks != best->cost.breaks) return path->cost.breaks < best->cost.breaks;
    return path->moves && memcmp(path->moves, best->moves, path->move_count) < 0;
}

typedef struct {
    Cell cell;
    int32_t moves; /* the fewest from the start, if there were no walls */
} Goal;

/* Lists the nearest goals, nearest first, and returns how many. It lists one more than are
 * searched, which stands for all the others. */
static size_t list_near_goals(Context *context, const Puzzle *puzzle,
                              Goal goals[MOST_GOALS_APART + 1]) {
    size_t count = 0;
    for (Cell cell = puzzle->goal; cell.row != MISSING && context_tick(context, 8);
         cell = puzzle_next_goal(context, puzzle, cell)) {
        const Goal goal = {cell, fewest_moves(puzzle->rules, puzzle->start, cell)};
        const bool full = count > MOST_GOALS_APART;
        if (full && goal.moves >= goals[MOST_GOALS_APART].moves) continue;
        count += !full;
        size_t place = count - 1;
        for (; place && goals[place - 1].moves > goal.moves; place--)
            goals[place] = goals[place - 1];
        goals[place] = goal;
    }
    return count;
}

bool each_goal_solve(Context *context, const Query *query, Rivals rivals, Answer *answer) {
    if (!query->puzzle.goals) return false;
    /* Else each sweep would have to find that out for itself. */
    if (short_flood_finds_no_path(context, query, grid_cells(&query->puzzle.grid) / 512))
        return true;
    Goal goals[MOST_GOALS_APART + 1] = {{{0, 0}, 0}};
    const size_t count = list_near_goals(context, &query->puzzle, goals);
    Query one = *query;
    const bool has_others = count > MOST_GOALS_APART;
    const Length before_others = (Length)goals[MOST_GOALS_APART].moves;
    if (has_others && !is_past_limit(query, before_others)) one.limit = before_others;
    bool finished = true;
    for (size_t i = 0; i < count - has_others && finished && context_ok(context); i++) {
        if (answer->path.cost.length)
            one.limit = answer->path.cost.length - (query->want == WANT_LENGTH);
        if (is_past_limit(&one, (Length)goals[i].moves + 1)) break;
        puzzle_set_goal(&one.puzzle, goals[i].cell);
        Answer part = {0};
        Notes notes = NO_NOTES;
        one.notes = &notes;
        finished = probe_solve(context, &one, &part) || sweep_solve(context, &one, rivals, &part);
        if (context_ok(context) && is_better_path(&part.path, &answer->path)) {
            const Path worse = answer->path;
            answer->path = part.path;
            part.path = worse;
        }
        query->notes->stats.work[ENGINE_EACH_GOAL] +=
            notes.stats.work[ENGINE_PROBE] + notes.stats.work[ENGINE_SWEEP];
        answer_release(context, &part);
    }
    if (has_others && (!answer->path.cost.length || answer->path.cost.length > before_others))
        finished = false;
    if (!finished) {
        context_release(context, answer->path.moves);
        answer->path = (Path){0};
    }
    return finished;
}
