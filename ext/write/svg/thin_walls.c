#include "write/svg/thin_walls.h"

#include "puzzle/sides.h"

#define THIN_BRICK "#a4502a"
#define SHADOW "#000\" stroke-opacity=\".3" /* it ends one attribute and opens the next */

typedef struct {
    const char *name, *colour;
    int32_t pixels; /* its thickness */
} LineLook;

/* A hard wall is darker, and where there is room, thicker too. */
static LineLook look_of_side(const Canvas *canvas, CellKind kind) {
    if (kind == CELL_WALL) return (LineLook){"wall", THIN_BRICK, max_int(canvas->cell / 10, 1)};
    return (LineLook){"hard wall", STEEL, max_int(canvas->cell / 5, 1 + (canvas->cell >= 4))};
}

/* Opens a drawing whose unit is a room, for lines so many pixels thick. Rooms under two pixels get
 * lines of half a room. */
static void open_lines(const Canvas *canvas, const char *colour, int32_t pixels) {
    const Grid *grid = &canvas->puzzle->grid;
    const int32_t thousandths = 1000 * pixels / max_int(canvas->cell, 2);
    CANVAS_PRINT(canvas,
                 "<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" "
                 "preserveAspectRatio=\"none\" overflow=\"visible\" fill=\"none\" stroke=\"%s\" "
                 "stroke-width=\"%d.%03d\" stroke-linecap=\"square\"%s>\n<path d=\"M0 0",
                 canvas->corner.x, canvas->corner.y, canvas->size.x, canvas->size.y, grid->cols,
                 grid->rows, colour, thousandths / 1000, thousandths % 1000,
                 canvas->cell >= 2 ? " shape-rendering=\"crispEdges\"" : "");
}

/* Draws the sides of one kind that this move crosses, each run of them as one stroke. */
static void draw_side_runs(const Canvas *canvas, CellKind kind, Move move) {
    const Grid *grid = &canvas->puzzle->grid;
    const bool level = move == MOVE_DOWN;
    const int32_t lines = level ? grid->rows : grid->cols;
    const int32_t length = level ? grid->cols : grid->rows;
    size_t path_start = canvas->text->size;
    for (int32_t line = 1; line < lines && context_ok(canvas->context); line++) {
        for (int32_t i = 0, from = 0; i <= length && context_tick(canvas->context, 8); i++) {
            const Cell room = level ? (Cell){line - 1, i} : (Cell){i, line - 1};
            if (i < length && side_kind(grid, room, move) == kind) continue;
            if (canvas->text->size - path_start > PATH_BYTES / 2) {
                CANVAS_PRINT(canvas, "\"/>\n<path d=\"M0 0");
                path_start = canvas->text->size;
            }
            if (i > from)
                CANVAS_PRINT(canvas, "M%d %d%c%d", level ? from : line, level ? line : from,
                             level ? 'h' : 'v', i - from);
            from = i + 1;
        }
    }
}

static void draw_sides(const Canvas *canvas, CellKind kind, const char *colour, int32_t pixels) {
    const Grid *grid = &canvas->puzzle->grid;
    open_lines(canvas, colour, pixels);
    if (kind == CELL_HARD) CANVAS_PRINT(canvas, "h%dv%dH0z", grid->cols, grid->rows);
    if (kind == CELL_WALL || grid->hard_sides) {
        draw_side_runs(canvas, kind, MOVE_DOWN);
        draw_side_runs(canvas, kind, MOVE_RIGHT);
    }
    CANVAS_PRINT(canvas, "\"/>\n</svg>\n");
}

/* On colour, a wall needs a light rim. Where there is no room for one, it is only a shadow. */
void draw_thin_walls(Canvas *canvas, bool on_colour) {
    const Grid *grid = &canvas->puzzle->grid;
    for (CellKind kind = CELL_WALL; grid->sides && kind <= CELL_HARD; kind++) {
        LineLook look = look_of_side(canvas, kind);
        if (on_colour && kind == CELL_WALL) {
            if (canvas->cell >= TEXTURED_CELL) draw_sides(canvas, kind, PAPER, look.pixels + 2);
            if (canvas->cell < TEXTURED_CELL) look.colour = SHADOW;
        }
        draw_sides(canvas, kind, look.colour, look.pixels);
        if (kind == CELL_HARD && !grid->hard_sides) break;
        const Point sample = canvas_add_entry(canvas, look.name);
        CANVAS_PRINT(canvas, "<path d=\"M%d %dh%d\" stroke=\"%s\" stroke-width=\"%d\"/>\n",
                     sample.x - SWATCH / 2, sample.y, SWATCH, look.colour, max_int(look.pixels, 2));
    }
}
