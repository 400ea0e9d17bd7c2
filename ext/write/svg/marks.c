#include "write/svg/marks.h"

#include "puzzle/replay.h"

#define BROKEN_COLOUR "#ffb000"

/* With more goals than this, those off the path are only as large as their cells. */
enum { FEW_GOALS = 50, LEAST_END_RADIUS = 11 };

int32_t end_radius(const Canvas *canvas) { return max_int(canvas->cell * 3 / 8, LEAST_END_RADIUS); }

/* Opens a group, and in it a path. */
static void take_pen(const Canvas *canvas, Pen pen, Point at) {
    CANVAS_PRINT(canvas,
                 "<g fill=\"none\" stroke=\"%s\" stroke-width=\"%d\" stroke-linejoin=\"round\" "
                 "stroke-linecap=\"round\">\n<path d=\"M%d %d",
                 pen.colour, pen.thickness, at.x, at.y);
}

static void draw_line_entry(Canvas *canvas, Pen pen, const char *name) {
    const Point sample = canvas_add_entry(canvas, name);
    pen.thickness = min_int(pen.thickness, SWATCH * 3 / 4);
    take_pen(canvas, pen, (Point){sample.x - (SWATCH - pen.thickness) / 2, sample.y});
    CANVAS_PRINT(canvas, "h%d\"/>\n</g>\n", SWATCH - pen.thickness);
}

/* Each run of equal moves is one segment. */
void draw_line(Canvas *canvas, const Path *path, Pen pen, const char *name) {
    if (name) draw_line_entry(canvas, pen, name);
    Replay way = replay_begin(canvas->puzzle, path->moves);
    Point from = canvas_centre(canvas, way.cell);
    take_pen(canvas, pen, from);
    size_t path_start = canvas->text->size;
    const size_t count = path->move_count;
    while (replay_next(canvas->context, &way, count)) {
        if (way.done < count && path->moves[way.done] == path->moves[way.done - 1]) continue;
        const Point to = canvas_centre(canvas, way.cell);
        CANVAS_PRINT(canvas, "l%d %d", to.x - from.x, to.y - from.y);
        from = to;
        if (canvas->text->size - path_start > PATH_BYTES) {
            CANVAS_PRINT(canvas, "\"/>\n<path d=\"M%d %d", from.x, from.y);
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
void draw_breaks(Canvas *canvas, const Path *path, size_t moves) {
    const Point sample = canvas_add_entry(canvas, "broken");
    CANVAS_PRINT(canvas, "<g fill=\"" BROKEN_COLOUR "\" stroke=\"" INK "\" stroke-width=\"2\">\n");
    draw_break(canvas, sample, SWATCH / 2 - 1, SWATCH / 4);
    for (Replay way = replay_begin(canvas->puzzle, path->moves);
         replay_next(canvas->context, &way, moves);) {
        if (!way.step.breaks) continue;
        const Cell cell = way.cell;
        if (canvas->puzzle->grid.sides) {
            const int32_t half = max_int(canvas->cell / 5, 6);
            draw_break(canvas, canvas_between(canvas, way.from, cell), half, half / 2);
            continue;
        }
        const bool goal = puzzle_is_goal(canvas->puzzle, cell);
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

void draw_start(const Canvas *canvas) {
    draw_end(canvas, canvas->puzzle->start, end_radius(canvas), 'S', PATH_COLOUR);
}

void draw_goals(const Canvas *canvas, const Path *path) {
    const Puzzle *puzzle = canvas->puzzle;
    const Cell reached =
        path->moves
            ? replay_until(canvas->context, replay_begin(puzzle, path->moves), path->move_count)
                  .cell
            : puzzle->goal;
    const int32_t radius = end_radius(canvas);
    const int32_t other_radius =
        puzzle->goal_count > FEW_GOALS ? max_int(canvas->cell * 3 / 8, 3) : radius;
    for (Cell goal = puzzle->goal; goal.row != MISSING;
         goal = puzzle_next_goal(canvas->context, puzzle, goal)) {
        if (!same_cell(goal, reached)) draw_end(canvas, goal, other_radius, 'E', INK);
    }
    draw_end(canvas, reached, radius, 'E', INK);
}
