/* The sweep as an engine: it sweeps level after level, on a board that grows with the detours, and
 * gives up where the queue would be faster. levels.c says why it is exact. */
#include "search/engines.h"

#include "search/flood.h"
#include "search/sweep/levels.h"
#include "search/tuning.h"

typedef enum { SWEEP_GOES_ON, SWEEP_SOLVED, SWEEP_TOO_SLOW, SWEEP_OUTGREW_BOARD } SweepState;

/* How a sweep has fared so far. */
typedef struct {
    size_t farthest_word;  /* of the tiles that it has reached */
    uint64_t excused_work; /* which does not count towards a flood */
} Progress;

bool sweep_supports(const Task *task) { return task_has_four_moves_and_one_goal(task); }

static SweepState sweep_next_level(Context *context, Task *task, Sweep *sweep, Progress *progress) {
    const size_t cells = grid_cells(&task->puzzle.grid);
    if (!sweep_advance(context, sweep)) {
        return sweep->board.whole ? SWEEP_SOLVED : SWEEP_OUTGREW_BOARD;
    }
    const Cost cost = sweep_cost(sweep);
    if (cost.length && task_report(context, task, cost)) return SWEEP_SOLVED;

    const uint64_t work = sweep->visits * sweep->board.kernel.tile_work;
    if (sweep->now.last > progress->farthest_word) {
        *progress = (Progress){sweep->now.last, work - work / ADVANCING_WORK_DISCOUNT};
    }
    if ((work - progress->excused_work) * CELLS_PER_SWEEP_WORK_BEFORE_FLOOD >= cells &&
        task_has_no_path(context, task, FLOOD_ALL)) {
        return SWEEP_SOLVED;
    }
    const uint64_t allowed_work = sweep->budgets_raised * SWEEP_GIVE_UP_PERCENT / 100 +
                                  cells / CELLS_PER_SWEEP_DEBT + FREE_SWEEP_DEBT;
    return work > allowed_work && task_allows_giving_up(task) ? SWEEP_TOO_SLOW : SWEEP_GOES_ON;
}

/* Sweeps a board with room for `fringe` detours, and adds its work to `visits`. */
static SweepState sweep_board(Context *context, Task *task, int32_t fringe, uint64_t *visits) {
    Sweep sweep;
    Progress progress = {0, 0};
    SweepState state = sweep_open(context, &sweep, task, fringe) ? SWEEP_GOES_ON : SWEEP_SOLVED;
    while (state == SWEEP_GOES_ON) {
        const bool has_room = sweep.board.whole || sweep.detours < fringe;
        state = has_room ? sweep_next_level(context, task, &sweep, &progress) : SWEEP_OUTGREW_BOARD;
    }
    Move *moves = task_room_for_moves(context, task);
    if (moves) {
        sweep_walk(context, &sweep, task, moves);
        task->plan.engine = ENGINE_SWEEP; /* what is left of the path costs it less than this did */
    }
    *visits += sweep.visits;
    sweep_close(context, &sweep);
    return state;
}

bool sweep_solve(Context *context, Task *task) {
    const Puzzle *puzzle = &task->puzzle;
    int32_t fringe = FIRST_FRINGE + puzzle_straight_length(puzzle) / LENGTH_PER_FRINGE;
    for (uint64_t visits = 0; context_ok(context); fringe *= FRINGE_GROWTH) {
        const uint64_t fills = SHORT_FLOOD_FILLS + visits / VISITS_PER_SHORT_FLOOD_FILL;
        if (grid_cells(&puzzle->grid) >= SHORT_FLOOD_MIN_CELLS &&
            task_has_no_path(context, task, fills)) {
            return true;
        }
        const SweepState state = sweep_board(context, task, fringe, &visits);
        if (state != SWEEP_OUTGREW_BOARD) return state == SWEEP_SOLVED;
    }
    return false;
}
