#include "sqlite/kept_calls.h"

/* The older calls may have so many cells together, which is up to about 150 MB of rows. */
enum { MOST_KEPT_CELLS = 1 << 23 };

bool kept_calls_find(TableCall **list, const Request *request) {
    TableCall **link = list;
    while (*link && !table_call_serves(*link, request)) link = &(*link)->older;
    TableCall *const found = *link;
    if (!found) return false;
    *link = found->older;
    found->older = *list;
    *list = found;
    return true;
}

static bool calls_come_back(Context *context, CallHistory *history, const Request *request) {
    const uint64_t digest = digest_of_arguments(context, request->arguments, request->count);
    for (size_t i = 0; i < min_size(history->count, MOST_KEPT_CALLS); i++)
        history->came_back |= history->digests[i] == digest;
    history->digests[history->count++ % MOST_KEPT_CALLS] = digest;
    return history->came_back;
}

/* Returns the end of a list, from the first call on that there is no room for. */
static TableCall *cut_off_oldest(TableCall **list) {
    size_t cells = 0;
    for (size_t count = 0; *list && count < MOST_KEPT_CALLS; count++, list = &(*list)->older) {
        cells += grid_cells(&(*list)->call.map.puzzle.grid);
        if (cells > MOST_KEPT_CELLS) break;
    }
    TableCall *const oldest = *list;
    *list = NULL;
    return oldest;
}

void kept_calls_add(Context *context, TableCall **list, const Table *table, const Request *request,
                    CallHistory *history) {
    TableCall *kept = NULL;
    TableCall *closing = *list;
    if (history && closing && calls_come_back(context, history, request)) {
        kept = *list;
        closing = cut_off_oldest(&kept);
    }
    *list = table_call_open(context, table, closing, request);
    if (*list) {
        (*list)->older = kept;
    } else {
        table_call_close(kept);
    }
}
