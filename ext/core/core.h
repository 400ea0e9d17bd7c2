/* The door to wallbreak: read this file first. The SQL functions and the command are two thin
 * clients of it, and every check and default is behind it. It is not installed.
 *
 *     Map map;
 *     Result result = {0};
 *     const Question question = {ASK_LENGTH, .given[ARG_K] = &k};
 *     if (map_read(context, text, NULL, &map) && ask(context, &map, &question, &result))
 *         print(result.values[0]);
 *     else
 *         print(context->message, context->remedies);
 *     result_release(context, &result);
 *     map_release(context, &map);
 *
 * The Context brings the memory and a way to stop, and takes the error. See base/context.h. */
#ifndef WALLBREAK_CORE_H
#define WALLBREAK_CORE_H

#include "core/options.h"
#include "puzzle/cell_table.h"

/* A grid with its own ends, k and rules. It can be asked any number of questions. */
typedef struct {
    Puzzle puzzle;
    bool packed; /* it was read from a packed puzzle */
} Map;

/* `options` may be NULL. The input must outlive the map. Release the map whatever the outcome. */
INTERNAL bool map_read(Context *context, Value input, const Options *options, Map *map);

/* Whether map_read looks only at the input's ends, which is quicker than a lookup in a cache. */
INTERNAL bool map_needs_no_pass(Value input);

/* The same as map_read with the sniffer's options, which it gives in `taken`. `rules` may be NULL,
 * and holds no option for reading. With `has_ends`, the caller gives the ends, so the automatic
 * reader need not find any. */
INTERNAL bool map_sniff(Context *context, Value input, const Options *rules, bool has_ends,
                        Map *map, Remedy *taken);

static inline void map_release(Context *context, Map *map) {
    puzzle_release(context, &map->puzzle);
}

/* Each is the SQL function of that name. */
typedef enum {
    /* These give one value. */
    ASK_LENGTH,
    ASK_MOVES,
    ASK_MIN_BREAKS,
    ASK_COUNT,
    ASK_ROUTE_ERROR,
    ASK_GRID,
    ASK_PUZZLE,
    ASK_INFO,
    ASK_SET,
    ASK_ARRAY,
    ASK_DRAW,
    ASK_SVG,
    ASK_GRID_SVG,
    ASK_ROUTE_SVG,
    ASK_DISTANCES_SVG,
    /* These give a value for each ScorePart or GradePart. */
    ASK_SCORE,
    ASK_GRADE,
    /* These give a path, a front or a table. */
    ASK_PATH,
    ASK_TRADEOFF,
    ASK_DISTANCES,
    ASK_FLOW,
    ASK_BEST_CELLS,
    ASK_SHORTCUTS,
    /* These give only the Result's puzzle: the first as it was read, the second with k and its
       ends. */
    ASK_CELLS,
    ASK_ERROR,
    ASKS
} Ask;

typedef enum { SCORE_LENGTH, SCORE_BREAKS, SCORE_MIN_BREAKS, SCORE_MOVES, SCORE_PARTS } ScorePart;

typedef enum {
    GRADE_VERDICT,
    GRADE_LENGTH,
    GRADE_BREAKS,
    GRADE_BEST,
    GRADE_MISTAKE,
    GRADE_FAULT,
    GRADE_ERROR,
    GRADE_PARTS
} GradePart;

typedef enum { SNIFF_PUZZLE, SNIFF_OPTIONS, SNIFF_LEGEND, SNIFF_ERROR, SNIFF_PARTS } SniffPart;

typedef enum {
    ARG_NONE,
    ARG_GRID,
    ARG_K,
    ARG_START_ROW,
    ARG_START_COL,
    ARG_GOAL_ROW,
    ARG_GOAL_COL,
    ARG_ROW,
    ARG_COL,
    ARG_ROWS,
    ARG_COLS,
    ARG_SEED,
    ARG_DECOYS,
    ARG_INPUT,
    ARG_AMOUNT, /* or a room's side */
    /* For these, a number is given as its digits. */
    ARG_PERCENT,
    ARG_KIND,
    ARG_NAME,
    ARG_MOVES,
    ARG_ROUTE,
    ARG_WALLS,
    ARG_MARKERS,
    ARGUMENTS
} Argument;

static inline bool argument_takes_text(Argument argument) { return argument >= ARG_PERCENT; }

INTERNAL const char *argument_name(Argument argument);

typedef struct {
    Ask ask;
    /* NULL for an argument that is left out. A k or an end then comes from the map. */
    const Value *given[ARGUMENTS];
    uint32_t parts; /* where there are several values, a bit for each that is wanted */
    double limit;   /* if over 0, no longer row of the distances or the flow is wanted */
} Question;

typedef struct {
    Puzzle puzzle; /* the map's, with the question's k and ends */
    Value values[GRADE_PARTS];
    Buffer bytes; /* of the value that is text or a BLOB. A NUL follows text */
    Path path;
    Buffer front;      /* the Costs that no path dominates, shortest first */
    CellTable table;   /* a Cost for each cell, or each wall, that has a row */
    Paged first_moves; /* of a flow: a byte for each cell, its Move plus one, or 0 on a goal */
} Result;

/* The map must outlive the result. Release the result whatever the outcome. */
INTERNAL bool ask(Context *context, const Map *map, const Question *question, Result *result);

/* These need no map, and do not look at the question's `ask`. The first three give the text of a
 * grid. The last gives a value for each SniffPart, and bad input is no failure there. */
typedef bool Maker(Context *context, const Question *question, Result *result);
INTERNAL Maker make_random, make_maze, make_level, make_sniff_row;

/* Leaves a result with nothing to release. This is quicker than zeroing all its fields. */
static inline void result_begin(Result *result) {
    result->bytes.bytes = result->front.bytes = result->path.moves = NULL;
    result->bytes.size = result->bytes.capacity = 0;
    result->table.pages = result->first_moves.pages = NULL;
}

/* A zeroed Result may be released too. */
INTERNAL void result_release(Context *context, Result *result);

/* The first length less the second, as users see it. */
static inline Value length_value(Rules rules, Length length, Length less) {
    return rules.octile ? (Value){VALUE_FLOAT, .real = length_difference(rules, length, less)}
                        : integer_value((int64_t)(length - less));
}

#endif
