/* The sweep: Hadlock's search by levels of detour, in vectors. It sweeps level after level, on a
 * board that grows with the detours, and gives up where a rival would be faster. levels.c says why
 * it is exact.
 *
 * Work is counted in labels: the time that the queue takes to expand one, about 6 ns. */
#include "search/engines.h"

#include "search/bits/flood.h"
#include "search/sweep/reach.h"

typedef struct {
    Query rest; /* its start follows the moves that are found, and may then be a wall */
    Answer *answer;
    Rivals rivals;
    Move *next_move; /* of the path. NULL until one has arrived */
} SweepRun;

typedef enum { LEVELS_GO_ON, LEVELS_FINISHED, LEVELS_TOO_SLOW, LEVELS_OUTGREW_BOARD } LevelsState;

/* How the sweep of one board has fared so far. */
typedef struct {
    size_t farthest_word;   /* of the tiles that it has reached */
    uint64_t excused_work;  /* which does not count towards a flood */
    double share_of_way;    /* at the last forecast */
    uint64_t next_forecast; /* the work at which to ask again whether to give up */
} Progress;

static uint64_t work_of(const Sweep *sweep) {
    return sweep->visits * sweep->board.kernel.tile_work;
}

/* The sweep starts slowly even where it wins, so it may first do cells / 80 + 256 labels of work
 * for nothing. Every maze pays for that before the queue starts. */
static uint64_t head_start(const Sweep *sweep) { return grid_cells(&sweep->board.grid) / 80 + 256; }

/* The queue would take a label for each budget that the sweep raises. The sweep raises ever fewer
 * in a tile as it goes on, so it must be further ahead while it has come less of the way:
 *
 *     work > 1.8 * budgets raised * max(share of the way, 0.5) + head start
 *
 * Lower factors help mazes a little, and make city maps and small grids start again in vain. */
static bool queue_is_faster(const Sweep *sweep, double share_of_way) {
    const double labels_per_budget = 1.8 * (share_of_way > 0.5 ? share_of_way : 0.5);
    return (double)work_of(sweep) >
           (double)sweep->budgets_raised * labels_per_budget + (double)head_start(sweep);
}

/* The cells that a sweep has reached grow as the square of the way that it has come, and so, about,
 * do its levels. So its whole work is forecast as work / share^4.
 *
 * The relaxation takes about 2 labels a cell, but the forecast is rough. It must pass 6 a cell, and
 * 16 while the work itself is under 1 a cell: random grids that are about to fall apart reach 7
 * early on, and still do best with the sweep. Under cells / 16 + 4096 labels, there is no
 * forecast. */
static bool lagrange_is_faster(const Sweep *sweep, double share_of_way) {
    const double cells = (double)grid_cells(&sweep->board.grid);
    const double work = (double)work_of(sweep);
    const double forecast = work / (share_of_way * share_of_way * share_of_way * share_of_way);
    return work > cells / 16 + 4096 && forecast > (work < cells ? 16 : 6) * cells;
}

/* It looks each time that the work has grown by a quarter. */
static bool should_give_up(SweepRun *run, const Sweep *sweep, Progress *progress) {
    const uint64_t work = work_of(sweep);
    if (work < progress->next_forecast || !run->rivals.queue) return false;
    progress->next_forecast = work + work / 4;
    progress->share_of_way = sweep_share_of_way(sweep);
    return queue_is_faster(sweep, progress->share_of_way) ||
           (run->rivals.lagrange && lagrange_is_faster(sweep, progress->share_of_way));
}

/* A flood takes about cells / 3 + 512 labels, so one is due after as much work that may have been
 * in vain. While the sweep still reaches new tiles, a path probably exists, and only 1/16 of the
 * work counts. Past 85% of the way 1/4 counts: with a large k that is soon, and a flood is then
 * slow too. */
static bool flood_is_due(const Sweep *sweep, Progress *progress) {
    const uint64_t work = work_of(sweep);
    if (sweep->now.last > progress->farthest_word) {
        progress->farthest_word = sweep->now.last;
        progress->excused_work = work - work / 16;
    }
    const uint64_t in_doubt =
        (work - progress->excused_work) / (progress->share_of_way > 0.85 ? 4 : 1);
    return in_doubt >= grid_cells(&sweep->board.grid) / 3 + 512;
}

