/* Chooses among the engines by the work that they count, so that a wrong guess costs a bounded
 * share of the time. The sweep goes first. The queue starts afresh if the sweep falls behind what
 * the queue would have paid for the same budgets. Either one stops for a flood, once, when it has
 * run for longer than a flood takes, because a flood can prove that there is no path. */
#include "search/search.h"

#include "search/flood.h"
#include "search/probe.h"
#include "search/queue.h"
#include "search/sweep/sweep.h"

/* Work is counted in the time that the queue takes for a label. */
enum {
    SWEEP_FLOOD_CELLS = 3, /* the sweep floods after one unit for so many cells, */
    SWEEP_DOUBT = 16,      /* of which work that gained ground counts one part in so many; */
    QUEUE_FLOOD_WORK = 3,  /* the queue floods after so many a cell: corridors slow a flood too */
    QUEUE_STRETCH = 4096,  /* labels between two looks at the queue */
    CELLS_PER_SWEEP_DEBT = 64, /* the sweep may fall behind by one unit for so many cells, */
    FREE_SWEEP_DEBT = 256,     /* and by this much on any grid */
    FLOOD_MIN_SIDE = 8,        /* on a thinner grid, most of a flood's patches are empty */
};

/* On a large grid, a short flood looks for a start that is walled in before each board is laid. It
 * gets one more fill for so many tiles that the sweep has visited in vain. */
enum { PEEK_CELLS = 1 << 16, PEEK_FILLS = 256, VISITS_PER_PEEK_FILL = 4 };

/* The first sweep allows for this many detours, and one more for so many cells between the ends. */
enum { FIRST_FRINGE = 8, LENGTH_PER_FRINGE = 8 };

/* The trail's limit, in bytes a cell. More memory means fewer searches for the rest of a path. */
enum { SMALL_K = 10, SMALL_K_TRAIL = 12, LARGE_K_TRAIL = 48, MIN_TRAIL_BYTES = 1 << 17 };

typedef struct {
    Puzzle puzzle;   /* what is left to solve */
    int32_t enough;  /* the search ends at a way with so few breaks */
    bool flooded;    /* whether there is a path is known */
    uint64_t visits; /* of all sweeps so far */
    Way way;         /* the last one found, which has the fewest breaks */
    Buffer *ways;    /* NULL, or all that were found */
    Path *path;      /* NULL, or the path that the moves go into */
    size_t made;     /* moves of the path that lie before puzzle.start */
} Search;

/* No path that is worth having breaks more walls than a straight one has cells. */
static Search begin_search(const Puzzle *puzzle) {
    Search search = {.puzzle = *puzzle};
    const int32_t straight = straight_length(puzzle->start, puzzle->goal);
    search.enough = puzzle->k < straight ? (int32_t)puzzle->k : straight;
    search.puzzle.k = search.enough;
    return search;
}

/* False if a flood of so many fills proves that there is no path. */
static bool flood_allows(Context *context, const Search *search, uint64_t fills) {
    const Grid *grid = search->puzzle.grid;
    return grid->rows < FLOOD_MIN_SIDE || grid->cols < FLOOD_MIN_SIDE ||
           flood_breaks(context, &search->puzzle, fills) != MISSING;
}

static bool peek_allows(Context *context, const Search *search) {
    return search->flooded || grid_cells(search->puzzle.grid) < PEEK_CELLS ||
           flood_allows(context, search, PEEK_FILLS + search->visits / VISITS_PER_PEEK_FILL);
}

/* Takes note of an engine's way, and floods once `progress` reaches the number of cells. Returns
 * whether the search must go on. */
static inline bool go_on(Context *context, Search *search, Way way, uint64_t progress) {
    if (way.breaks != MISSING && (!search->way.length || way.breaks < search->way.breaks)) {
        search->way = way;
        if (search->ways && !buffer_append(context, search->ways, &way, sizeof way)) return false;
        if (way.breaks <= search->enough) return false;
    }
    if (search->flooded || progress < grid_cells(search->puzzle.grid)) return true;
    search->flooded = true;
    return !search->puzzle.k || flood_allows(context, search, UINT64_MAX);
}

static Trail *begin_trail(const Search *search, Trail *trail) {
    if (!search->path) return NULL;
    const Puzzle *puzzle = &search->puzzle;
    const size_t per_cell = puzzle->k <= SMALL_K ? SMALL_K_TRAIL : LARGE_K_TRAIL;
    const size_t cells = min_size(grid_cells(puzzle->grid), SIZE_MAX / per_cell);
    const size_t limit = max_size(per_cell * cells, MIN_TRAIL_BYTES);
    *trail = (Trail){.limit_bytes = puzzle->plan.trail_bytes ? puzzle->plan.trail_bytes : limit};
    return trail;
}

/* Where the moves of the way just found go; NULL if there is none or they are not wanted. */
static char *room_for_moves(Context *context, Search *search) {
    Path *path = search->path;
    if (!path || !search->way.length || !context_ok(context)) return NULL;
    if (!path->moves) {
        path->way = search->way;
        path->moves = context_allocate(context, (size_t)path->way.length);
        if (!path->moves) return NULL;
        path->moves[path->way.length - 1] = '\0';
    }
    search->puzzle.k = search->enough = search->way.breaks;
    search->flooded = true;
    return path->moves + search->made;
}

