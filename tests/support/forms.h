/* Writes a grid the ways that people save one. */
#ifndef TESTS_FORMS_H
#define TESTS_FORMS_H

#include "support/grids.h"

#include <stdbool.h>

typedef struct {
    const char *name;
    const char *before; /* with up to two %d, for the rows and the columns */
    const char *row_start, *between_cells, *row_end, *between_rows, *after;
    const char *open, *wall;
    const char *walls; /* the argument that reads it, or NULL */
    int least_side;    /* smaller grids are ambiguous in this form */
} Form;

extern const Form forms[];
extern const size_t form_count;

/* Whether an 'H' in `digits` can be written in this form. */
bool form_takes_hard_walls(const Form *form);

/* Returns the text, to be freed. The cell at `changed` in `digits` is written as `instead`, unless
 * that is NULL. */
char *write_form(const Form *form, Shape shape, const char *digits, size_t changed,
                 const char *instead);

#endif