static LevelsState next_level(Context *context, SweepRun *run, Sweep *sweep, Progress *progress) {
    if (is_past_limit(&run->rest,
                      (Length)straight_cells(&run->rest.puzzle) + 2 * (Length)(sweep->detours + 1)))
        return LEVELS_FINISHED;
    if (!sweep_advance(context, sweep))
        return sweep->board.whole ? LEVELS_FINISHED : LEVELS_OUTGREW_BOARD;
    const Cost cost = sweep_cost(sweep);
    if (cost.length &&
        (run->next_move || answer_add_arrival(context, &run->rest, run->answer, cost)))
        return LEVELS_FINISHED;
    if (flood_is_due(sweep, progress) && !run->next_move &&
        flood_finds_no_path(context, &run->rest, FLOOD_ALL))
        return LEVELS_FINISHED;
    return should_give_up(run, sweep, progress) ? LEVELS_TOO_SLOW : LEVELS_GO_ON;
}

/* Sweeps a board with room for `fringe` detours. */
static LevelsState sweep_board(Context *context, SweepRun *run, int32_t fringe) {
    Sweep sweep;
    LevelsState state = sweep_open(context, &sweep, &run->rest, run->answer, fringe)
                            ? LEVELS_GO_ON
                            : LEVELS_FINISHED;
    Progress progress = {.next_forecast = head_start(&sweep)};
    while (state == LEVELS_GO_ON) {
        const bool has_room = sweep.board.whole || sweep.detours < fringe;
        state = has_room ? next_level(context, run, &sweep, &progress) : LEVELS_OUTGREW_BOARD;
    }
    if (run->rest.want == WANT_PATH && context_ok(context) && sweep_cost(&sweep).length) {
        const Cost cost = sweep_cost(&sweep);
        if (!run->next_move)
            run->next_move = answer_allocate_moves(context, run->answer, (size_t)cost.length - 1);
        run->rest.puzzle.rules.k = cost.breaks;
        if (run->next_move)
            run->next_move = sweep_walk(context, &sweep, &run->rest.puzzle, run->next_move);
    }
    run->rest.notes->stats.work[ENGINE_SWEEP] += sweep.visits;
    sweep_close(context, &sweep);
    return state;
}

/* The first board has room for 8 + straight / 8 detours, and each later one for 4 times as many. A
 * larger board takes longer to lay, and one that is too small is swept in vain.
 *
 * A short flood comes before each board, with one more tile for every 8 that were swept in vain. */
static bool sweep_to_start(Context *context, SweepRun *run) {
    const Puzzle *puzzle = &run->rest.puzzle;
    LevelsState state = LEVELS_OUTGREW_BOARD;
    for (int32_t fringe = 8 + straight_cells(puzzle) / 8;
         state == LEVELS_OUTGREW_BOARD && context_ok(context); fringe *= 4) {
        const uint64_t fills = run->rest.notes->stats.work[ENGINE_SWEEP] / 8;
        if (!run->next_move && short_flood_finds_no_path(context, &run->rest, fills)) return true;
        state = sweep_board(context, run, fringe);
    }
    return state != LEVELS_TOO_SLOW;
}

/* The table's source is the goal, and the farthest corner plays the part of the start. */
static bool sweep_to_every_cell(Context *context, SweepRun *run) {
    Puzzle *puzzle = &run->rest.puzzle;
    puzzle->start = (Cell){puzzle->goal.row < puzzle->grid.rows / 2 ? puzzle->grid.rows - 1 : 0,
                           puzzle->goal.col < puzzle->grid.cols / 2 ? puzzle->grid.cols - 1 : 0};
    Sweep sweep;
    Reach reach = {0};
    bool too_slow = false;
    if (sweep_open(context, &sweep, &run->rest, run->answer, GRID_MAX_CELLS) &&
        reach_open(context, &reach, &sweep, &run->answer->table)) {
        while (reach.without_row && !too_slow && sweep_advance(context, &sweep)) {
            reach_note_level(context, &reach, &sweep);
            too_slow = run->rivals.queue && queue_is_faster(&sweep, 0);
        }
    }
    run->rest.notes->stats.work[ENGINE_SWEEP] += sweep.visits;
    context_release(context, reach.noted);
    sweep_close(context, &sweep);
    return !too_slow;
}

bool sweep_solve(Context *context, const Query *query, Rivals rivals, Answer *answer) {
    SweepRun run = {*query, answer, rivals, NULL};
    if (!(query->want == WANT_DISTANCES ? sweep_to_every_cell : sweep_to_start)(context, &run))
        return false;
    /* What the traceback has forgotten of the path costs less than the whole did. */
    run.rivals = (Rivals){false, false};
    while (run.next_move && !same_cell(run.rest.puzzle.start, run.rest.puzzle.goal) &&
           context_ok(context))
        sweep_to_start(context, &run);
    return true;
}
