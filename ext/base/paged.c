#include "base/paged.h"

static size_t count_pages(const Paged *array) { return (array->count - 1) / PAGE_ITEMS + 1; }

bool paged_open(Context *context, Paged *array, size_t count, size_t item_size) {
    assert(count > 0);
    *array = (Paged){.count = count, .item_size = item_size};
    array->pages = context_allocate_zeros(context, count_pages(array) * sizeof *array->pages);
    return array->pages;
}

void paged_close(Context *context, Paged *array) {
    void **const slabs = array->slabs.bytes;
    for (size_t i = 0; i < array->slabs.size / sizeof *slabs; i++)
        context_release(context, slabs[i]);
    context_release(context, array->slabs.bytes);
    context_release(context, array->pages);
    *array = (Paged){0};
}

/* Each block adds a quarter to the pages so far, so there are few blocks, and little is wasted. */
static bool add_slab(Context *context, Paged *array, size_t page_size) {
    enum { LEAST_PAGES = 8 };
    const size_t pages = min_size(LEAST_PAGES + array->pages_allocated / 4,
                                  count_pages(array) - array->pages_allocated);
    void **const slab = buffer_room(context, &array->slabs, sizeof *slab);
    array->next_page = context_allocate(context, pages * page_size);
    if (!slab || !array->next_page) return false;
    *slab = array->next_page;
    array->slabs.size += sizeof *slab;
    array->pages_allocated += pages;
    return true;
}

bool paged_add_page(Context *context, Paged *array, size_t page) {
    assert(!array->pages[page]);
    const size_t size = min_size(array->count, PAGE_ITEMS) * array->item_size;
    if (array->pages_used == array->pages_allocated && !add_slab(context, array, size))
        return false;
    if (!context_fill(context, array->next_page, 0, size)) return false;
    array->pages[page] = array->next_page;
    array->next_page += size;
    array->pages_used++;
    return true;
}
