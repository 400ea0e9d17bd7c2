/* The sweep as an engine: it sweeps level after level, on a board that grows with the detours, and
 * gives up where another engine would be faster. levels.c says why it is exact. */
#include "search/engines.h"

#include "search/flood.h"
#include "search/sweep/reach.h"
#include "search/tuning.h"

typedef enum { SWEEP_GOES_ON, SWEEP_SOLVED, SWEEP_TOO_SLOW, SWEEP_OUTGREW_BOARD } SweepState;

/* How a sweep has fared so far. */
typedef struct {
    size_t farthest_word;   /* of the tiles that it has reached */
    uint64_t excused_work;  /* which does not count towards a flood */
    bool nearly_there;      /* at the last forecast */
    uint64_t next_forecast; /* the work at which to ask again whether to give up */
} Progress;

bool sweep_supports(const Task *task) {
    if (task->distances) return task->puzzle.rules.moves == FOUR_MOVES;
    return task_has_four_moves_and_one_goal(task) &&
           (!task->pricing_failed || task->sweep_beats_queue);
}

static uint64_t work_of(const Sweep *sweep) {
    return sweep->visits * sweep->board.kernel.tile_work;
}

static uint64_t allowed_debt(const Sweep *sweep) {
    return grid_cells(&sweep->board.grid) / CELLS_PER_SWEEP_DEBT + FREE_SWEEP_DEBT;
}

/* The queue would take a label for each budget that the sweep raises. The sweep raises ever fewer
 * in a tile as it goes on, so it must be further ahead while it has come less of the way. */
static bool queue_is_faster(const Sweep *sweep, double share_of_way) {
    const double weight =
        share_of_way > LEAST_WEIGHT_OF_SWEEP ? share_of_way : LEAST_WEIGHT_OF_SWEEP;
    return (double)work_of(sweep) > (double)sweep->budgets_raised * weight * SWEEP_WORK_PER_BUDGET +
                                        (double)allowed_debt(sweep);
}

/* The cells that a sweep has reached grow as the square of the way that it has come, and so, about,
 * do its levels. */
static bool pricing_is_faster(const Sweep *sweep, double share_of_way) {
    const double cells = (double)grid_cells(&sweep->board.grid);
    const double work = (double)work_of(sweep);
    const double forecast = work / (share_of_way * share_of_way * share_of_way * share_of_way);
    return work > cells / CELLS_PER_WORK_BEFORE_PRICING + FREE_WORK_BEFORE_PRICING &&
           forecast > (work < cells ? EARLY_FORECAST_LIMIT : LATE_FORECAST_LIMIT) * cells;
}

static bool should_give_up(Task *task, const Sweep *sweep, Progress *progress) {
    const uint64_t work = work_of(sweep);
    if (work < progress->next_forecast || !task_allows_giving_up(task)) return false;
    progress->next_forecast = work + work / 4;
    const double share_of_way = sweep_share_of_way(sweep);
    progress->nearly_there = share_of_way > NEARLY_THE_WHOLE_WAY;
    task->sweep_beats_queue = sweep->budgets_raised > CLEAR_LEAD_OF_SWEEP * work;
    return queue_is_faster(sweep, share_of_way) ||
           (task_may_turn_to_pricing(task) && pricing_is_faster(sweep, share_of_way));
}

static bool flood_finds_no_path(Context *context, Task *task, const Sweep *sweep,
                                Progress *progress) {
    const uint64_t work = work_of(sweep);
    if (sweep->now.last > progress->farthest_word) {
        progress->farthest_word = sweep->now.last;
        progress->excused_work = work - work / ADVANCING_WORK_DISCOUNT;
    }
    const uint64_t in_doubt =
        (work - progress->excused_work) / (progress->nearly_there ? NEARLY_THERE_DISCOUNT : 1);
    return in_doubt * CELLS_PER_SWEEP_WORK_BEFORE_FLOOD >= grid_cells(&task->puzzle.grid) &&
           task_has_no_path(context, task, FLOOD_ALL);
}

static SweepState sweep_next_level(Context *context, Task *task, Sweep *sweep, Progress *progress) {
    if (!sweep_advance(context, sweep))
        return sweep->board.whole ? SWEEP_SOLVED : SWEEP_OUTGREW_BOARD;
    const Cost cost = sweep_cost(sweep);
    if (cost.length && task_report(context, task, cost)) return SWEEP_SOLVED;
    if (flood_finds_no_path(context, task, sweep, progress)) return SWEEP_SOLVED;
    return should_give_up(task, sweep, progress) ? SWEEP_TOO_SLOW : SWEEP_GOES_ON;
}

/* Sweeps a board with room for `fringe` detours, and adds its work to `visits`. */
static SweepState sweep_board(Context *context, Task *task, int32_t fringe, uint64_t *visits) {
    Sweep sweep;
    SweepState state = sweep_open(context, &sweep, task, fringe) ? SWEEP_GOES_ON : SWEEP_SOLVED;
    Progress progress = {0, 0, false, allowed_debt(&sweep)};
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

static bool sweep_to_goal(Context *context, Task *task) {
    const Puzzle *puzzle = &task->puzzle;
    const uint64_t first_fills =
        (uint64_t)min_int(task_k(task) + 1, MOST_SHORT_FLOOD_RINGS) * FILLS_PER_SHORT_FLOOD_RING;
    int32_t fringe = FIRST_FRINGE + puzzle_straight_length(puzzle) / LENGTH_PER_FRINGE;
    for (uint64_t visits = 0; context_ok(context); fringe *= FRINGE_GROWTH) {
        if (grid_cells(&puzzle->grid) >= SHORT_FLOOD_MIN_CELLS &&
            task_has_no_path(context, task, first_fills + visits / VISITS_PER_SHORT_FLOOD_FILL)) {
            return true;
        }
        const SweepState state = sweep_board(context, task, fringe, &visits);
        if (state != SWEEP_OUTGREW_BOARD) return state == SWEEP_SOLVED;
    }
    return false;
}

/* Budgets flow from a goal, so the start plays that part, and the farthest corner the start's. */
static bool sweep_to_every_cell(Context *context, const Task *task) {
    const Grid *grid = &task->puzzle.grid;
    const Cell start = task->puzzle.start;
    Task outward = *task;
    puzzle_set_goal(&outward.puzzle, start);
    outward.puzzle.start = (Cell){start.row < grid->rows / 2 ? grid->rows - 1 : 0,
                                  start.col < grid->cols / 2 ? grid->cols - 1 : 0};
    outward.enough_breaks = MISSING;
    Sweep sweep;
    Reach reach = {NULL, 0};
    bool too_slow = false;
    if (sweep_open(context, &sweep, &outward, GRID_MAX_CELLS) &&
        reach_open(context, &reach, &sweep)) {
        while (reach.without_row && !too_slow && sweep_advance(context, &sweep)) {
            reach_note_level(context, &reach, &sweep);
            too_slow = task_allows_giving_up(task) && queue_is_faster(&sweep, 0);
        }
    }
    context_release(context, reach.noted);
    sweep_close(context, &sweep);
    return !too_slow;
}

bool sweep_solve(Context *context, Task *task) {
    return task->distances ? sweep_to_every_cell(context, task) : sweep_to_goal(context, task);
}
