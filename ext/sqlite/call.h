/* SQL arguments -> a Puzzle, for scalars and tables alike. */
#ifndef WALLBREAK_CALL_H
#define WALLBREAK_CALL_H

#include "search/search.h"
#include "sqlite/value.h"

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
    ARG_AMOUNT,
    ARG_PERCENT,
    ARG_KIND,
    ARG_MOVES,
    ARG_WALLS,
    ARG_MARKERS,
    ARG_COUNT
} Argument;

enum { MAX_ARGUMENTS = 7 };

/* A function needs all that its signature names. What a call leaves out comes from the grid. */
typedef struct {
    Argument arguments[MAX_ARGUMENTS + 1]; /* ended by ARG_NONE */
    uint32_t arities;                      /* ARITY(n) if the first n arguments make a call */
    bool takes_options;                    /* pairs of a name and a value follow the grid */
} Signature;

#define ARITY(count) (1U << (count))

typedef struct {
    Context context;
    Puzzle input;     /* as it was read. The driver releases it, and may fill it in beforehand */
    Puzzle puzzle;    /* a copy, with the other arguments applied */
    bool plain_input; /* no other argument had a say in how it was read */
    const Value *given[ARG_COUNT]; /* NULL for an argument that is left out */
} Call;

INTERNAL const char *argument_name(Argument argument);

/* Whether a number given for this argument stands for its digits. */
static inline bool argument_is_text(Argument argument) { return argument >= ARG_PERCENT; }

/* Release the input afterwards, whatever else happens. */
static inline void call_begin(Call *call, Host *host) {
    context_begin(&call->context, host);
    call->input = puzzle_blank();
    call->plain_input = false;
}

/* Fails, in its name, on the first value that is NULL. */
INTERNAL bool call_refuse_nulls(Context *context, const Signature *signature, size_t count,
                                const Value *values);

/* No value may be NULL, and all must outlive the call. */
INTERNAL bool call_read(Call *call, const Signature *signature, size_t count, const Value *values);

/* The same for a stored row, in which a NULL k and four NULL ends are left out. Any other NULL
 * fails. */
INTERNAL bool call_read_stored(Call *call, const Signature *signature, size_t count,
                               const Value *values);

/* Reads the argument `row` and the column that follows it, which must lie in the grid. */
INTERNAL bool call_read_cell(Call *call, Argument row, Cell *cell);

/* Searches the call's puzzle. Call answer_release afterwards, whatever the outcome. */
static inline bool call_search(Call *call, Want want, Answer *answer) {
    return search(&call->context, (Query){call->puzzle, .want = want}, answer);
}

/* Makes the difference of two lengths of the call's puzzle a result, or one length. */
INTERNAL void give_difference(const Call *call, sqlite3_context *result, Length a, Length b);

static inline void give_length(const Call *call, sqlite3_context *result, Length length) {
    give_difference(call, result, length, 0);
}

/* SQLite's code for how a call went. Bad input also gets a message, to give to sqlite3_free. */
INTERNAL int call_outcome(const Context *context, const char *function, char **message);

/* Makes the text of an error a result. */
INTERNAL void give_message(sqlite3_context *result, const char *function, const Context *context);

/* Makes a failure a scalar's result. With `as_text`, bad input is returned rather than raised. */
INTERNAL void call_report(const Context *context, const char *function, bool as_text,
                          sqlite3_context *result);

#endif
