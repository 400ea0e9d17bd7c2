/* The picture of a puzzle and its path. */
#include "write/write.h"

#include "write/svg/marks.h"

#include <inttypes.h>
#include <stdio.h>

bool write_svg(Context *context, const Puzzle *puzzle, const Path *path, Buffer *text) {
    char outcome[24] = "No path with";
    if (path->moves)
        (void)snprintf(outcome, sizeof outcome, "Length %d,", (int32_t)path->cost.length);
    const int64_t breaks = path->moves ? path->cost.breaks : puzzle->rules.k;
    char caption[64];
    (void)snprintf(caption, sizeof caption, "%s %" PRId64 " break%s", outcome, breaks,
                   breaks == 1 ? "" : "s");

    Canvas canvas =
        canvas_open(context, puzzle, text, caption, (LegendRoom){path->cost.breaks > 0, 0});
    canvas_draw_walls(&canvas);
    if (path->moves) {
        const int32_t thickness = max_int(canvas.cell / 4, 3);
        if (canvas.cell < TEXTURED_CELL)
            draw_line(&canvas, path, (Pen){PAPER, thickness + 4}, NULL);
        draw_line(&canvas, path, (Pen){PATH_COLOUR, thickness}, NULL);
    }
    if (path->cost.breaks) draw_breaks(&canvas, path, path->move_count);
    draw_goals(&canvas, path);
    draw_start(&canvas);
    return canvas_close(&canvas);
}
