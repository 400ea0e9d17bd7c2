/* Tells which of a file's columns, or of a JSON object's keys, hold the fields of a puzzle. */
#ifndef WALLBREAK_CLI_COLUMNS_H
#define WALLBREAK_CLI_COLUMNS_H

#include "base/buffer.h"
#include "base/span.h"

typedef enum {
    PART_NAME,
    PART_GRID,
    PART_K,
    PART_START_ROW,
    PART_START_COL,
    PART_GOAL_ROW,
    PART_GOAL_COL,
    PART_COUNT
} Part;

/* Case never matters. A loose fit also differs in blanks, hyphens or underscores. */
typedef enum { FIT_NONE, FIT_LOOSE, FIT_EXACT } Fit;

/* For each field, the column that fits it best so far. It starts zeroed. */
typedef struct {
    Fit fit[PART_COUNT];
    size_t index[PART_COUNT];
    bool tied[PART_COUNT];
} Columns;

/* The way out for JSON of any other shape. */
#define ONE_PUZZLE_A_LINE                                                                          \
    "write each puzzle as an object of strict JSON on a line of its own, as pandas does with "     \
    "to_json(orient='records', lines=True)"

void columns_offer(Columns *columns, size_t index, Span name);

static inline bool columns_make_a_puzzle(const Columns *columns) {
    return columns->fit[PART_NAME] && columns->fit[PART_GRID];
}

/* Fails if two columns fit one field equally well. */
bool columns_check_ties(Context *context, const Columns *columns, size_t line);

/* The field that a column holds, or PART_COUNT. */
Part columns_part(const Columns *columns, size_t index);

/* The names of the first few columns that are not used, each once, as a sentence lists them. */
typedef struct {
    char text[400];
} Unused;

void unused_add(Unused *unused, Span name);

/* Without spaces, tabs and no-break spaces at its front. */
Span skip_blanks(Span text);

static inline bool is_blank(Span text) { return !span_size(skip_blanks(text)); }

#endif
