/* Tells which of a file's columns, or of a JSON object's keys, hold the fields of a puzzle. */
#ifndef WALLBREAK_CLI_COLUMNS_H
#define WALLBREAK_CLI_COLUMNS_H

#include "base/buffer.h"
#include "base/span.h"

typedef enum {
    FIELD_NAME,
    FIELD_GRID,
    FIELD_K,
    FIELD_START_ROW,
    FIELD_START_COL,
    FIELD_GOAL_ROW,
    FIELD_GOAL_COL,
    FIELD_COUNT
} Field;

/* Case never matters. A loose fit also differs in blanks, hyphens or underscores. */
typedef enum { FIT_NONE, FIT_LOOSE, FIT_EXACT } Fit;

/* For each field, the column that fits it best so far. It starts zeroed. */
typedef struct {
    Fit fit[FIELD_COUNT];
    size_t index[FIELD_COUNT];
    bool tied[FIELD_COUNT];
} Columns;

void columns_offer(Columns *columns, size_t index, Span name);

static inline bool columns_make_a_puzzle(const Columns *columns) {
    return columns->fit[FIELD_NAME] && columns->fit[FIELD_GRID];
}

/* Fails if two columns fit one field equally well. */
bool columns_check_ties(Context *context, const Columns *columns, size_t line);

/* The field that a column holds, or FIELD_COUNT. */
Field columns_field(const Columns *columns, size_t index);

/* The names of the first few columns that are not used, each once, as a sentence lists them. */
typedef struct {
    char text[400];
} Unused;

void unused_add(Unused *unused, Span name);

/* Without spaces, tabs and no-break spaces at its front. */
Span skip_blanks(Span text);

static inline bool is_blank(Span text) { return !span_size(skip_blanks(text)); }

#endif
