/* Writes a grid the ways that people save one. */
#ifndef TESTS_FORMS_H
#define TESTS_FORMS_H

#include "support/grids.h"

#include <stdbool.h>

/* What must be said to read a text. With a format, these are options of wallbreak_puzzle, and
 * `hard` is also how a hard wall is written. Without, `walls` is the argument of wallbreak_grid, or
 * NULL. */
typedef struct {
    const char *format, *walls, *hard;
} Reading;

typedef struct {
    const char *name;
    const char *before; /* with up to two %d, for the rows and the columns */
    const char *row_start, *between_cells, *row_end, *between_rows, *after;
    const char *open, *wall;
    Reading reading;
    int least_side; /* smaller grids are ambiguous in this form */
} Form;

extern const Form forms[];
extern const size_t form_count;

/* Whether an 'H' in `digits` can be written in this form. */
bool form_takes_hard_walls(const Form *form);

/* An SQL expression that only reads `input`, and is NULL if it can. It lasts until the next call.
 */
const char *form_query(const Form *form, const char *input);

/* Returns the text, to be freed. The cell at `changed` in `digits` is written as `instead`, unless
 * that is NULL. */
char *write_form(const Form *form, Shape shape, const char *digits, size_t changed,
                 const char *instead);

#endif
