/* The calls whose rows a cursor keeps. That is usually only its last one. But in a join, the
 * arguments may take turns, as when each unit names its own map or k. Once a call comes back that
 * was closed, the cursor keeps several. */
#ifndef WALLBREAK_KEPT_CALLS_H
#define WALLBREAK_KEPT_CALLS_H

#include "sqlite/table_call.h"

enum { MOST_KEPT_CALLS = 256 };

/* What a table remembers of its calls. It starts zeroed. */
typedef struct {
    uint64_t digests[MOST_KEPT_CALLS]; /* once all are used, a new one takes a random place */
    size_t count;
    bool came_back;
} CallHistory;

/* Puts the call that serves a request first in a list of them, and returns whether there is one. */
INTERNAL bool kept_calls_find(TableCall **list, const Request *request);

/* Puts a new call first, or else closes the list and fails. With no history, it keeps no other. */
INTERNAL void kept_calls_add(Context *context, TableCall **list, const Table *table,
                             const Request *request, CallHistory *history);

#endif
