#include "puzzle/route.h"

#include "base/paged.h"

typedef struct {
    Context *context;
    const Puzzle *puzzle;
    Route *route;
    Buffer moves;
    Paged broken; /* a bit for each wall, in words. It is opened at the first break */
    Fault step;   /* the last move, as if it were at fault */
} Follower;

static FaultKind fault_of_obstacle(Obstacle obstacle) {
    switch (obstacle) {
    case OBSTACLE_EDGE: return FAULT_OFF_GRID;
    case OBSTACLE_HARD_WALL: return FAULT_HARD_WALL;
    case OBSTACLE_CORNER: return FAULT_CORNER;
    case OBSTACLE_NONE: break;
    }
    return FAULT_NONE;
}

static void note_fault(Follower *follower, FaultKind kind) {
    if (!kind || follower->route->fault.kind) return;
    follower->route->fault = follower->step;
    follower->route->fault.kind = kind;
}

/* Returns whether the wall that the next move enters was still standing. */
static bool break_wall(Follower *follower, Move move) {
    const Puzzle *puzzle = follower->puzzle;
    if (!follower->broken.pages &&
        !paged_open(follower->context, &follower->broken, wall_numbers(&puzzle->grid) / 64 + 1,
                    sizeof(uint64_t)))
        return false;
    const size_t wall = wall_broken_by(puzzle, follower->step.cell, move);
    uint64_t *const word = paged_item(follower->context, &follower->broken, wall / 64);
    if (!word || *word >> wall % 64 & 1) return false;
    *word |= (uint64_t)1 << wall % 64;
    return true;
}

/* Returns false if the route cannot go on. */
static bool make_move(Follower *follower, Move move) {
    const Puzzle *puzzle = follower->puzzle;
    Route *route = follower->route;
    Fault *step = &follower->step;
    step->number++;
    step->move = move;
    const FaultKind obstacle = fault_of_obstacle(move_obstacle(puzzle, step->cell, move));
    if (obstacle == FAULT_OFF_GRID) {
        note_fault(follower, obstacle);
        return false;
    }
    Move *const room = buffer_room(follower->context, &follower->moves, 2 * sizeof move);
    if (!room) return false;
    *room = move;
    follower->moves.size++;
    Cost added = move_cost(puzzle, step->cell, move);
    if (added.breaks && !break_wall(follower, move)) added.breaks = 0;
    if (route->path.cost.length > LONGEST_OCTILE) added.length = 0; /* so that it never wraps */
    step->breaks = route->path.cost.breaks;
    step->cell = cell_after(step->cell, move);
    route->path.cost = cost_plus(route->path.cost, added);
    note_fault(follower, obstacle);
    if (route->path.cost.breaks > puzzle->rules.k) note_fault(follower, FAULT_NO_BREAK_LEFT);
    if (route->fault.kind) return true;
    route->legal = route->path.cost;
    route->legal_moves = follower->moves.size;
    return true;
}

/* The text is read to its end, whatever happens to the moves. Moves after an illegal one serve
 * only for a drawing, so they stop once there are as many moves as the text has bytes. */
static void follow_runs(Follower *follower, Span text) {
    enum { MOST_MOVES = 1000000000 };
    Context *context = follower->context;
    Route *route = follower->route;
    RouteReader reader;
    route_reader_open(context, &reader, follower->puzzle, text);
    int64_t moves_read = 0;
    bool goes_on = true;
    for (MoveRun run; route_reader_next(&reader, &run);) {
        moves_read = min_int64(moves_read + run.count, INT32_MAX - 1);
        for (; run.count && goes_on; run.count--) {
            goes_on = context_tick(context, 16) && make_move(follower, run.move) &&
                      !(route->fault.kind && follower->moves.size >= span_size(text)) &&
                      (follower->moves.size < MOST_MOVES ||
                       context_fail(context, "a route must have under %d moves", MOST_MOVES));
        }
    }
    if (!reader.unreadable) return;
    route->fault = (Fault){FAULT_NO_MOVE, (int32_t)moves_read + 1, follower->step.cell,
                           .unreadable = reader.unreadable, .character = reader.token.character};
}

bool route_follow(Context *context, const Puzzle *puzzle, Span text, Route *route) {
    const Cost start = start_cost(puzzle, puzzle->start);
    *route =
        (Route){{.cost = start}, .legal = start, .claims_no_path = claims_no_path(context, text)};
    Follower follower = {context, puzzle, route, .step.cell = puzzle->start};
    if (route->claims_no_path) {
        note_fault(&follower, FAULT_GAVE_UP);
    } else {
        follow_runs(&follower, text);
    }
    if (!puzzle_is_goal(puzzle, follower.step.cell)) note_fault(&follower, FAULT_OFF_GOAL);
    if (follower.broken.pages) paged_close(context, &follower.broken);
    buffer_room(context, &follower.moves, 1);
    route->path.moves = follower.moves.bytes;
    route->path.move_count = follower.moves.size;
    return context_ok(context);
}
