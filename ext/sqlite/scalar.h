/* The one driver of the scalar functions: it reads their arguments and reports their errors. */
#ifndef WALLBREAK_SCALAR_H
#define WALLBREAK_SCALAR_H

#include "sqlite/call.h"

typedef struct {
    const char *name;
    const Signature *signature;
    /* NULL, or the function whose errors this one returns as text. The `_error` functions also name
     * an argument that is NULL. */
    const char *checks;
    Ask ask;
    bool names_nulls;
    bool gives_json; /* of the error that it returns */
} Scalar;

/* Every function gives the same result for the same arguments, and touches nothing else. */
enum { SCALAR_FLAGS = SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS };

INTERNAL int scalar_register(sqlite3 *db, const Scalar *scalar);

#endif
