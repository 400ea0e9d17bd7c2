/* A log of bounded size, from which an engine reads its path backward.
 *
 * When it is full it forgets its oldest records. The engine then finds a part of the path, and the
 * rest is a smaller puzzle: see search_path. */
#ifndef WALLBREAK_TRAIL_H
#define WALLBREAK_TRAIL_H

#include "base/context.h"

enum { TRAIL_PAGES = 64 };

typedef struct {
    uint8_t *pages[TRAIL_PAGES]; /* a ring, allocated as it fills */
    size_t page_count;           /* allocated so far */
    size_t record_size, records_per_page;
    uint64_t count; /* of records added and not taken, the forgotten ones included */
    uint64_t forgotten;
    uint8_t *at;      /* where the next record goes */
    size_t page_room; /* records that still fit at `at` */
} Trail;

INTERNAL void trail_open(Trail *trail, size_t limit_bytes, size_t record_size);
INTERNAL void trail_close(Context *context, Trail *trail);
INTERNAL bool trail_turn_page(Context *context, Trail *trail);

/* Returns the place for one more record, or NULL. */
static inline void *trail_add(Context *context, Trail *trail) {
    if (!trail->page_room && !trail_turn_page(context, trail)) return NULL;
    void *record = trail->at;
    trail->at += trail->record_size;
    trail->page_room--;
    trail->count++;
    return record;
}

/* Removes the newest record and returns it, or NULL if it is forgotten. Add none after this. */
INTERNAL const void *trail_take(Trail *trail);

#endif
