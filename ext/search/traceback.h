/* A log of bounded size, from which an engine reads its path backward.
 *
 * When it is full it forgets its oldest records. The engine then finds one end of the path, and
 * searches again for the rest. That is exact, since any stretch of the best path is the best path
 * between its own ends, with the breaks that it spends as k. */
#ifndef WALLBREAK_TRACEBACK_H
#define WALLBREAK_TRACEBACK_H

#include "search/query.h"

enum { TRACEBACK_PAGES = 64 };

typedef struct {
    uint8_t *pages[TRACEBACK_PAGES]; /* a ring, allocated as it fills */
    size_t page_count;               /* allocated so far */
    size_t record_size, records_per_page;
    uint64_t count; /* of records added and not taken, the forgotten ones included */
    uint64_t forgotten;
    uint8_t *at;      /* where the next record goes */
    size_t page_room; /* records that still fit at `at` */
} Traceback;

/* Limits, in bytes for each cell of the grid. */
enum { SMALL_TRACEBACK = 12, LARGE_TRACEBACK = 48 };

/* In bytes: the plan's limit, or else so many a cell, but at least 128 KB. */
INTERNAL size_t traceback_limit(const Query *query, size_t bytes_per_cell);

/* The engines of the unit rules log so little that they need the large limit only over k = 10. But
 * with thousands of breaks, they would search dozens of times. So they may take k / 12 bytes a
 * cell, up to 384 MB. */
static inline size_t unit_traceback_limit(const Query *query) {
    const size_t for_breaks =
        min_size((size_t)query_k(query) / 12, (384U << 20) / grid_cells(&query->puzzle.grid));
    return traceback_limit(query, query_k(query) <= 10 ? SMALL_TRACEBACK
                                                       : max_size(LARGE_TRACEBACK, for_breaks));
}

INTERNAL void traceback_open(Traceback *traceback, size_t limit_bytes, size_t record_size);
INTERNAL void traceback_close(Context *context, Traceback *traceback);
INTERNAL bool traceback_turn_page(Context *context, Traceback *traceback);

/* Returns the place for one more record, or NULL. */
static inline void *traceback_add(Context *context, Traceback *traceback) {
    if (!traceback->page_room && !traceback_turn_page(context, traceback)) return NULL;
    void *record = traceback->at;
    traceback->at += traceback->record_size;
    traceback->page_room--;
    traceback->count++;
    return record;
}

/* Removes the newest record and returns it, or NULL if it is forgotten. Add none after this. */
INTERNAL const void *traceback_take(Traceback *traceback);

/* Takes records until it has taken the one with this number, counting from 0. */
INTERNAL const void *traceback_take_back_to(Traceback *traceback, uint64_t number);

#endif
