/* Chooses the engines for a query. */
#ifndef WALLBREAK_SOLVE_H
#define WALLBREAK_SOLVE_H

#include "search/query.h"

/* Takes any Want up to WANT_FEWEST_BREAKS, with k cut as search.c does. A table must be open. */
INTERNAL void solve(Context *context, const Query *query, Answer *answer);

#endif
