/* wallbreak_set: a puzzle with one cell or side changed. */
#ifndef WALLBREAK_SET_H
#define WALLBREAK_SET_H

#include "core/core.h"

/* Appends the puzzle, and returns the type of its bytes: text, or a BLOB if packed. */
INTERNAL ValueType make_edited(Context *context, const Map *map, const Question *question,
                               Buffer *bytes);

#endif
