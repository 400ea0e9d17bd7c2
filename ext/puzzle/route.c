#include "puzzle/route.h"

#include "text/json.h"
#include "text/number.h"

#include <inttypes.h>
#include <stdio.h>

static bool is_filler(uint32_t code) {
    return code == ',' || code == ' ' || (code >= '\t' && code <= '\r') || code == 0xA0 ||
           code == 0xFEFF;
}

static bool find_move(Rules rules, uint32_t code, Move *move) {
    const uint32_t upper_case = code >= 'a' && code <= 'z' ? code - 'a' + 'A' : code;
    for (*move = 0; *move < rules.moves; ++*move) {
        if (upper_case == (uint32_t)MOVES[*move].letter) return true;
    }
    return false;
}

static void note_fault(Route *route, FaultKind kind, Fault where) {
    where.kind = kind;
    if (!route->fault.kind) route->fault = where;
}

/* Makes the next move, which `step` has if it is readable. Returns false if the route cannot go on.
 */
static bool make_move(const Puzzle *puzzle, bool readable, Fault *step, Route *route) {
    Cost *cost = &route->path.cost;
    step->number++;
    const FaultKind obstacle =
        readable ? (FaultKind)move_obstacle(puzzle, step->cell, step->move) : FAULT_NO_MOVE;
    if (obstacle == FAULT_NO_MOVE || obstacle == FAULT_OFF_GRID) {
        note_fault(route, obstacle, *step);
        return false;
    }
    const Cost before = *cost;
    *cost = cost_plus(before, move_cost(puzzle, step->cell, step->move));
    if (before.length > LONGEST_OCTILE) cost->length = before.length; /* so that it never wraps */
    route->path.moves[route->path.move_count++] = step->move;
    step->breaks = before.breaks;
    step->cell = cell_after(step->cell, step->move);
    if (obstacle || cost->breaks > puzzle->rules.k)
        note_fault(route, obstacle ? obstacle : FAULT_NO_BREAK_LEFT, *step);
    if (!route->fault.kind) route->legal = *cost;
    return true;
}

static void follow_letters(Context *context, const Puzzle *puzzle, Span text, Fault *step,
                           Route *route) {
    while (text.at < text.end && context_tick(context, 16)) {
        step->character = utf8_take(&text);
        if (!is_filler(step->character) &&
            !make_move(puzzle, find_move(puzzle->rules, step->character, &step->move), step, route))
            return;
    }
}

/* Removes [row, col]. A number that is too large stays outside every grid. */
static bool take_listed_cell(Span *text, Cell *cell) {
    int32_t *const parts[] = {&cell->row, &cell->col};
    for (size_t i = 0; i < COUNT(parts); i++) {
        const int64_t number =
            json_take(text, i ? "," : "[") ? whole_number_of(json_take_word(text)) : MISSING;
        if (number == MISSING) return false;
        *parts[i] = (int32_t)min_int64(number, INT32_MAX) - 1;
    }
    return json_take(text, "]");
}

static bool find_move_to(Rules rules, Cell from, Cell to, Move *move) {
    for (*move = 0; *move < rules.moves; ++*move) {
        if (same_cell(cell_after(from, *move), to)) return true;
    }
    return false;
}

/* The text starts after the list's opening bracket. */
static void follow_cells(Context *context, const Puzzle *puzzle, Span text, Fault *step,
                         Route *route) {
    Cell cell = {0, 0};
    bool listed = take_listed_cell(&text, &cell);
    if (listed && !same_cell(cell, puzzle->start)) {
        step->unreadable = UNREADABLE_START;
        make_move(puzzle, false, step, route);
        return;
    }
    step->unreadable = UNREADABLE_CELL;
    while (listed && json_take(&text, ",") && (listed = take_listed_cell(&text, &cell))) {
        if (!context_tick(context, 64) ||
            !make_move(puzzle, find_move_to(puzzle->rules, step->cell, cell, &step->move), step,
                       route))
            return;
    }
    step->unreadable = UNREADABLE_LIST;
    if (!listed || !json_take(&text, "]") || text.at < text.end)
        make_move(puzzle, false, step, route);
}

bool route_follow(Context *context, const Puzzle *puzzle, Span text, Route *route) {
    const Cost start = start_cost(puzzle, puzzle->start);
    *route = (Route){{start, context_allocate(context, span_size(text) + 1), 0}, .legal = start};
    if (!route->path.moves) return false;
    Fault step = {.cell = puzzle->start};
    if (span_size(text)) span_take(&text, UTF8_BOM);
    (span_size(text) && json_take(&text, "[") ? follow_cells : follow_letters)(context, puzzle,
                                                                               text, &step, route);
    if (!puzzle_is_goal(puzzle, step.cell)) note_fault(route, FAULT_OFF_GOAL, step);
    return context_ok(context);
}

