#include "write/svg/canvas.h"

#include <string.h>

enum {
    MAX_CELL_PIXELS = 40,
    MAX_GRID_PIXELS = 1000,
    MIN_CARD_WIDTH = 340,
    CAPTION_LETTER = 11, /* at least the average width of one */
    CAPTION_HEIGHT = 32,
    ENTRY_WIDTH = 112,
};

/* Brick is light, with joints. A strong wall is darker, with a stud, and a hard wall is darkest,
 * with stripes. Cells too small for that still differ in lightness. */
#define BRICK "#c9a48f"
#define STONE "#8a5540"

static const char *const patterns[] = {
    "<pattern id=\"brick\" width=\"1\" height=\"1\" y=\"-.5\" patternUnits=\"userSpaceOnUse\">"
    "<path d=\"M0 0h1v1h-1z\" fill=\"" BRICK "\"/><path d=\"M0 .25h1M0 .75h1M.25 0v.25m0 .5v.25"
    "M.75 .25v.5\" stroke=\"#f5ebe4\" stroke-width=\".06\"/></pattern>\n",
    "<pattern id=\"stone\" width=\"1\" height=\"1\" y=\"-.5\" patternUnits=\"userSpaceOnUse\">"
    "<path d=\"M0 0h1v1h-1z\" fill=\"" STONE
    "\"/><path d=\"M0 0h1v1h-1zM.5 .3l.2 .2l-.2 .2l-.2 -.2z\" "
    "fill=\"none\" stroke=\"#f5ebe4\" stroke-width=\".06\"/></pattern>\n",
    "<pattern id=\"steel\" width=\"1\" height=\"1\" y=\"-.5\" patternUnits=\"userSpaceOnUse\">"
    "<path d=\"M0 0h1v1h-1z\" fill=\"" STEEL
    "\"/><path d=\"M-.5 1l1-1M0 1l1-1M.5 1l1-1M-.5 .5l1-1M.5 1.5l1-1\" "
    "stroke=\"#9ca3af\" stroke-width=\".07\"/></pattern>\n"};

static int32_t entries_per_row(const Canvas *canvas) {
    return min_int(canvas->entries, (canvas->card_width - 2 * MARGIN) / ENTRY_WIDTH);
}

int32_t canvas_cell_pixels(const Grid *grid) {
    return min_int(MAX_CELL_PIXELS, MAX_GRID_PIXELS / max_int(grid->rows, grid->cols));
}

Canvas canvas_open(Context *context, const Puzzle *puzzle, Buffer *text, const char *caption,
                   LegendRoom room) {
    const Grid *grid = &puzzle->grid;
    const int32_t side = max_int(grid->rows, grid->cols);
    Canvas canvas = {context, text, puzzle, .entries = room.entries};
    canvas.cell = canvas_cell_pixels(grid);
    const int64_t pixels = canvas.cell ? canvas.cell * side : MAX_GRID_PIXELS;
    canvas.size = (Point){max_int((int32_t)(pixels * grid->cols / side), 1),
                          max_int((int32_t)(pixels * grid->rows / side), 1)};
    const int32_t content = max_int(canvas.size.x, (int32_t)strlen(caption) * CAPTION_LETTER);
    const int32_t width = canvas.card_width = max_int(content + 2 * MARGIN, MIN_CARD_WIDTH);
    canvas.corner = (Point){(width - canvas.size.x) / 2, MARGIN + CAPTION_HEIGHT};
    const int32_t legend_rows = (canvas.entries - 1) / entries_per_row(&canvas) + 1;
    canvas.legend_top = canvas.corner.y + canvas.size.y + room.scale_height;
    const int32_t height = canvas.legend_top + legend_rows * LEGEND_ROW + MARGIN;

    CANVAS_PRINT(&canvas,
                 "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                 "viewBox=\"0 0 %d %d\" role=\"img\" font-family=\"sans-serif\" "
                 "font-weight=\"bold\" text-anchor=\"middle\">\n<title>%s</title>\n",
                 width, height, width, height, caption);
    CANVAS_PRINT(&canvas,
                 "<rect width=\"%d\" height=\"%d\" rx=\"8\" fill=\"#f3f4f6\"/>\n"
                 "<text x=\"%d\" y=\"%d\" font-size=\"18\" fill=\"" INK "\">%s</text>\n",
                 width, height, width / 2, MARGIN + 12, caption);
    CANVAS_PRINT(&canvas,
                 "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"" PAPER
                 "\" stroke=\"#9ca3af\" stroke-width=\"2\"/>\n",
                 canvas.corner.x, canvas.corner.y, canvas.size.x, canvas.size.y);
    return canvas;
}

bool canvas_close(const Canvas *canvas) {
    assert(canvas->entries_drawn == canvas->entries || !context_ok(canvas->context));
    return CANVAS_PRINT(canvas, "</svg>\n");
}

