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
    const uint64_t place =
        history->count < MOST_KEPT_CALLS ? history->count : scramble(history->count);
    history->digests[place % MOST_KEPT_CALLS] = digest;
    history->count++;
    return history->came_back;
}

/* Closes calls until the rest fit. It picks them at random: with calls that take turns, closing the
 * oldest would always close the one that is wanted next. */
static void make_room(TableCall **list, uint64_t seed) {
    size_t count = 0;
    size_t cells = 0;
    for (const TableCall *made = *list; made; made = made->older, count++)
        cells += grid_cells(&made->call.map.puzzle.grid);
    for (; count > MOST_KEPT_CALLS || (count && cells > MOST_KEPT_CELLS); count--) {
        TableCall **link = list;
        for (uint64_t place = scramble(seed += GOLDEN_RATIO) % count; place; place--)
            link = &(*link)->older;
        TableCall *const closing = *link;
        *link = closing->older;
        closing->older = NULL;
        cells -= grid_cells(&closing->call.map.puzzle.grid);
        table_call_close(closing);
    }
}

void kept_calls_add(Context *context, TableCall **list, const Table *table, const Request *request,
                    CallHistory *history) {
    TableCall *kept = NULL;
    if (history && *list && calls_come_back(context, history, request)) {
        kept = *list;
        make_room(&kept, scramble(history->count));
    } else {
        table_call_close(*list);
    }
    *list = table_call_open(context, table, request);
    if (*list) {
        (*list)->older = kept;
    } else {
        table_call_close(kept);
    }
}
