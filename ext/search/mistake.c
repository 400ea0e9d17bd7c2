/* A prefix that cannot be completed stays so when it grows. So a binary search over the prefixes
 * finds the first, with one search from the end of each that it tries. */
#include "search/mistake.h"

#include "puzzle/edit.h"
#include "puzzle/replay.h"
#include "search/search.h"

static bool can_be_completed(Context *context, const Puzzle *puzzle, Replay prefix, Length best) {
    /* A legal route has more than k here only if it came back to a wall, which no best path does.
     */
    if (prefix.cost.breaks > puzzle->rules.k) return false;
    if (prefix.cost.length >= best)
        return prefix.cost.length == best && puzzle_is_goal(puzzle, prefix.cell);
    const Length left = best - prefix.cost.length;
    if (!puzzle->goals && least_length_between(puzzle, prefix.cell, puzzle->goal) > left)
        return false;
    Query query = {.want = WANT_LENGTH};
    Answer rest = {0};
    if (puzzle_from_cell(context, puzzle, prefix.cell, &query.puzzle)) {
        query.puzzle.rules.k -= prefix.cost.breaks;
        search(context, query, &rest);
    }
    const Length length = rest.path.cost.length;
    answer_release(context, &rest);
    puzzle_release(context, &query.puzzle);
    return length == start_cost(puzzle, prefix.cell).length + left;
}

int64_t first_mistake(Context *context, const Puzzle *puzzle, const Route *route,
                      const Path *best) {
    const size_t legal = route->legal_moves;
    if (route->claims_no_path || (!route->fault.kind && route->legal.length == best->cost.length))
        return MISSING;
    size_t shared = 0;
    while (shared < min_size(legal, best->move_count) &&
           route->path.moves[shared] == best->moves[shared] && context_tick(context, 1))
        shared++;
    Replay good = replay_until(context, replay_begin(puzzle, route->path.moves), shared);

    /* Each move adds some length, so a prefix with more moves than these is too long. */
    size_t bad =
        1 + (size_t)min_int64((int64_t)legal, (int64_t)(best->cost.length / shortest_move(puzzle)));
    /* The move that leaves the best path is the likeliest, so it is tried first. */
    for (size_t moves = shared + 1; moves < bad && context_ok(context);
         moves = (good.done + bad + 1) / 2) {
        const Replay tried = replay_until(context, good, moves);
        if (can_be_completed(context, puzzle, tried, best->cost.length)) {
            good = tried;
        } else {
            bad = moves;
        }
    }
    return bad > legal && route_is_legal(route) ? MISSING : (int64_t)bad;
}
