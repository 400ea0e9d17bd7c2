/* The options that the automatic reader advises when it cannot read a text. They must keep all that
 * it has understood: which lines are rows, and which characters are hard walls and ends. */
#ifndef WALLBREAK_ADVICE_H
#define WALLBREAK_ADVICE_H

#include "read/source.h"

typedef struct {
    const uint8_t *first_row;
    size_t rows;
    bool separated, by_bars, indexed;
    bool not_by_lines;   /* the rows are in quotes, or share a line without slashes */
    bool padded;         /* blanks stand around the first row */
    bool under_ends;     /* a header gives the ends */
    bool may_be_heading; /* the first row could also be a header, or name the columns */
} Layout;

/* In a text of one line, slashes end the lines. */
INTERNAL size_t count_lines_above(const Source *source, const uint8_t *row);

/* Each offers a remedy that starts with `before`: a list of walls, or a declared format. */
INTERNAL void advise_walls(const Source *source, Layout layout, const char *before);
INTERNAL void advise_format(const Source *source, Layout layout, const char *before);

/* Offers to read just the rows of a layout, among lines of numbers that no header accounts for. */
INTERNAL void advise_rows_alone(const Source *source, Layout layout, const char *before,
                                bool cut_below);

/* Offers to take these as the ends. Both may be "" for none, or NULL for the user to choose. */
INTERNAL void advise_markers(const Source *source, const char *before, const char *start,
                             const char *goal);

#endif
