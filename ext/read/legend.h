/* The legend says what each value means: by the caller's lists, or else by the format. It keeps an
 * entry for each distinct value that the input holds. */
#ifndef WALLBREAK_LEGEND_H
#define WALLBREAK_LEGEND_H

#include "read/builder.h"
#include "read/lists.h"

enum { MOST_LEGEND_ENTRIES = 4096, LEGEND_CHAINS = 128 };

typedef struct {
    Values value;
    Span first;    /* where it first stands. `at` is NULL for a pixel */
    uint32_t code; /* the character or the pixel that it is, or 0 */
    Meaning meaning;
    bool listed, repeats;
    bool in_first_row, in_later_row;
    uint16_t next; /* the number, from 1, of the next entry in its hash chain; or 0 */
} LegendEntry;

typedef struct {
    const Source *source;
    LegendStyle style;
    Lists lists;
    uint32_t black, white; /* for the reader of an image to set */
    Buffer entries;        /* in the order of the input */
    uint16_t chains[LEGEND_CHAINS];
    bool overflows; /* some values have no entry */

    /* In the usual alphabet, the one character each of the open cells and the walls; or 0. */
    uint32_t spellings[CELL_KINDS];

    /* A whole number from this one to MOST_COST is its own cost, and needs no entry. */
    uint32_t least_own_cost;
} Legend;

/* Call legend_close afterwards, whatever the outcome. */
INTERNAL bool legend_open(const Source *source, LegendStyle style, Legend *legend);
INTERNAL void legend_close(Legend *legend);

static inline size_t legend_count(const Legend *legend) {
    return legend->entries.size / sizeof(LegendEntry);
}

/* What a value of one byte means, with no entry made. The kind may be CELL_KINDS. */
INTERNAL Meaning legend_peek(const Legend *legend, uint8_t byte);

/* Adds a cell to the builder: a field, or else the character or pixel `code` that stands at `text`.
 * Returns its meaning if more of that value need no look by the legend. Otherwise, and on failure,
 * the kind is CELL_KINDS. */
INTERNAL Meaning legend_add(Legend *legend, Builder *builder, Span text, uint32_t code);

/* The entry of such a value, or NULL. */
INTERNAL const LegendEntry *legend_find(const Legend *legend, Span text, uint32_t code);

#endif
