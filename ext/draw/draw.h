/* Pictures of a puzzle and its path. Each is appended to a buffer. */
#ifndef WALLBREAK_DRAW_H
#define WALLBREAK_DRAW_H

#include "search/search.h"

INTERNAL bool draw_text(Context *context, const Puzzle *puzzle, const Path *path, Buffer *text);
INTERNAL bool draw_svg(Context *context, const Puzzle *puzzle, const Path *path, Buffer *text);

#endif
