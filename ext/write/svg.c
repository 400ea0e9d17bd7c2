/* The picture as an SVG document, on a card of its own so that it suits light and dark pages.
 *
 * Walls are drawn in cells, and everything on top of them in pixels, so that the route and its
 * marks keep a readable size on any grid. Marks differ in shape, not only in colour. All numbers
 * are integers, which no locale changes, and no input text enters the document. */
#include "write/write.h"

#include <inttypes.h>

enum {
    MAX_CELL_PIXELS = 40,
    MAX_GRID_PIXELS = 1000,
    MIN_CARD_WIDTH = 300,
    MARGIN = 20,
    TITLE_HEIGHT = 32,
    PATH_BYTES = 1 << 16, /* XML parsers limit the length of an attribute */
};

#define INK "#1f2937"
#define PAPER "#ffffff"
#define ROUTE "#0b62d6"
#define BROKEN "#ffb000"

typedef struct {
    Context *context;
    Buffer *text;
    const Puzzle *puzzle;
    const Path *path;
    int32_t left, top, width, height; /* of the grid, in pixels */
    int32_t cell;                     /* its side in pixels; 0 if less than one */
} Canvas;

static int32_t centre(int32_t index, int32_t count, int32_t pixels) {
    return (int32_t)((2 * (int64_t)index + 1) * pixels / (2 * (int64_t)count));
}

static int32_t across(const Canvas *canvas, Cell cell) {
    return canvas->left + centre(cell.col, canvas->puzzle->grid.cols, canvas->width);
}

static int32_t down(const Canvas *canvas, Cell cell) {
    return canvas->top + centre(cell.row, canvas->puzzle->grid.rows, canvas->height);
}

static void print_caption(const Canvas *canvas) {
    const Cost cost = canvas->path->cost;
    const int64_t breaks = cost.length ? cost.breaks : canvas->puzzle->rules.k;
    if (cost.length) {
        buffer_print(canvas->context, canvas->text, "Length %d, ", cost.length);
    } else {
        buffer_print(canvas->context, canvas->text, "No path with ");
    }
    buffer_print(canvas->context, canvas->text, "%" PRId64 " break%s", breaks,
                 breaks == 1 ? "" : "s");
}

static void draw_card(const Canvas *canvas, int32_t width) {
    const int32_t height = canvas->top + canvas->height + MARGIN;
    buffer_print(canvas->context, canvas->text,
                 "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                 "viewBox=\"0 0 %d %d\" role=\"img\" font-family=\"sans-serif\" "
                 "font-weight=\"bold\" text-anchor=\"middle\">\n<title>",
                 width, height, width, height);
    print_caption(canvas);
    buffer_print(canvas->context, canvas->text,
                 "</title>\n<rect width=\"%d\" height=\"%d\" rx=\"8\" fill=\"#f3f4f6\"/>\n"
                 "<text x=\"%d\" y=\"%d\" font-size=\"18\" fill=\"" INK "\">",
                 width, height, width / 2, MARGIN + 12);
    print_caption(canvas);
    buffer_print(canvas->context, canvas->text,
                 "</text>\n<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"" PAPER
                 "\" stroke=\"#9ca3af\" stroke-width=\"2\"/>\n",
                 canvas->left, canvas->top, canvas->width, canvas->height);
}

/* The first column from `col` on that is a wall, or is not; the grid's width if there is none. */
static int32_t next_col(const Grid *grid, int32_t row, int32_t col, bool wall) {
    for (; col < grid->cols; col += GRID_WINDOW) {
        const uint64_t walls = grid_window(grid, row, col);
        const uint64_t found = (wall ? walls : ~walls) & (((uint64_t)1 << GRID_WINDOW) - 1);
        if (found) return col + (int32_t)lowest_bit(found);
    }
    return grid->cols;
}

/* Each run of walls in a row is one stroke. They are paler where they would drown the route. */
static void draw_walls(const Canvas *canvas) {
    Context *context = canvas->context;
    Buffer *text = canvas->text;
    const Grid *grid = &canvas->puzzle->grid;
    buffer_print(context, text,
                 "<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" viewBox=\"0 -.5 %d %d\" "
                 "preserveAspectRatio=\"none\" stroke=\"%s\"%s>\n<path d=\"M0 0",
                 canvas->left, canvas->top, canvas->width, canvas->height, grid->cols, grid->rows,
                 canvas->cell >= 8 ? "#4b5563" : "#9ca3af",
                 canvas->cell ? " shape-rendering=\"crispEdges\"" : "");
    size_t path_start = text->size;
    Cell pen = {0, 0};
    for (int32_t row = 0; row < grid->rows && context_tick(context, (size_t)grid->cols); row++) {
        int32_t col = next_col(grid, row, 0, true);
        while (col < grid->cols && context_ok(context)) {
            if (text->size - path_start > PATH_BYTES) {
                buffer_print(context, text, "\"/>\n<path d=\"M%d %d", pen.col, pen.row);
                path_start = text->size;
            }
            const int32_t end = next_col(grid, row, col, false);
            buffer_print(context, text, "m%d %dh%d", col - pen.col, row - pen.row, end - col);
            pen = (Cell){row, end};
            col = next_col(grid, row, end, true);
        }
    }
    buffer_print(context, text, "\"/>\n</svg>\n");
}

