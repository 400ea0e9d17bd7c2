/* The legend says what each value means, from the caller's lists and from the format. */
#ifndef WALLBREAK_LEGEND_H
#define WALLBREAK_LEGEND_H

#include "read/builder.h"
#include "read/declared/lists.h"

enum { REMEMBERED_FIELDS = 64 };

typedef struct {
    const ReadOptions *options;
    Lists lists;
    uint32_t black, white; /* for the reader of an image to set */
    bool met_word;
    /* Costs that need a scale. The first one is refused only at the end, when all are known. */
    struct {
        Span first;
        Number greatest;  /* of all costs */
        int32_t decimals; /* the most that any has */
    } unscaled;
    Meaning of_byte[256]; /* of the codes that were met. The cost of the others is 0 */
    struct {
        Span field;
        Meaning meaning;
    } recent[REMEMBERED_FIELDS]; /* by a hash of the field, so that few need parsing */
} Legend;

/* Call legend_close afterwards, whatever the outcome. */
INTERNAL bool legend_open(Context *context, const ReadOptions *options, LegendStyle style,
                          Legend *legend);
INTERNAL void legend_close(Context *context, Legend *legend);

/* Each adds a cell to the builder: a character or a pixel that stands at `at`, or a field. Unless
 * `byte` is MISSING, it is how the cell is written, and unless it has terrain, it becomes known to
 * the builder's fast path. */
INTERNAL bool legend_add_code(Legend *legend, Builder *builder, uint32_t code, const uint8_t *at,
                              int byte);
INTERNAL bool legend_add_field(Legend *legend, Builder *builder, Span field);

/* Whether the caller has said nothing of the values that no list holds. */
INTERNAL bool legend_lacks_walls(const Legend *legend);

/* Of a character or a pixel. The kind is CELL_KINDS if it means nothing. */
INTERNAL Meaning legend_meaning(Context *context, const Legend *legend, uint32_t code);

/* Checks what only the whole grid can show. */
INTERNAL bool legend_finish(const Source *source, const Legend *legend);

#endif