static const char *edge_crossed(const Grid *grid, Cell outside) {
    if (outside.row < 0) return "top";
    if (outside.row == grid->rows) return "bottom";
    return outside.col < 0 ? "left" : "right";
}

static bool describe_end(Context *context, const Puzzle *puzzle, Fault fault, Buffer *text) {
    buffer_print(context, text, "after %d move%s the route ends at row %d, column %d, ",
                 fault.number, fault.number == 1 ? "" : "s", fault.cell.row + 1,
                 fault.cell.col + 1);
    if (puzzle->goals) return buffer_print(context, text, "which is none of the goals");
    return buffer_print(context, text, "but the goal is at row %d, column %d", puzzle->goal.row + 1,
                        puzzle->goal.col + 1);
}

static bool describe_unreadable(Context *context, const Puzzle *puzzle, Fault fault, Buffer *text) {
    const int32_t row = fault.cell.row + 1;
    const int32_t col = fault.cell.col + 1;
    switch (fault.unreadable) {
    case UNREADABLE_LETTER:
        return buffer_print(context, text, "move %d is %s; use U, D, L or R%s", fault.number,
                            char_name(fault.character).text,
                            puzzle->rules.moves == EIGHT_MOVES ? ", or 1, 3, 7 or 9" : "");
    case UNREADABLE_START:
        return buffer_print(
            context, text,
            "the list of cells must begin with the start, [%d,%d]; rows and columns count from 1",
            row, col);
    case UNREADABLE_CELL:
        return buffer_print(context, text,
                            "move %d goes to a cell that no move leads to from row %d, column %d",
                            fault.number, row, col);
    default:
        return buffer_print(
            context, text,
            "move %d cannot be read; write the cells as a JSON list, such as [[1,1],[1,2]]",
            fault.number);
    }
}

typedef struct {
    char text[96];
} WallPlace;

/* Where the wall stands that a move has come to. */
static WallPlace place_of_wall(const Grid *grid, Fault fault) {
    WallPlace place;
    const Cell to = fault.cell;
    const Cell from = cell_before(to, fault.move);
    if (grid->sides) {
        (void)snprintf(place.text, sizeof place.text,
                       "between row %d, column %d and row %d, column %d", from.row + 1,
                       from.col + 1, to.row + 1, to.col + 1);
    } else {
        (void)snprintf(place.text, sizeof place.text, "at row %d, column %d", to.row + 1,
                       to.col + 1);
    }
    return place;
}

bool fault_describe(Context *context, const Puzzle *puzzle, Fault fault, Buffer *text) {
    if (fault.kind == FAULT_NONE) return true;
    if (fault.kind == FAULT_OFF_GOAL) return describe_end(context, puzzle, fault, text);
    if (fault.kind == FAULT_NO_MOVE) return describe_unreadable(context, puzzle, fault, text);
    const int32_t row = fault.cell.row + 1;
    const int32_t col = fault.cell.col + 1;
    buffer_print(context, text, "move %d (%c) ", fault.number, MOVES[fault.move].letter);
    if (fault.kind == FAULT_OFF_GRID) {
        return buffer_print(context, text, "leaves the grid at its %s edge, from row %d, column %d",
                            edge_crossed(&puzzle->grid, cell_after(fault.cell, fault.move)), row,
                            col);
    }
    const WallPlace wall = place_of_wall(&puzzle->grid, fault);
    if (fault.kind == FAULT_HARD_WALL)
        return buffer_print(context, text, "runs into the hard wall %s, which cannot be broken",
                            wall.text);
    if (fault.kind == FAULT_CORNER) {
        return buffer_print(context, text, "%s on its way to row %d, column %d, but corners is %d",
                            rules_corners(puzzle->rules) ? "passes between two walls"
                                                         : "cuts a wall's corner",
                            row, col, rules_corners(puzzle->rules));
    }
    const int64_t strength =
        move_cost(puzzle, cell_before(fault.cell, fault.move), fault.move).breaks;
    if (strength > 1) {
        return buffer_print(context, text,
                            "breaks the wall %s, which takes %" PRId64 " breaks, with %" PRId64
                            " left of the %" PRId64 " allowed",
                            wall.text, strength, puzzle->rules.k - fault.breaks, puzzle->rules.k);
    }
    return buffer_print(context, text,
                        "breaks the wall %s, but no break is left of the %" PRId64 " allowed",
                        wall.text, puzzle->rules.k);
}
