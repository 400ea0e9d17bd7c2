/* A few goals, one at a time. The probe and the sweep know only one goal, but are so much faster
 * than the queue that running them for each still wins.
 *
 * Why it is exact: the best path to any goal is the best of the best paths to each. */
#include "search/engines.h"

#include <string.h>

/* Each sweep takes about a tenth of the queue's time, and far goals are often skipped. */
enum { MOST_GOALS_APART = 8 };

static bool is_better_path(const Path *path, const Path *best) {
    if (!path->cost.length || !best->cost.length) return path->cost.length;
    if (path->cost.length != best->cost.length) return path->cost.length < best->cost.length;
    if (path->cost.breaks != best->cost.breaks) return path->cost.breaks < best->cost.breaks;
    return path->moves && memcmp(path->moves, best->moves, path->move_count) < 0;
}

/* Sorts them by their distance from the start, so that the near ones limit the others. */
static void list_goals(Context *context, const Puzzle *puzzle, Cell goals[MOST_GOALS_APART]) {
    size_t count = 0;
    for (Cell goal = puzzle->goal; goal.row != MISSING;
         goal = puzzle_next_goal(context, puzzle, goal)) {
        const int32_t moves = fewest_moves(puzzle->rules, puzzle->start, goal);
        size_t place = count++;
        for (; place && fewest_moves(puzzle->rules, puzzle->start, goals[place - 1]) > moves;
             place--)
            goals[place] = goals[place - 1];
        goals[place] = goal;
    }
}

bool each_goal_solve(Context *context, const Query *query, Rivals rivals, Answer *answer) {
    if (!query->puzzle.goals || query->puzzle.goal_count > MOST_GOALS_APART) return false;
    Cell goals[MOST_GOALS_APART] = {{0, 0}};
    list_goals(context, &query->puzzle, goals);
    Query one = *query;
    bool finished = true;
    for (size_t i = 0; i < query->puzzle.goal_count && finished && context_ok(context); i++) {
        puzzle_set_goal(&one.puzzle, goals[i]);
        if (answer->path.cost.length)
            one.limit = answer->path.cost.length - (query->want == WANT_LENGTH);
        if (is_past_limit(&one, (Length)straight_cells(&one.puzzle))) break;
        Answer part = {.fewest_breaks = MISSING};
        finished = probe_solve(context, &one, &part) ||
                   sweep_solve(context, &one, rivals, &part) == SWEEP_FINISHED;
        if (context_ok(context) && is_better_path(&part.path, &answer->path)) {
            const Path worse = answer->path;
            answer->path = part.path;
            part.path = worse;
        }
        answer->stats.work[ENGINE_EACH_GOAL] +=
            part.stats.work[ENGINE_PROBE] + part.stats.work[ENGINE_SWEEP];
        answer_release(context, &part);
    }
    if (!finished) {
        context_release(context, answer->path.moves);
        answer->path = (Path){0};
    }
    return finished;
}