typedef enum { SWEEP_DONE, SWEEP_BEHIND, SWEEP_CRAMPED } SweepEnd;

static SweepEnd run_sweep(Context *context, Search *search, int32_t fringe) {
    Trail storage;
    Trail *trail = begin_trail(search, &storage);
    const uint64_t allowed =
        FREE_SWEEP_DEBT + grid_cells(search->puzzle.grid) / CELLS_PER_SWEEP_DEBT;
    Sweep sweep;
    bool going = sweep_open(context, &sweep, &search->puzzle, fringe, trail);
    bool behind = false;
    size_t farthest = 0;
    uint64_t useful = 0;
    while (going && !behind && (sweep.board.whole || sweep.detours < fringe) &&
           sweep_advance(context, &sweep, search->enough)) {
        const uint64_t work = sweep.visits * sweep.board.kernel.cost;
        if (sweep.now.last > farthest) { /* while it gains ground, a flood would tell it nothing */
            farthest = sweep.now.last;
            useful = work - work / SWEEP_DOUBT;
        }
        going = go_on(context, search, sweep_way(&sweep), (work - useful) * SWEEP_FLOOD_CELLS);
        /* The queue would raise these budgets again, so a small lead of its own is not enough. */
        behind = work > sweep.risen * 5 / 4 + allowed && search->puzzle.plan.engine == ENGINE_AUTO;
    }
    char *moves = room_for_moves(context, search);
    if (moves) {
        search->made += sweep_walk(context, &sweep, &search->puzzle, moves);
        search->puzzle.plan.engine = ENGINE_SWEEP; /* what is left costs it less than this did */
    }
    search->visits += sweep.visits;
    sweep_close(context, &sweep);
    if (trail) trail_close(context, trail);
    if (!going || !context_ok(context)) return SWEEP_DONE;
    return behind ? SWEEP_BEHIND : sweep.board.whole ? SWEEP_DONE : SWEEP_CRAMPED;
}

static void run_queue(Context *context, Search *search) {
    Trail storage;
    Trail *trail = begin_trail(search, &storage);
    Queue queue;
    bool going = queue_open(context, &queue, &search->puzzle, trail);
    while (going && queue_advance(context, &queue, QUEUE_STRETCH)) {
        const Way way = {queue.length, queue_breaks(&queue, search->puzzle.goal)};
        going = go_on(context, search, way, queue.expanded / QUEUE_FLOOD_WORK);
    }
    char *moves = room_for_moves(context, search);
    if (moves) queue_walk(context, &queue, &search->puzzle, moves);
    /* The last two lengths alone overflowed the trail, so the next search needs a longer one. */
    if (moves && same_cell(search->puzzle.goal, queue.puzzle.goal)) {
        search->puzzle.plan.trail_bytes = 2 * trail->limit_bytes;
    }
    queue_close(context, &queue);
    if (trail) trail_close(context, trail);
}

static bool run_search(Context *context, Search *search) {
    const Puzzle *puzzle = &search->puzzle;
    search->way = (Way){0, 0};
    SweepEnd end = puzzle->plan.engine == ENGINE_QUEUE ? SWEEP_BEHIND : SWEEP_CRAMPED;
    int32_t fringe =
        FIRST_FRINGE + straight_length(puzzle->start, puzzle->goal) / LENGTH_PER_FRINGE;
    for (; end == SWEEP_CRAMPED; fringe = fringe < GRID_MAX_CELLS ? 4 * fringe : fringe) {
        end = peek_allows(context, search) ? run_sweep(context, search, fringe) : SWEEP_DONE;
    }
    if (end == SWEEP_BEHIND) run_queue(context, search);
    return context_ok(context);
}

bool search_length(Context *context, const Puzzle *puzzle, int32_t *length) {
    if (puzzle->plan.engine == ENGINE_AUTO && probe_straight(context, puzzle)) {
        *length = straight_length(puzzle->start, puzzle->goal);
        return true;
    }
    Search search = begin_search(puzzle);
    run_search(context, &search);
    *length = search.way.length;
    return context_ok(context);
}

/* Any stretch of the best path is the best path between its own ends, with the breaks that it
 * spends as k. So what one search leaves of it, for want of trail, the next one finds. */
bool search_path(Context *context, const Puzzle *puzzle, Path *path) {
    *path = (Path){{0, 0}, NULL};
    Search search = begin_search(puzzle);
    search.path = path;
    while (run_search(context, &search)) {
        if (!path->moves || same_cell(search.puzzle.start, search.puzzle.goal)) return true;
    }
    context_release(context, path->moves);
    path->moves = NULL;
    return false;
}

bool search_tradeoff(Context *context, const Puzzle *puzzle, Buffer *ways) {
    Search search = begin_search(puzzle);
    search.ways = ways;
    search.enough = flood_breaks(context, &search.puzzle, UINT64_MAX);
    search.flooded = true;
    return search.enough == MISSING ? context_ok(context) : run_search(context, &search);
}

bool search_min_breaks(Context *context, const Puzzle *puzzle, int32_t *breaks) {
    Puzzle unlimited = *puzzle;
    unlimited.k = straight_length(puzzle->start, puzzle->goal);
    *breaks = flood_breaks(context, &unlimited, UINT64_MAX);
    return context_ok(context);
}
