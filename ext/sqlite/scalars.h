/* The scalar functions, and the one driver that reads their arguments and reports their errors. */
#ifndef WALLBREAK_SCALARS_H
#define WALLBREAK_SCALARS_H

#include "sqlite/call.h"

/* Sets the result, unless it is NULL or the call fails. */
typedef void Answer(Call *call, sqlite3_context *result);

typedef struct {
    const char *name;
    const Signature *signature;
    Answer *answer;
    /* NULL, or the function whose errors this one returns as text. The `_error` functions also
     * name an argument that is NULL. */
    const char *checks;
    bool names_nulls;
} Scalar;

INTERNAL int scalar_register(Connection *connection, const Scalar *scalar);

INTERNAL Answer answer_length, answer_moves, answer_min_breaks, answer_draw, answer_svg,
    answer_grid, answer_info, answer_route_error, answer_version, answer_debug;

#endif
