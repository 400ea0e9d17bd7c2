/* An array of zeros whose pages are allocated when they are first written, so that a search pays
 * only for the part of the grid that it comes to. */
#ifndef WALLBREAK_PAGED_H
#define WALLBREAK_PAGED_H

#include "base/buffer.h"

enum { PAGE_ITEMS = 512 };

/* A zeroed one may be closed. */
typedef struct {
    uint8_t **pages; /* NULL where nothing was written */
    size_t count, item_size;
    Buffer slabs;       /* a pointer to each block that pages are cut from */
    uint8_t *next_page; /* in the last block */
    size_t pages_used, pages_allocated;
} Paged;

INTERNAL bool paged_open(Context *context, Paged *array, size_t count, size_t item_size);
INTERNAL void paged_close(Context *context, Paged *array);
INTERNAL bool paged_add_page(Context *context, Paged *array, size_t page);

/* An item, or NULL if its whole page is still zeros. */
static inline void *paged_find(const Paged *array, size_t index) {
    assert(index < array->count);
    uint8_t *const page = array->pages[index / PAGE_ITEMS];
    return page ? page + index % PAGE_ITEMS * array->item_size : NULL;
}

/* An item to write to, or NULL on failure. It stays where it is. */
static inline void *paged_item(Context *context, Paged *array, size_t index) {
    void *const item = paged_find(array, index);
    if (LIKELY(item != NULL)) return item;
    return paged_add_page(context, array, index / PAGE_ITEMS) ? paged_find(array, index) : NULL;
}

#endif
