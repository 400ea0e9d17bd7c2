/* The picture of a puzzle and its path. */
#include "write/write.h"

#include "write/svg/canvas.h"

#include <inttypes.h>
#include <stdio.h>

#define PATH_COLOUR "#0b62d6"
#define BROKEN_COLOUR "#ffb000"

/* With more goals than this, those off the path are only as large as their cells. */
enum { FEW_GOALS = 50, LEAST_END_RADIUS = 11 };

static int32_t end_radius(const Canvas *canvas) {
    return max_int(canvas->cell * 3 / 8, LEAST_END_RADIUS);
}

/* Each run of equal moves is one segment. */
static void draw_line(const Canvas *canvas, const Path *path, const char *colour,
                      int32_t thickness) {
    Cell cell = canvas->puzzle->start;
    Point pen = canvas_centre(canvas, cell);
    CANVAS_PRINT(canvas,
                 "<g fill=\"none\" stroke=\"%s\" stroke-width=\"%d\" stroke-linejoin=\"round\" "
                 "stroke-linecap=\"round\">\n<path d=\"M%d %d",
                 colour, thickness, pen.x, pen.y);
    size_t path_start = canvas->text->size;
    const size_t count = path_move_count(path);
    for (size_t i = 0; i < count && context_tick(canvas->context, 4); i++) {
        cell = cell_after(cell, path->moves[i]);
        if (i + 1 < count && path->moves[i + 1] == path->moves[i]) continue;
        const Point to = canvas_centre(canvas, cell);
        CANVAS_PRINT(canvas, "l%d %d", to.x - pen.x, to.y - pen.y);
        pen = to;
        if (canvas->text->size - path_start > PATH_BYTES) {
            CANVAS_PRINT(canvas, "\"/>\n<path d=\"M%d %d", pen.x, pen.y);
            path_start = canvas->text->size;
        }
    }
    CANVAS_PRINT(canvas, "\"/>\n</g>\n");
}

/* A square that reaches `half` from its centre, with a cross that reaches `arm`. */
static void draw_break(const Canvas *canvas, Point at, int32_t half, int32_t arm) {
    CANVAS_PRINT(canvas, "<path d=\"M%d %dh%dv%dh-%dzm%d %dl%d %dm0 -%dl-%d %d\"/>\n", at.x - half,
                 at.y - half, 2 * half, 2 * half, 2 * half, half - arm, half - arm, 2 * arm,
                 2 * arm, 2 * arm, 2 * arm, 2 * arm);
}

/* A broken goal's square is larger than the goal's marker, and its cross reaches the corners. */
static void draw_breaks(Canvas *canvas, const Path *path) {
    const Point sample = canvas_add_entry(canvas, "broken");
    CANVAS_PRINT(canvas, "<g fill=\"" BROKEN_COLOUR "\" stroke=\"" INK "\" stroke-width=\"2\">\n");
    draw_break(canvas, sample, SWATCH / 2 - 1, SWATCH / 4);
    const size_t count = path_move_count(path);
    Cell cell = canvas->puzzle->start;
    for (size_t i = 0; i < count && context_tick(canvas->context, 4); i++) {
        cell = cell_after(cell, path->moves[i]);
        if (!grid_wall(&canvas->puzzle->grid, cell)) continue;
        const bool goal = i + 1 == count;
        const int32_t half = goal ? end_radius(canvas) + 5 : max_int(canvas->cell / 2 - 1, 6);
        draw_break(canvas, canvas_centre(canvas, cell), half, goal ? half : half / 2);
    }
    CANVAS_PRINT(canvas, "</g>\n");
}

static void draw_end(const Canvas *canvas, Cell cell, int32_t radius, char letter,
                     const char *colour) {
    const Point at = canvas_centre(canvas, cell);
    CANVAS_PRINT(canvas,
                 "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"%s\" stroke=\"" PAPER
                 "\" stroke-width=\"%d\"/>\n",
                 at.x, at.y, radius, colour, radius < LEAST_END_RADIUS ? 1 : 2);
    if (radius < LEAST_END_RADIUS) return;
    CANVAS_PRINT(canvas, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"" PAPER "\">%c</text>\n",
                 at.x, at.y + radius * 4 / 9, radius * 5 / 4, letter);
}

static void draw_ends(const Canvas *canvas, const Path *path) {
    const Puzzle *puzzle = canvas->puzzle;
    Cell reached = path->moves ? puzzle->start : puzzle->goal;
    for (size_t i = 0; i < path_move_count(path) && context_tick(canvas->context, 2); i++) {
        reached = cell_after(reached, path->moves[i]);
    }
    const int32_t radius = end_radius(canvas);
    const int32_t other_radius =
        puzzle->goal_count > FEW_GOALS ? max_int(canvas->cell * 3 / 8, 3) : radius;
    for (Cell goal = puzzle->goal; goal.row != MISSING;
         goal = puzzle_next_goal(canvas->context, puzzle, goal)) {
        if (!same_cell(goal, reached)) draw_end(canvas, goal, other_radius, 'E', INK);
    }
    draw_end(canvas, reached, radius, 'E', INK);
    draw_end(canvas, puzzle->start, radius, 'S', PATH_COLOUR);
}

bool write_svg(Context *context, const Puzzle *puzzle, const Path *path, Buffer *text) {
    char outcome[24] = "No path with";
    if (path->moves) (void)snprintf(outcome, sizeof outcome, "Length %d,", path->cost.length);
    const int64_t breaks = path->moves ? path->cost.breaks : puzzle->rules.k;
    char caption[64];
    (void)snprintf(caption, sizeof caption, "%s %" PRId64 " break%s", outcome, breaks,
                   breaks == 1 ? "" : "s");

    Canvas canvas = canvas_open(context, puzzle, text, caption, path->cost.breaks > 0);
    canvas_draw_walls(&canvas);
    if (path->moves) {
        const int32_t thickness = max_int(canvas.cell / 4, 3);
        if (canvas.cell < TEXTURED_CELL) draw_line(&canvas, path, PAPER, thickness + 4);
        draw_line(&canvas, path, PATH_COLOUR, thickness);
    }
    if (path->cost.breaks) draw_breaks(&canvas, path);
    draw_ends(&canvas, path);
    return canvas_close(&canvas);
}