static int32_t centre(int32_t index, int32_t count, int32_t pixels) {
    return (int32_t)((2 * (int64_t)index + 1) * pixels / (2 * (int64_t)count));
}

Point canvas_centre(const Canvas *canvas, Cell cell) {
    const Grid *grid = &canvas->puzzle->grid;
    return (Point){canvas->corner.x + centre(cell.col, grid->cols, canvas->size.x),
                   canvas->corner.y + centre(cell.row, grid->rows, canvas->size.y)};
}

Point canvas_add_entry(Canvas *canvas, const char *name) {
    const int32_t per_row = entries_per_row(canvas);
    const int32_t entry = canvas->entries_drawn++;
    const Point sample = {(canvas->card_width - per_row * ENTRY_WIDTH) / 2 +
                              entry % per_row * ENTRY_WIDTH + SWATCH,
                          canvas->legend_top + (entry / per_row + 1) * LEGEND_ROW};
    CANVAS_PRINT(canvas,
                 "<text x=\"%d\" y=\"%d\" font-size=\"13\" font-weight=\"normal\" "
                 "text-anchor=\"start\" fill=\"" INK "\">%s</text>\n",
                 sample.x + SWATCH - 2, sample.y + 5, name);
    return sample;
}

/* The first column from `col` on whose bit in the plane is, or is not, set. The grid's width if
 * there is none. */
static int32_t next_col(const Grid *grid, const uint8_t *plane, int32_t row, int32_t col,
                        bool set) {
    for (; col < grid->cols; col += WINDOW) {
        const uint64_t bits = grid_window(grid, plane, row, col);
        const uint64_t found = (set ? bits : ~bits) & low_bits(WINDOW);
        if (found) return col + (int32_t)lowest_bit(found);
    }
    return grid->cols;
}

/* Opens a drawing whose unit is a cell, and in which a line along y = row covers that row. */
static void open_cells(const Canvas *canvas, Point corner, Point size, Cell cells,
                       const char *paint, const char *style) {
    CANVAS_PRINT(canvas,
                 "<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" viewBox=\"0 -.5 %d %d\" "
                 "preserveAspectRatio=\"none\" stroke=\"%s\"%s%s>\n<path d=\"M0 0",
                 corner.x, corner.y, size.x, size.y, cells.col, cells.row, paint, style,
                 canvas->cell ? " shape-rendering=\"crispEdges\"" : "");
}

void canvas_draw_plane(const Canvas *canvas, const uint8_t *plane, const char *paint,
                       const char *style) {
    const Grid *grid = &canvas->puzzle->grid;
    open_cells(canvas, canvas->corner, canvas->size, (Cell){grid->rows, grid->cols}, paint, style);
    size_t path_start = canvas->text->size;
    Cell pen = {0, 0};
    for (int32_t row = 0; row < grid->rows && context_tick(canvas->context, (size_t)grid->cols);
         row++) {
        int32_t col = next_col(grid, plane, row, 0, true);
        while (col < grid->cols && context_ok(canvas->context)) {
            if (canvas->text->size - path_start > PATH_BYTES) {
                CANVAS_PRINT(canvas, "\"/>\n<path d=\"M%d %d", pen.col, pen.row);
                path_start = canvas->text->size;
            }
            const int32_t end = next_col(grid, plane, row, col, false);
            CANVAS_PRINT(canvas, "m%d %dh%d", col - pen.col, row - pen.row, end - col);
            pen = (Cell){row, end};
            col = next_col(grid, plane, row, end, true);
        }
    }
    CANVAS_PRINT(canvas, "\"/>\n</svg>\n");
}

void canvas_draw_walls(Canvas *canvas, WallLook look, const uint8_t *plane) {
    static const struct {
        const char *name, *colour, *pattern;
    } looks[] = {{"wall", BRICK, "url(#brick)"},
                 {"strong wall", STONE, "url(#stone)"},
                 {"hard wall", STEEL, "url(#steel)"}};
    const char *paint = canvas->cell >= TEXTURED_CELL ? looks[look].pattern : looks[look].colour;
    CANVAS_PRINT(canvas, "%s", patterns[look]);
    canvas_draw_plane(canvas, plane, paint, "");
    const Point sample = canvas_add_entry(canvas, looks[look].name);
    open_cells(canvas, (Point){sample.x - SWATCH / 2, sample.y - SWATCH / 2},
               (Point){SWATCH, SWATCH}, (Cell){1, 1}, paint, "");
    CANVAS_PRINT(canvas, "h1\"/>\n</svg>\n");
}

void canvas_add_swatch(Canvas *canvas, const char *colour, const char *name) {
    const Point sample = canvas_add_entry(canvas, name);
    CANVAS_PRINT(
        canvas,
        "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\" stroke=\"#9ca3af\"/>\n",
        sample.x - SWATCH / 2, sample.y - SWATCH / 2, SWATCH, SWATCH, colour);
}
