/* SQL arguments -> a map and a question, for scalars and tables alike. */
#ifndef WALLBREAK_CALL_H
#define WALLBREAK_CALL_H

#include "core/map_cache.h"
#include "sqlite/value.h"

enum { MAX_ARGUMENTS = 7 };

typedef struct {
    Argument arguments[MAX_ARGUMENTS + 1]; /* ended by ARG_NONE */
    uint32_t arities;                      /* ARITY(n) if the first n arguments make a call */
    bool takes_options;                    /* pairs of a name and a value follow the grid */
    Maker *make;                           /* for a function that takes no grid */
} Signature;

#define ARITY(count) (1U << (count))

typedef struct {
    Context context;
    /* The driver may set one of these beforehand. The call then releases it. */
    Map map;
    SharedMap *shared; /* or NULL */
    bool plain_map;    /* no option had a say in `map`, so a later call can use it */
    Result result;
} Call;

/* Which argument is the grid. A function that makes one has none. */
static inline size_t grid_argument(const Signature *signature) {
    return signature->arguments[0] == ARG_NAME;
}

/* Call call_end afterwards, whatever else happens. */
INTERNAL void call_begin(Call *call, Host *host);
INTERNAL void call_end(Call *call);

/* Gives the question its arguments, of which NULLs are left out, and asks it. The values must
 * outlive the call. */
INTERNAL bool call_run(Call *call, const Signature *signature, size_t count, const Value *values,
                       Question *question);

/* SQLite's code for how a call went. Bad input also gets a message, to give to sqlite3_free. */
INTERNAL int call_outcome(const Context *context, const char *function, char **message);

/* Makes a failure a scalar's result. With `as_text`, bad input is returned rather than raised. */
INTERNAL void call_report(const Context *context, const char *function, bool as_text,
                          sqlite3_context *result);

#endif
