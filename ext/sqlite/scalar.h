/* The one driver of the scalar functions: it reads their arguments and reports their errors. */
#ifndef WALLBREAK_SCALAR_H
#define WALLBREAK_SCALAR_H

#include "base/buffer.h"
#include "sqlite/call.h"

/* Sets the result, unless it is NULL or the call fails. */
typedef void ScalarBody(Call *call, sqlite3_context *result);

typedef struct {
    const char *name;
    const Signature *signature;
    ScalarBody *answer;
    /* NULL, or the function whose errors this one returns as text. The `_error` functions also name
     * an argument that is NULL. */
    const char *checks;
    bool names_nulls;
} Scalar;

/* Every function gives the same result for the same arguments, and touches nothing else. */
enum { SCALAR_FLAGS = SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS };

/* Each makes a buffer the result, or releases it if the call has failed. */
INTERNAL void give_text(Call *call, sqlite3_context *result, Buffer *text);
INTERNAL void give_blob(Call *call, sqlite3_context *result, const Buffer *bytes);

INTERNAL int scalar_register(sqlite3 *db, const Scalar *scalar);

#endif
