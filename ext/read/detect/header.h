/* The judges' header: a line "N M K", "N M" or "N", and perhaps two lines that give the ends. */
#ifndef WALLBREAK_HEADER_H
#define WALLBREAK_HEADER_H

#include "puzzle/puzzle.h"
#include "read/dialect.h"

typedef struct {
    size_t count; /* of numbers on the line; 0 if it is no header */
    int64_t rows, cols, k;
} Header;

INTERNAL Header header_parse(const Source *source, Span line);

/* Whether it gives this size. With no k, the width may come first. */
INTERNAL bool header_matches(const Header *header, size_t height, size_t width);

/* Fails with both sizes. */
INTERNAL bool header_mismatch(const Source *source, const uint8_t *at, Header header, size_t height,
                              size_t width);

/* Decides whether the first of the rows is a header, and measures the rest. */
INTERNAL bool header_measure(Rows rows, bool indexed, Dialect *dialect);

/* Gives the puzzle the k and the ends that the dialect holds, if any. */
INTERNAL bool header_apply(const Dialect *dialect, Puzzle *puzzle);

#endif
