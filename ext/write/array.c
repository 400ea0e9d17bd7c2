/* A table as one array in NumPy's .npy format, version 1.0. */
#include "write/write.h"

#include <math.h>

/* Appends the header and room for the items, and returns the first item, or NULL. */
static uint8_t *room_for_array(Context *context, const Grid *grid, const char *type,
                               size_t item_size, Buffer *bytes) {
    enum { HEADER = 128 }; /* a multiple of 64, which holds any shape */
    static const uint8_t start[] = {0x93, 'N', 'U', 'M', 'P', 'Y', 1, 0, HEADER - 10, 0};
    assert(!bytes->size);
    const size_t size = HEADER + grid_cells(grid) * item_size;
    uint8_t *const first = buffer_room(context, bytes, max_size(size, HEADER + BUFFER_PRINT_SIZE));
    if (!first || !buffer_append(context, bytes, start, sizeof start) ||
        !buffer_print(context, bytes, "{'descr': '%s', 'fortran_order': False, 'shape': (%d, %d)}",
                      type, grid->rows, grid->cols))
        return NULL;
    assert(bytes->bytes == first && bytes->size < HEADER);
    memset(first + bytes->size, ' ', HEADER - bytes->size);
    first[HEADER - 1] = '\n';
    bytes->size = size;
    return first + HEADER;
}

static inline void store_real(uint8_t *to, double real) {
    uint64_t bits = 0;
    memcpy(&bits, &real, sizeof bits);
    store_word(to, bits);
}

/* `page` is NULL if none of its cells has a length. */
SPECIALIZED void write_page_of_lengths(Rules rules, const uint8_t *page, size_t item_size,
                                       size_t count, uint8_t *to) {
    for (size_t i = 0; i < count; i++) {
        const Length length = page ? cost_load(page + i * item_size, item_size).length : 0;
        const double real = item_size == sizeof(NarrowCost) ? (double)(int32_t)length
                                                            : length_difference(rules, length, 0);
        store_real(to + i * sizeof real, length ? real : INFINITY);
    }
}

bool write_length_array(Context *context, const Puzzle *puzzle, const CellTable *table,
                        Buffer *bytes) {
    uint8_t *const items = room_for_array(context, &puzzle->grid, "<f8", sizeof(double), bytes);
    for (size_t cell = 0; cell < table->count && context_tick(context, PAGE_ITEMS);
         cell += PAGE_ITEMS) {
        const uint8_t *page = paged_find(table, cell);
        const size_t count = min_size(table->count - cell, PAGE_ITEMS);
        uint8_t *const to = items + cell * sizeof(double);
        if (page && table->item_size == sizeof(NarrowCost)) {
            write_page_of_lengths(puzzle->rules, page, sizeof(NarrowCost), count, to);
        } else {
            write_page_of_lengths(puzzle->rules, page, sizeof(Cost), count, to);
        }
    }
    return context_ok(context);
}

bool write_move_array(Context *context, const Puzzle *puzzle, const Paged *first_moves,
                      Buffer *bytes) {
    uint8_t *const items = room_for_array(context, &puzzle->grid, "|S1", 1, bytes);
    for (size_t cell = 0; cell < first_moves->count && context_tick(context, 2); cell++) {
        const Move *first = paged_find(first_moves, cell);
        items[cell] = first && *first ? (uint8_t)MOVES[*first - 1].letter : 0;
    }
    return context_ok(context);
}
