/* The judges' header: a line "N M K", "N M" or "N", and perhaps two lines that give the ends. */
#ifndef WALLBREAK_HEADER_H
#define WALLBREAK_HEADER_H

#include "read/automatic/body.h"

typedef struct {
    size_t count; /* of numbers on the line; 0 if it is no header */
    int64_t rows, cols, k;
} Header;

INTERNAL Header header_parse(const Source *source, Span line);

/* Whether it gives this size. With no k, the width may come first. */
INTERNAL bool header_matches(const Header *header, size_t height, size_t width);

/* Gives the puzzle the ends of these two lines. */
INTERNAL bool header_read_ends(const Source *source, const Span *lines, Puzzle *puzzle);

/* A grid's text from its header on. */
typedef struct {
    Body body;
    int64_t k;
    bool has_header;
    Span end_lines[2]; /* `at` is NULL if there are none */
} HeadedBody;

/* Decides whether the first of the rows is a header, and measures the rest. */
INTERNAL bool headed_measure(Rows rows, bool indexed, HeadedBody *headed);
INTERNAL bool headed_build(const HeadedBody *headed, Puzzle *puzzle);

/* Fails with both sizes. */
INTERNAL bool header_mismatch(const Source *source, const uint8_t *at, Header header, size_t height,
                              size_t width);

#endif
