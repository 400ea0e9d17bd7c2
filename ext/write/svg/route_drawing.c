/* The drawing of a player's route: a thin dark line, over the best path as a broad light one. */
#include "write/write.h"

#include "write/svg/ground.h"
#include "write/svg/marks.h"
#include "write/svg/thin_walls.h"

#include <stdio.h>

#define BEST_COLOUR "#7db7ff"
#define ROUTE_COLOUR "#7a1048"
#define FAULT_COLOUR "#d10f0f"

typedef struct {
    char text[96];
} Verdict;

static Verdict verdict_on(Rules rules, const Route *route, const Path *best) {
    static const char *const faults[] = {[FAULT_NO_MOVE] = "is no move",
                                         [FAULT_OFF_GRID] = "leaves the grid",
                                         [FAULT_HARD_WALL] = "hits a hard wall",
                                         [FAULT_CORNER] = "cuts a corner",
                                         [FAULT_NO_BREAK_LEFT] = "has no break left",
                                         [FAULT_OFF_GOAL] = "ends off the goal"};
    const Fault fault = route->fault;
    char own[40] = "The route is empty";
    if (route->claims_no_path) {
        (void)snprintf(own, sizeof own, "The route claims no path");
    } else if (!fault.kind) {
        (void)snprintf(own, sizeof own, "Length %s",
                       length_text(rules, route->path.cost.length).text);
    } else if (fault.number) {
        (void)snprintf(own, sizeof own, "Move %d %s", fault.number, faults[fault.kind]);
    }
    Verdict verdict;
    if (best->moves) {
        (void)snprintf(verdict.text, sizeof verdict.text, "%s; the best length is %s", own,
                       length_text(rules, best->cost.length).text);
    } else {
        (void)snprintf(verdict.text, sizeof verdict.text, "%s; there is no path", own);
    }
    return verdict;
}

/* A warning sign, which reaches `half` from its centre. */
static void draw_sign(const Canvas *canvas, Point at, int32_t half) {
    CANVAS_PRINT(canvas,
                 "<path d=\"M%d %dl%d %dh-%dz\" fill=\"" FAULT_COLOUR "\" stroke=\"" PAPER
                 "\" stroke-width=\"2\" stroke-linejoin=\"round\"/>\n"
                 "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"" PAPER "\">!</text>\n",
                 at.x, at.y - half, half, 2 * half, 2 * half, at.x, at.y + half * 3 / 4,
                 half * 5 / 4);
}

/* A move off the grid is marked at the edge that it crosses, and so is one into a thin wall. On an
 * end, the sign stands aside. */
static void draw_fault(Canvas *canvas, Fault fault) {
    const Puzzle *puzzle = canvas->puzzle;
    const int32_t half = end_radius(canvas) + 1;
    const int32_t reach = max_int(canvas->cell / 2 + 2, half);
    Point at = canvas_centre(canvas, fault.cell);
    if (fault.kind == FAULT_OFF_GRID) {
        at = (Point){at.x + MOVES[fault.move].right * reach, at.y + MOVES[fault.move].down * reach};
    } else if (puzzle->grid.sides &&
               (fault.kind == FAULT_HARD_WALL || fault.kind == FAULT_NO_BREAK_LEFT)) {
        at = canvas_between(canvas, cell_before(fault.cell, fault.move), fault.cell);
    } else if (same_cell(fault.cell, puzzle->start) || puzzle_is_goal(puzzle, fault.cell)) {
        at = (Point){at.x + half * 3 / 4, at.y - half * 3 / 4};
    }
    draw_sign(canvas, at, half);
    draw_sign(canvas, canvas_add_entry(canvas, "fault"), SWATCH / 2 + 1);
}

bool write_route_svg(Context *context, const Puzzle *puzzle, const Route *route, const Path *best,
                     Buffer *text) {
    if (!route->fault.kind && !length_check(context, puzzle->rules, route->path.cost.length))
        return false;
    const bool broken = route->legal.breaks > 0;
    const bool faulty = route->fault.kind != FAULT_NONE;
    const LegendRoom room = {1 + (best->moves != NULL) + broken + faulty, 0};
    Canvas canvas =
        draw_ground(context, puzzle, text, verdict_on(puzzle->rules, route, best).text, room);
    draw_thin_walls(&canvas, false);
    const Pen broad = {BEST_COLOUR, max_int(canvas.cell / 2, 9)};
    const Pen thin = {ROUTE_COLOUR, max_int(canvas.cell / 8, 3)};
    if (best->moves) {
        draw_line(&canvas, best, (Pen){PATH_COLOUR, broad.thickness + 2}, NULL);
        draw_line(&canvas, best, broad, "best path");
    }
    draw_line(&canvas, &route->path, (Pen){PAPER, thin.thickness + 2}, NULL);
    draw_line(&canvas, &route->path, thin, "route");
    if (broken) draw_breaks(&canvas, &route->path, route->legal_moves);
    draw_amounts(&canvas);
    draw_goals(&canvas, best);
    draw_start(&canvas);
    if (faulty) draw_fault(&canvas, route->fault);
    return canvas_close(&canvas);
}
