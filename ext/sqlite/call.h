/* SQL arguments -> a Puzzle, for scalars and tables alike. */
#ifndef WALLBREAK_CALL_H
#define WALLBREAK_CALL_H

#include "base/span.h"
#include "puzzle/puzzle.h"
#include "sqlite/connection.h"

typedef enum {
    ARG_NONE,
    ARG_GRID,
    ARG_K,
    ARG_START_ROW,
    ARG_START_COL,
    ARG_GOAL_ROW,
    ARG_GOAL_COL,
    ARG_MOVES,
    ARG_WALLS,
    ARG_MARKERS,
    ARG_KINDS
} Argument;

enum { MAX_ARGUMENTS = 7 };

/* A function needs all that its signature names. What a call leaves out comes from the grid. */
typedef struct {
    Argument arguments[MAX_ARGUMENTS + 1]; /* ended by ARG_NONE */
    uint32_t arities;                      /* ARITY(n) if the first n arguments make a call */
} Signature;

#define ARITY(count) (1U << (count))

typedef struct {
    Context context;
    Puzzle puzzle;
    Span moves;
} Call;

INTERNAL const char *argument_name(Argument argument);

/* The first argument that is NULL, or ARG_NONE. */
INTERNAL Argument first_null(const Signature *signature, int count, sqlite3_value **values);

/* The bytes of a BLOB, or any other value as UTF-8. They last as long as the value. */
INTERNAL Span value_bytes(Context *context, sqlite3_value *value);

/* No value may be NULL. Release the puzzle afterwards, whatever the outcome. */
INTERNAL bool call_read(Call *call, Host *host, const Signature *signature, int count,
                        sqlite3_value **values);

/* SQLite's code for how a call went. Bad input also gets a message, to give to sqlite3_free. */
INTERNAL int call_outcome(const Context *context, const char *function, char **message);

/* Makes a failure a scalar's result. With `as_text`, bad input is returned rather than raised. */
INTERNAL void call_report(const Context *context, const char *function, bool as_text,
                          sqlite3_context *result);

#endif
