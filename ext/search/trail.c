#include "search/trail.h"

void trail_open(Trail *trail, size_t limit_bytes, size_t record_size) {
    trail->record_size = record_size;
    trail->records_per_page = max_size(1, limit_bytes / TRAIL_PAGES / record_size);
    trail->page_count = trail->page_room = 0;
    trail->count = trail->forgotten = 0;
    trail->at = NULL;
}

void trail_close(Context *context, Trail *trail) {
    while (trail->page_count) context_release(context, trail->pages[--trail->page_count]);
}

/* The page that holds record number `count`. */
static uint8_t *present_page(const Trail *trail) {
    return trail->pages[trail->count / trail->records_per_page % TRAIL_PAGES];
}

bool trail_turn_page(Context *context, Trail *trail) {
    assert(trail->count % trail->records_per_page == 0);
    if (trail->page_count == TRAIL_PAGES) {
        trail->forgotten += trail->records_per_page;
    } else {
        uint8_t *page = context_allocate(context, trail->records_per_page * trail->record_size);
        if (!page) return false;
        trail->pages[trail->page_count++] = page;
    }
    trail->at = present_page(trail);
    trail->page_room = trail->records_per_page;
    return true;
}

const void *trail_take(Trail *trail) {
    if (trail->count == trail->forgotten) return NULL;
    trail->count--;
    if (trail->page_room++ == trail->records_per_page) {
        trail->at = present_page(trail) + trail->records_per_page * trail->record_size;
        trail->page_room = 1;
    }
    trail->at -= trail->record_size;
    return trail->at;
}
