/* Works out, from the first row and the two ends of a text, what every row must look like. */
#ifndef WALLBREAK_TEMPLATE_H
#define WALLBREAK_TEMPLATE_H

#include "read/legend.h"

/* In "[[0, 1], [1, 0]]" the pitch is 3, the gap is "], [" and the period is 8. */
typedef struct {
    Span text;            /* all of it */
    const uint8_t *first; /* the first cell */
    size_t rows, cols;
    size_t pitch;  /* bytes from a cell to the next in its row; at most half a block */
    size_t gap;    /* bytes between a row's last cell and the next row's first; at most a block */
    size_t period; /* bytes from a row to the next */
    uint8_t open, wall;   /* the characters of the two usual cells */
    bool decimals;        /* each cell is the first digit of a number such as 1.0 */
    const Legend *legend; /* NULL for the usual alphabet */
} Template;

/* What a cell of this byte is, or CELL_KINDS if only the lexer can say. */
INTERNAL CellKind template_kind(const Template *template, uint8_t byte);

/* Returns false if the text cannot be regular. The rows themselves are yet to be checked. */
INTERNAL bool template_find(Context *context, const Legend *legend, Span text, Template *template);

#endif
