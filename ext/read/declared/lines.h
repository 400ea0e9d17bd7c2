/* The lines of a declared text. A Lines is a cursor: copy it to look ahead. */
#ifndef WALLBREAK_LINES_H
#define WALLBREAK_LINES_H

#include "read/declared/legend.h"

typedef struct {
    const Source *source;
    Span rest;
    bool at_slashes; /* the text is one line, whose pieces count as lines */
    int64_t skipped;
} Lines;

/* Starts after the lines that the caller skips. */
INTERNAL Lines lines_open(const Source *source, const Legend *legend);
INTERNAL bool lines_next(Lines *lines, Span *line);

/* Fails on an empty line among the rows, and if there are fewer than the caller asked for. */
INTERNAL bool lines_refuse_empty(const Lines *lines, const uint8_t *at, size_t rows_before);
INTERNAL bool lines_check_rows(Context *context, const ReadOptions *options, size_t rows);

#endif
