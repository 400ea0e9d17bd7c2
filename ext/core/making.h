/* The questions that make a grid: from another one, or from a seed. Each appends to the buffer. */
#ifndef WALLBREAK_MAKING_H
#define WALLBREAK_MAKING_H

#include "core/core.h"

/* Returns whether it wrote text or a packed puzzle. */
INTERNAL ValueType make_edited(Context *context, const Map *map, const Question *question,
                               Buffer *bytes);

INTERNAL void make_random(Context *context, const Question *question, Buffer *text);
INTERNAL void make_maze(Context *context, const Question *question, Buffer *text);

#endif
