#include "search/trail.h"

void trail_open(Trail *trail, size_t record_size, size_t limit_bytes) {
    *trail = (Trail){.record_size = record_size,
                     .page_records = max_size(1, limit_bytes / TRAIL_PAGES / record_size)};
}

void trail_close(Context *context, Trail *trail) {
    for (size_t i = 0; i < TRAIL_PAGES && trail->pages[i]; i++) {
        context_release(context, trail->pages[i]);
    }
}

bool trail_turn_page(Context *context, Trail *trail) {
    uint8_t **page = &trail->pages[trail->count / trail->page_records % TRAIL_PAGES];
    if (!*page) *page = context_allocate(context, trail->page_records * trail->record_size);
    if (!*page) return false;
    trail->at = *page;
    trail->page_room = trail->page_records;
    return true;
}

const void *trail_record(const Trail *trail, uint64_t index) {
    if (trail->count - index > (uint64_t)TRAIL_PAGES * trail->page_records) return NULL;
    const uint8_t *page = trail->pages[index / trail->page_records % TRAIL_PAGES];
    return page + index % trail->page_records * trail->record_size;
}
