/* What the drawings draw on top of the grid: lines, broken walls and ends. */
#ifndef WALLBREAK_MARKS_H
#define WALLBREAK_MARKS_H

#include "puzzle/model.h"
#include "write/svg/canvas.h"

#define PATH_COLOUR "#0b62d6"

typedef struct {
    const char *colour;
    int32_t thickness; /* in pixels */
} Pen;

/* Draws a path from the start. With a name, it also gets an entry in the legend. */
INTERNAL void draw_line(Canvas *canvas, const Path *path, Pen pen, const char *name);

/* Marks the walls among the first so many moves of a path, and adds an entry to the legend. */
INTERNAL void draw_breaks(Canvas *canvas, const Path *path, size_t moves);

/* The radius of an end's marker, in pixels. */
INTERNAL int32_t end_radius(const Canvas *canvas);

INTERNAL void draw_start(const Canvas *canvas);

/* The goal that the path reaches comes on top. */
INTERNAL void draw_goals(const Canvas *canvas, const Path *path);

#endif
