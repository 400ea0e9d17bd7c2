/* The drawing of a puzzle, with its path or without. */
#include "write/write.h"

#include "write/svg/ground.h"
#include "write/svg/marks.h"
#include "write/svg/thin_walls.h"

#include <inttypes.h>
#include <stdio.h>

bool write_svg(Context *context, const Puzzle *puzzle, const Path *path, Buffer *text) {
    char outcome[40] = "No path with";
    if (path->moves)
        (void)snprintf(outcome, sizeof outcome, "Length %s,",
                       length_text(puzzle->rules, path->cost.length).text);
    const int64_t breaks = path->moves ? path->cost.breaks : puzzle->rules.k;
    char caption[80];
    (void)snprintf(caption, sizeof caption, "%s %" PRId64 " break%s", outcome, breaks,
                   breaks == 1 ? "" : "s");

    Canvas canvas =
        draw_ground(context, puzzle, text, caption, (LegendRoom){path->cost.breaks > 0, 0});
    draw_thin_walls(&canvas, false);
    if (path->moves) {
        const int32_t thickness = max_int(canvas.cell / 4, 3);
        if (canvas.cell < TEXTURED_CELL)
            draw_line(&canvas, path, (Pen){PAPER, thickness + 4}, NULL);
        draw_line(&canvas, path, (Pen){PATH_COLOUR, thickness}, NULL);
    }
    if (path->cost.breaks) draw_breaks(&canvas, path, path->move_count);
    draw_amounts(&canvas);
    draw_goals(&canvas, path);
    draw_start(&canvas);
    return canvas_close(&canvas);
}

bool write_grid_svg(Context *context, const Puzzle *puzzle, Buffer *text) {
    char caption[48];
    (void)snprintf(caption, sizeof caption, "Grid of %d x %d", puzzle->grid.rows,
                   puzzle->grid.cols);
    Canvas canvas = draw_ground(context, puzzle, text, caption, (LegendRoom){0, 0});
    draw_thin_walls(&canvas, false);
    draw_amounts(&canvas);
    if (puzzle->goal_count) draw_goals(&canvas, &(Path){0});
    if (puzzle->start.row != MISSING) draw_start(&canvas);
    return canvas_close(&canvas);
}
