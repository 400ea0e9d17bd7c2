/* The Markdown code fence that text brings along when it is pasted from a page or a chat. */
#ifndef WALLBREAK_FENCE_H
#define WALLBREAK_FENCE_H

#include "base/context.h"
#include "base/span.h"

typedef struct {
    Span above;    /* the lines before the fence, which the caller must find to be prose */
    Span inside;   /* from the end of the opening line to the start of the closing one */
    size_t indent; /* the opening line's, in bytes */
} Fence;

/* A text is fenced if its last line is three or more backticks, and an earlier line starts with
 * three. Blanks around them do not matter. Returns whether it is. */
INTERNAL bool fence_find(Context *context, Span text, Fence *fence);

#endif
