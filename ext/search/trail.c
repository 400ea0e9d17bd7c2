#include "search/trail.h"

void trail_open(Trail *trail, size_t record_size) {
    trail->record_size = record_size;
    trail->page_records = max_size(1, trail->limit_bytes / TRAIL_PAGES / record_size);
}

void trail_close(Context *context, Trail *trail) {
    for (size_t i = 0; i < TRAIL_PAGES && trail->pages[i]; i++) {
        context_release(context, trail->pages[i]);
    }
}

static uint8_t **page_of(Trail *trail, uint64_t record) {
    return &trail->pages[record / trail->page_records % TRAIL_PAGES];
}

bool trail_turn_page(Context *context, Trail *trail) {
    uint8_t **page = page_of(trail, trail->count);
    if (*page) {
        trail->forgotten += trail->page_records;
    } else {
        *page = context_allocate(context, trail->page_records * trail->record_size);
        if (!*page) return false;
    }
    trail->at = *page;
    trail->page_room = trail->page_records;
    return true;
}

const void *trail_take(Trail *trail) {
    if (trail->count == trail->forgotten) return NULL;
    trail->count--;
    if (trail->page_room++ == trail->page_records) {
        trail->at = *page_of(trail, trail->count) + trail->page_records * trail->record_size;
        trail->page_room = 1;
    }
    trail->at -= trail->record_size;
    return trail->at;
}
