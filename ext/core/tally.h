/* The values of an input, with their counts. */
#ifndef WALLBREAK_TALLY_H
#define WALLBREAK_TALLY_H

#include "read/read.h"

typedef struct {
    char text[40];   /* as a list would hold it. A longer word is cut, and ends in "..." */
    uint32_t code;   /* the character that it is, or 0 */
    uint32_t number; /* in the census */
    size_t count;
    Cell first;
} Count;

typedef struct {
    Census census;
    const char *format; /* the option with which it was cut up, or NULL */
    Count *values;      /* the commonest first, and equally common ones in row order */
    size_t count;
} Tally;

/* The automatic reader takes any character for a cell under some list of walls. */
static inline ReadOptions cut_by_detection(void) {
    return (ReadOptions){.lists[CELL_WALL] = span_of_string("#")};
}

/* Returns whether the input can be cut up with these options. Bad input is no failure. Release the
 * tally whatever the outcome. */
INTERNAL bool tally_take(Context *context, Span input, ReadOptions options, Tally *tally);
INTERNAL void tally_release(Context *context, Tally *tally);

/* The same, for the cut that a person would see. It keeps to any format and lines that are given.
 */
INTERNAL bool tally_take_likeliest(Context *context, Span input, const ReadOptions *given,
                                   Tally *tally);

#endif
