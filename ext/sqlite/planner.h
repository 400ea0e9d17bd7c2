/* Tells SQLite's query planner what a table-valued function can do for a query. */
#ifndef WALLBREAK_PLANNER_H
#define WALLBREAK_PLANNER_H

#include "sqlite/row_source.h"

/* It travels from xBestIndex to xFilter as an int. The values that xFilter then gets are the
 * arguments, then those of the lookups, and last that bound. */
typedef union {
    struct {
        unsigned given : MAX_ARGUMENTS;       /* a bit for each argument that has a value */
        unsigned given_by_is : MAX_ARGUMENTS; /* by IS, where a NULL means that it is left out.
                                                 IS NULL sets only this bit */
        unsigned lookups : MAX_COLUMNS;       /* a bit for each column that must equal a value */
        unsigned used_columns : MAX_COLUMNS;
        unsigned descending : 1;
        unsigned limited : 1;  /* the length has an upper bound */
        unsigned at_limit : 1; /* the length must equal that bound */
    };
    int number;
} QueryPlan;

/* The body of xBestIndex. */
INTERNAL int plan_query(const Table *table, sqlite3_index_info *info);

/* Whether a call may have these arguments, given as a bit for each. */
static inline bool makes_a_call(const Signature *signature, uint32_t given) {
    return !(given & (given + 1)) && signature->arities & ARITY(count_bits(given));
}

#endif
