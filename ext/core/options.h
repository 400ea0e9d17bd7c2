/* The options for reading a map, which come in pairs of a name and a value. */
#ifndef WALLBREAK_CORE_OPTIONS_H
#define WALLBREAK_CORE_OPTIONS_H

#include "base/buffer.h"
#include "core/value.h"
#include "puzzle/puzzle.h"
#include "read/options.h"

/* The lists come first, under the numbers of their kinds. */
typedef enum {
    OPTION_FORMAT = CELL_KINDS,
    OPTION_SKIP,
    OPTION_ROWS,
    OPTION_COLS,
    OPTION_PAD,
    OPTION_WALL_BITS,
    OPTION_OPEN_BITS,
    OPTION_K,
    OPTION_ENDS,
    OPTION_MOVES,
    OPTION_CORNERS,
    OPTION_COSTS,
    OPTION_STRENGTHS,
    OPTION_SCALE,
    OPTIONS
} Option;

typedef struct {
    bool given[OPTIONS];
    int64_t k, moves, corners;
    bool octile;
    bool makes_text; /* which cannot say that a puzzle has no ends */
    Span cost_layer; /* a packed puzzle; `at` is NULL if there is none */
    ReadOptions reading;
    Buffer tables[AMOUNT_KINDS]; /* those of reading.amounts */
} Options;

/* The Option or the CellKind of that name, or else OPTIONS. */
INTERNAL size_t option_of(Span name);

/* Whether a number given for the option of this name stands for its digits. */
INTERNAL bool option_takes_text(Value name);

/* The bytes of the values must outlive the options. Release those whatever the outcome. */
INTERNAL bool options_read(Context *context, size_t count, const Value *values, Options *options);
INTERNAL void options_release(Context *context, Options *options);

/* The same for the options walls, start and goal as wallbreak_grid takes them, where `markers` is
 * NULL or holds a character for each of the last two. */
INTERNAL bool options_read_lists(Context *context, Value walls, const Value *markers,
                                 Options *options);

/* Takes out of an error's remedies what these options say already. */
INTERNAL void options_drop_given(Context *context, const Options *options);

#endif
