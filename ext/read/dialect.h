/* A dialect says how a text is cut into rows and cells. detect/ finds it, or takes it from the
 * options, and builds no cell. scan.c then reads the cells by it. */
#ifndef WALLBREAK_DIALECT_H
#define WALLBREAK_DIALECT_H

#include "read/rows.h"
#include "read/split.h"

typedef enum {
    CELLS_TOUCH,         /* each character is one, but for the blanks around the row */
    CELLS_VERBATIM,      /* each character is one, spaces too */
    CELLS_SEPARATED,     /* fields, parted by the first separator of their row or by blanks */
    CELLS_ANY_SEPARATOR, /* fields, parted by commas, semicolons and blanks in any mix */
    CELLS_LINE_ART,      /* rooms between posts, which rooms/art.c reads */
} CellStyle;

enum { MOST_HEADER_LINES = 3 };

typedef struct {
    Rows rows; /* from the first row of cells on */
    CellStyle style;
    size_t height, width;
    uint32_t separator; /* of the first row, or 0 */
    bool indexed;       /* a first field numbers the rows from 0 */
    bool flat;          /* the cells are one sequence, which is cut at the width */

    Rows titles;                    /* the lines above it that are left out */
    Span header[MOST_HEADER_LINES]; /* the size, and perhaps the start and the goal */
    size_t header_lines;
    int64_t k; /* or MISSING */
    bool has_empty_lines;
    const uint8_t *odd_gap; /* an empty line that only a header can excuse, or NULL */
} Dialect;

static inline bool has_fields(const Dialect *dialect) { return dialect->style >= CELLS_SEPARATED; }

static inline Fields dialect_fields(const Dialect *dialect, Span row) {
    const Source *source = dialect->rows.source;
    if (!dialect->rows.literal) row = row_content(source, row);
    return dialect->style == CELLS_SEPARATED ? fields_of(source, row)
                                             : fields_by_any(source, row, dialect->rows.listed);
}

/* Where spaces are cells, a line of them is a row if it is as wide as one. */
static inline bool dialect_has_row(const Dialect *dialect, Span line) {
    const Source *source = dialect->rows.source;
    if (!row_is_empty(source, line)) return true;
    return dialect->style == CELLS_VERBATIM && !source_holds(source, line, IS_SEPARATOR) &&
           source_count(source, line) == dialect->width;
}

#endif
