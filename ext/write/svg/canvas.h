/* What every SVG drawing has: a card of its own, so that it suits light and dark pages, with a
 * caption, the grid, and a legend under it.
 *
 * The grid is drawn in cells, and everything on top of it in pixels, so that marks keep a readable
 * size on any grid. Marks differ in shape, not only in colour. All numbers are integers, which no
 * locale changes, and no text of the input enters the document. */
#ifndef WALLBREAK_CANVAS_H
#define WALLBREAK_CANVAS_H

#include "base/buffer.h"
#include "puzzle/puzzle.h"

#define INK "#1f2937"
#define PAPER "#ffffff"
#define STEEL "#111827"

enum {
    TEXTURED_CELL = 8,    /* pixels that a cell needs to show a pattern */
    PATH_BYTES = 1 << 16, /* XML parsers limit the length of an attribute */
    MARGIN = 20,          /* pixels */
    LEGEND_ROW = 26,      /* pixels */
    SWATCH = 16,          /* the side of a legend's sample, in pixels */
};

typedef struct {
    int32_t x, y;
} Point;

typedef struct {
    Context *context;
    Buffer *text;
    const Puzzle *puzzle;
    Point corner, size; /* of the grid, in pixels */
    int32_t cell;       /* its side in pixels; 0 if less than one */
    int32_t card_width;
    int32_t legend_top;             /* in pixels */
    int32_t entries, entries_drawn; /* of the legend */
} Canvas;

#define CANVAS_PRINT(canvas, ...) buffer_print((canvas)->context, (canvas)->text, __VA_ARGS__)

/* What a drawing puts in the legend. */
typedef struct {
    int32_t entries;
    int32_t scale_height; /* pixels between the grid and the entries */
} LegendRoom;

/* The side of one cell, or 0 if that is under a pixel. */
INTERNAL int32_t canvas_cell_pixels(const Grid *grid);

/* Starts the document. */
INTERNAL Canvas canvas_open(Context *context, const Puzzle *puzzle, Buffer *text,
                            const char *caption, LegendRoom room);
INTERNAL bool canvas_close(const Canvas *canvas);

INTERNAL Point canvas_centre(const Canvas *canvas, Cell cell);

static inline Point canvas_between(const Canvas *canvas, Cell a, Cell b) {
    const Point one = canvas_centre(canvas, a);
    const Point other = canvas_centre(canvas, b);
    return (Point){(one.x + other.x) / 2, (one.y + other.y) / 2};
}

/* Draws the cells that are set in a plane of the grid's stride, each run of them as one stroke of a
 * cell's width. `style` holds further attributes, each after a space. */
INTERNAL void canvas_draw_plane(const Canvas *canvas, const uint8_t *plane, const char *paint,
                                const char *style);

typedef enum { WALL_BRICK, WALL_STONE, WALL_STEEL } WallLook;

/* Draws the walls of one plane, and their entry in the legend. */
INTERNAL void canvas_draw_walls(Canvas *canvas, WallLook look, const uint8_t *plane);

/* Adds an entry with a square of this colour to the legend. */
INTERNAL void canvas_add_swatch(Canvas *canvas, const char *colour, const char *name);

/* Writes the name of the legend's next entry, and returns the centre of its sample. */
INTERNAL Point canvas_add_entry(Canvas *canvas, const char *name);

#endif
