/* Bytes -> Puzzle. This is all that the layers above know of reading.
 *
 * A text takes three steps. detect/ finds its dialect, or takes that from the options. scan.c cuts
 * it into values by the dialect, and legend.c says what each means. builder.c packs the cells.
 * regular/ is a shortcut past all three, for a text whose rows all look alike. */
#ifndef WALLBREAK_READ_H
#define WALLBREAK_READ_H

#include "read/legend.h"

/* Reads a puzzle in any form. A packed one points into the input, which must outlive it. Call
 * puzzle_release afterwards, whatever the outcome. */
INTERNAL bool read_puzzle(Context *context, Span input, const ReadOptions *options, Puzzle *puzzle);

/* An input that is cut up, but not understood. */
typedef struct {
    Puzzle cells;   /* each cell's cost is the number of its value among the entries, from 1 */
    Buffer entries; /* a LegendEntry for each value, up to MOST_LEGEND_ENTRIES */
    Buffer decoded; /* the text that they point into, if the input was UTF-16 */
    LegendStyle style;
    bool starts_like_header; /* its first row could also be a judge's header */
} Census;

/* Cuts the input up as read_puzzle would. Call census_release afterwards, whatever the outcome. */
INTERNAL bool read_census(Context *context, Span input, ReadOptions options, Census *census);
INTERNAL void census_release(Context *context, Census *census);

typedef struct {
    bool found;
    int64_t skip; /* with which the format 'rooms' reads all of it, and no more; or MISSING */
} ArtSighting;

/* Looks for line art among the first lines. */
INTERNAL ArtSighting find_line_art(Context *context, Span input);

#endif
