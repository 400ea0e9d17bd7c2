/* Pictures of a puzzle and its path. Each is appended to a buffer. */
#ifndef WALLBREAK_WRITE_H
#define WALLBREAK_WRITE_H

#include "search/search.h"

INTERNAL bool draw_text(Context *context, const Puzzle *puzzle, const Path *path, Buffer *text);
INTERNAL bool draw_svg(Context *context, const Puzzle *puzzle, const Path *path, Buffer *text);

#endif
