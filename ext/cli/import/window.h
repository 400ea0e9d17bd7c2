/* A file as UTF-8, a piece at a time, so that its size does not matter. No encoding is guessed.
 * Bytes that are not UTF-8 pass, since they do no harm in an unused column. */
#ifndef WALLBREAK_CLI_WINDOW_H
#define WALLBREAK_CLI_WINDOW_H

#include "base/buffer.h"
#include "text/fence.h"

#include <stdio.h>

typedef struct {
    Span rest;  /* read from the file, and not yet used. It may stop within a line */
    bool ended; /* the file has no more than that */
    FILE *file;
    size_t piece; /* the fewest bytes to read at once */
    Buffer text;  /* holds `rest` */
    Buffer utf16; /* for such a file: its BOM, and then the bytes that are yet to be decoded */
} Window;

/* Reads the first piece. Call window_close afterwards, whatever the outcome. */
bool window_open(Context *context, Window *window, FILE *file, size_t piece);
void window_close(Context *context, Window *window);

/* Makes `rest`, which starts on this line, longer by as much again or by a piece. It moves. */
bool window_extend(Context *context, Window *window, size_t line);

/* For a window on a whole file: leaves what is inside the fence, without its indentation. Each line
 * keeps its number. */
void window_enter_fence(Context *context, Window *window, const Fence *fence);

#endif
