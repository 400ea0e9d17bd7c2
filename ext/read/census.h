/* An input that is cut up but not understood: its values, with their counts and places. */
#ifndef WALLBREAK_CENSUS_H
#define WALLBREAK_CENSUS_H

#include "read/legend.h"

typedef struct {
    char text[40];   /* as a list would hold it. A longer word is cut, and ends in "..." */
    uint32_t code;   /* the character that it is, or 0 */
    uint32_t number; /* the cost that its cells have */
    bool is_word;
    size_t count;
    Cell first;
} Count;

typedef struct {
    Puzzle cells;
    Count *values; /* the commonest first, and equally common ones in row order */
    size_t count;
    LegendStyle style;
    bool starts_like_header; /* its first row could also be a judge's header */
} Census;

/* Counts the values of the cells, which were read with this legend. */
INTERNAL void census_count(Census *census, const Legend *legend);
INTERNAL void census_release(Context *context, Census *census);

/* The option that cuts the input up in this way, or NULL if none is needed. */
static inline const char *census_format(const Census *census) {
    return census->style == LEGEND_FIELDS  ? "fields"
           : census->style == LEGEND_CHARS ? "chars"
                                           : NULL;
}

#endif
