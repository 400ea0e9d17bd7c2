/* The rows of cells themselves, after any titles and header: measured first, so that a header can
 * be held against them and a huge grid refused, and then fed to the builder. */
#ifndef WALLBREAK_BODY_H
#define WALLBREAK_BODY_H

#include "puzzle/puzzle.h"
#include "read/automatic/advice.h"
#include "read/automatic/rows.h"

typedef enum {
    CELLS_TOUCH,
    CELLS_TOUCH_WITH_SPACES, /* spaces are the open cells, so nothing is trimmed */
    CELLS_SEPARATED,
    CELLS_INDEXED, /* separated, after a first field that numbers the rows from 0 */
} CellStyle;

typedef struct {
    Rows rows;
    CellStyle style;
    uint32_t separator; /* of the first row, as in Fields */
    size_t height, width;
    size_t lines_skipped; /* above it, as titles */
    const uint8_t *first_row;
    const uint8_t *odd_gap; /* an empty line that only a header can excuse, or NULL */

    /* For advice: */
    const uint8_t
        *row_above;  /* the first skipped line that could be a row of other values, or NULL */
    bool under_ends; /* a header gives the ends */
} Body;

INTERNAL Body body_measure(Rows rows, bool indexed);

/* Whether a line has as many cells as the body's rows, were it one of them. */
INTERNAL bool body_fits(const Body *body, Span line);

/* `above` is NULL, or the line above the body if that is to be a row too. */
INTERNAL Layout body_layout(const Body *body, const uint8_t *above);

INTERNAL bool body_build(const Body *body, Puzzle *puzzle);

#endif