/* Each run of equal moves is one segment. */
static void draw_route(const Canvas *canvas, const char *colour, int32_t thickness) {
    Context *context = canvas->context;
    Buffer *text = canvas->text;
    Cell cell = canvas->puzzle->start;
    buffer_print(context, text,
                 "<g fill=\"none\" stroke=\"%s\" stroke-width=\"%d\" stroke-linejoin=\"round\" "
                 "stroke-linecap=\"round\">\n<path d=\"M%d %d",
                 colour, thickness, across(canvas, cell), down(canvas, cell));
    size_t path_start = text->size;
    const Move *moves = canvas->path->moves;
    const size_t count = path_move_count(canvas->path);
    for (size_t i = 0; i < count && context_tick(context, 4); i++) {
        cell = cell_after(cell, moves[i]);
        if (i + 1 < count && moves[i + 1] == moves[i]) continue;
        const bool level = !MOVES[moves[i]].down;
        buffer_print(context, text, "%c%d", level ? 'H' : 'V',
                     level ? across(canvas, cell) : down(canvas, cell));
        if (text->size - path_start > PATH_BYTES) {
            buffer_print(context, text, "\"/>\n<path d=\"M%d %d", across(canvas, cell),
                         down(canvas, cell));
            path_start = text->size;
        }
    }
    buffer_print(context, text, "\"/>\n</g>\n");
}

/* A crossed square on each broken wall. */
static void draw_breaks(const Canvas *canvas) {
    const int32_t half = max_int(canvas->cell / 2 - 1, 6);
    const int32_t arm = half / 2;
    Cell cell = canvas->puzzle->start;
    buffer_print(canvas->context, canvas->text,
                 "<g fill=\"" BROKEN "\" stroke=\"" INK "\" stroke-width=\"2\">\n");
    for (size_t i = 0; i < path_move_count(canvas->path) && context_tick(canvas->context, 4); i++) {
        cell = cell_after(cell, canvas->path->moves[i]);
        if (!grid_wall(&canvas->puzzle->grid, cell)) continue;
        buffer_print(canvas->context, canvas->text,
                     "<path d=\"M%d %dh%dv%dh-%dzm%d %dl%d %dm0 -%dl-%d %d\"/>\n",
                     across(canvas, cell) - half, down(canvas, cell) - half, 2 * half, 2 * half,
                     2 * half, half - arm, half - arm, 2 * arm, 2 * arm, 2 * arm, 2 * arm, 2 * arm);
    }
    buffer_print(canvas->context, canvas->text, "</g>\n");
}

static void draw_end(const Canvas *canvas, Cell cell, char letter, const char *colour) {
    const int32_t radius = max_int(canvas->cell * 3 / 8, 11);
    buffer_print(canvas->context, canvas->text,
                 "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"%s\" stroke=\"" PAPER
                 "\" stroke-width=\"2\"/>\n<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"" PAPER
                 "\">%c</text>\n",
                 across(canvas, cell), down(canvas, cell), radius, colour, across(canvas, cell),
                 down(canvas, cell) + radius * 4 / 9, radius * 5 / 4, letter);
}

bool write_svg(Context *context, const Puzzle *puzzle, const Path *path, Buffer *text) {
    const Grid *grid = &puzzle->grid;
    const int32_t side = max_int(grid->rows, grid->cols);
    Canvas canvas = {context, text, puzzle, path, .top = MARGIN + TITLE_HEIGHT};
    canvas.cell = (int32_t)min_size(MAX_CELL_PIXELS, (size_t)(MAX_GRID_PIXELS / side));
    const int64_t pixels = canvas.cell ? canvas.cell * side : MAX_GRID_PIXELS;
    canvas.width = max_int((int32_t)(pixels * grid->cols / side), 1);
    canvas.height = max_int((int32_t)(pixels * grid->rows / side), 1);
    const int32_t card_width = max_int(canvas.width + 2 * MARGIN, MIN_CARD_WIDTH);
    canvas.left = (card_width - canvas.width) / 2;

    draw_card(&canvas, card_width);
    draw_walls(&canvas);
    if (path->moves) {
        const int32_t thickness = max_int(canvas.cell / 4, 3);
        if (canvas.cell < 8) draw_route(&canvas, PAPER, thickness + 4);
        draw_route(&canvas, ROUTE, thickness);
        draw_breaks(&canvas);
    }
    draw_end(&canvas, puzzle->goal, 'E', INK);
    draw_end(&canvas, puzzle->start, 'S', ROUTE);
    return buffer_print(context, text, "</svg>\n");
}
