/* What goes into a search, and what comes out. */
#ifndef WALLBREAK_QUERY_H
#define WALLBREAK_QUERY_H

#include "puzzle/cell_table.h"

/* What a query asks for, and the part of the Answer that it gets. The best path is the shortest; of
 * those, the one with the fewest breaks; of those, the first by its moves. */
typedef enum {
    WANT_LENGTH = 1 << 0,        /* path.cost.length */
    WANT_COST = 1 << 1,          /* path.cost */
    WANT_PATH = 1 << 2,          /* path */
    WANT_FRONT = 1 << 3,         /* front */
    WANT_DISTANCES = 1 << 4,     /* table: the best Cost to each cell. It needs no goal */
    WANT_FEWEST_BREAKS = 1 << 5, /* fewest_breaks. It needs no k */
    WANT_COUNT = 1 << 6,         /* count */
    WANT_BEST_CELLS = 1 << 7,    /* table: a Cost for each cell of any shortest path */
    WANT_SHORTCUTS = 1 << 8,     /* path.cost.length, and table: the length without each wall */

    WANT_FLOW = 1 << 9, /* table and first_moves: the best path from each cell. It needs no start */

    WANT_BEST_PATH = WANT_LENGTH | WANT_COST | WANT_PATH
} Want;

typedef enum {
    ENGINE_ANY,
    ENGINE_PROBE,
    ENGINE_SWEEP,
    ENGINE_EACH_GOAL,
    ENGINE_BFS,
    ENGINE_QUEUE,
    ENGINE_LAGRANGE_CELLS,
    ENGINE_JUMP,
    ENGINE_LAGRANGE_TILES,
    ENGINE_LAYERS,
    ENGINE_DIAL,
    ENGINE_WIDE_LAYERS,
    ENGINE_FLOOD,
    ENGINE_GENERAL,
    ENGINES
} Engine;

/* How tests steer a search. No plan changes an answer, and a zeroed one leaves every choice
 * open. */
typedef struct {
    Engine engine;          /* the only one to try before the general search */
    size_t lane_bytes;      /* the narrowest numbers that an engine may use */
    size_t traceback_bytes; /* in place of the usual limit */
} Plan;

typedef struct {
    Engine engine;          /* the one that finished the search */
    uint64_t work[ENGINES]; /* the cells, labels, tiles or rows that each engine went through */
} Stats;

/* What engines find out on the way, and leave for the next. It holds for one map and its ends. */
typedef struct {
    int64_t fewest_breaks;  /* of any path, or MISSING while that is not known */
    int32_t multiplier;     /* the Lagrange multiplier that found the length on cells, or 0 */
    double tile_multiplier; /* the best that was tried on tiles, in units of cost, or MISSING */
    Stats stats;
} Notes;

#define NO_NOTES ((Notes){.fewest_breaks = MISSING, .tile_multiplier = MISSING})

typedef struct {
    Puzzle puzzle; /* with its k and the ends that are needed. Its start is open */
    Want want;
    Notes *notes;
    Direction direction; /* in which labels spread, where that shows in the result */
    Length limit;   /* longer rows of a table may be left out or wrong, and a longer path missed. 0
                       for none */
    bool ignores_k; /* labels may have any breaks, so each cell needs only its first one */
    Plan plan;
} Query;

typedef struct {
    Path path;
    Buffer front; /* the Costs that no path dominates, shortest first */
    CellTable table;
    Paged first_moves;     /* a byte for each cell: its Move plus one, or 0 on a goal */
    int64_t fewest_breaks; /* of any path, or MISSING if there is none */
    int64_t count;         /* of shortest paths, or INT64_MAX for that many or more */
} Answer;

/* The fast engines charge a wall to its cell. So from the goals, their Costs count the cell where
 * they stand, and that cell's wall. */
static inline Cost cell_charge(const Puzzle *puzzle, Cell cell) {
    return (Cost){start_cost(puzzle, cell).length, grid_strength(&puzzle->grid, cell)};
}

/* For the engines of the unit rules, where k is cut to at most the count of cells. */
static inline int32_t query_k(const Query *query) {
    assert(query->puzzle.rules.k <= GRID_MAX_CELLS);
    return (int32_t)query->puzzle.rules.k;
}

static inline bool is_past_limit(const Query *query, Length length) {
    return query->limit && length > query->limit;
}

/* The cells that labels spread from. The row is MISSING after the last. */
static inline Cell first_source(const Query *query) {
    return query->direction == FROM_START ? query->puzzle.start : query->puzzle.goal;
}

static inline Cell next_source(Context *context, const Query *query, Cell source) {
    if (query->direction == FROM_START) return (Cell){MISSING, MISSING};
    return puzzle_next_goal(context, &query->puzzle, source);
}

/* Whether a path with these breaks leaves nothing more to find. A Pareto front ends at the fewest
 * breaks, which are looked up before it. */
static inline bool ends_search(const Query *query, int64_t breaks) {
    return query->want == WANT_FRONT ? breaks <= query->notes->fewest_breaks
                                     : query->want & WANT_BEST_PATH;
}

/* Whether k pays for a wall in every cell along two sides of the grid. It then seldom binds, and
 * the general search takes only one label a cell. */
INTERNAL bool k_is_ample(const Query *query);

/* Takes note of the best path of one length to a goal. Engines call it by rising length. Returns
 * true if that ends the search. */
INTERNAL bool answer_add_arrival(Context *context, const Query *query, Answer *answer, Cost cost);

/* For the engines that go by rising breaks, and so fill the front from its longest Cost. */
INTERNAL void answer_reverse_front(Answer *answer);

/* Returns the place for the moves of the path that arrived, or NULL. */
INTERNAL Move *answer_allocate_moves(Context *context, Answer *answer, size_t count);

INTERNAL void answer_release(Context *context, Answer *answer);

#endif
