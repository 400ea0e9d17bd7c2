#include "search/traceback.h"

size_t traceback_limit(const Query *query, size_t bytes_per_cell) {
    if (query->plan.traceback_bytes) return query->plan.traceback_bytes;
    const size_t cells = min_size(grid_cells(&query->puzzle.grid), SIZE_MAX / bytes_per_cell);
    return max_size(bytes_per_cell * cells, 1 << 17);
}

void traceback_open(Traceback *traceback, size_t limit_bytes, size_t record_size) {
    *traceback = (Traceback){.record_size = record_size};
    traceback->records_per_page = max_size(1, limit_bytes / TRACEBACK_PAGES / record_size);
}

void traceback_close(Context *context, Traceback *traceback) {
    while (traceback->page_count)
        context_release(context, traceback->pages[--traceback->page_count]);
}

/* The page that holds record number `count`. */
static uint8_t *present_page(const Traceback *traceback) {
    return traceback->pages[traceback->count / traceback->records_per_page % TRACEBACK_PAGES];
}

bool traceback_turn_page(Context *context, Traceback *traceback) {
    assert(traceback->count % traceback->records_per_page == 0);
    if (traceback->page_count == TRACEBACK_PAGES) {
        traceback->forgotten += traceback->records_per_page;
    } else {
        uint8_t *page =
            context_allocate(context, traceback->records_per_page * traceback->record_size);
        if (!page) return false;
        traceback->pages[traceback->page_count++] = page;
    }
    traceback->at = present_page(traceback);
    traceback->page_room = traceback->records_per_page;
    return true;
}

const void *traceback_take(Traceback *traceback) {
    if (traceback->count == traceback->forgotten) return NULL;
    traceback->count--;
    if (traceback->page_room++ == traceback->records_per_page) {
        traceback->at =
            present_page(traceback) + traceback->records_per_page * traceback->record_size;
        traceback->page_room = 1;
    }
    traceback->at -= traceback->record_size;
    return traceback->at;
}

const void *traceback_take_back_to(Traceback *traceback, uint64_t number) {
    assert(number < traceback->count);
    if (number < traceback->forgotten) return NULL;
    const size_t in_page = (size_t)(number % traceback->records_per_page);
    traceback->count = number;
    traceback->page_room = traceback->records_per_page - in_page;
    return traceback->at = present_page(traceback) + in_page * traceback->record_size;
}
