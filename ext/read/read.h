/* Bytes -> Puzzle. This is all that the layers above know of reading.
 *
 * A text takes three steps. detect/ finds its dialect, or takes that from the options. scan.c cuts
 * it into values by the dialect, and legend.c says what each means. builder.c packs the cells.
 * regular/ is a shortcut past all three, for a text whose rows all look alike. */
#ifndef WALLBREAK_READ_H
#define WALLBREAK_READ_H

#include "read/census.h"

/* Reads a puzzle in any form. A packed one points into the input, which must outlive it. Call
 * puzzle_release afterwards, whatever the outcome. */
INTERNAL bool read_puzzle(Context *context, Span input, const ReadOptions *options, Puzzle *puzzle);

/* Cuts the input up as read_puzzle would, and returns whether it can. Bad input is no failure.
 * Call census_release afterwards, whatever the outcome. */
INTERNAL bool read_census(Context *context, Span input, ReadOptions options, Census *census);

/* The automatic reader takes any character for a cell under some list of walls. */
static inline ReadOptions cut_by_detection(void) {
    return (ReadOptions){.lists[CELL_WALL] = span_of_string("#")};
}

typedef struct {
    bool found;
    int64_t skip; /* with which the format 'rooms' reads all of it, and no more; or MISSING */
} ArtSighting;

/* Looks for line art among the first lines. */
INTERNAL ArtSighting find_line_art(Context *context, Span input);

#endif
