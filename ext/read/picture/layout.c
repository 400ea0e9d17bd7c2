#include "read/picture/layout.h"

#include "puzzle/border.h"
#include "puzzle/sides.h"

enum { USUAL_EXITS = 2 };

static const Box NO_BOX = {{{INT32_MAX, 0}, {INT32_MAX, 0}}};

static bool has_end_outside(Context *context, const Ends *ends, Box box) {
    const Puzzle *puzzle = ends->puzzle;
    const Grid *grid = &puzzle->grid;
    for (size_t i = 0; i < grid_cells(grid) && context_tick(context, 8); i++) {
        const Cell cell = grid_cell(grid, i);
        if (!box_holds(box, cell.col, cell.row) &&
            (same_cell(cell, puzzle->start) || ends_has_goal(ends, cell)))
            return puzzle->appearance != APPEARS_MARKED;
    }
    return false;
}

static int32_t rooms_along(const Grid *grid, Axis axis) {
    return axis == AXIS_X ? grid->cols : grid->rows;
}

/* An inner line of the lattice has the number of the rooms after it. */
static int32_t walls_on_line(Context *context, const Grid *grid, Axis across, int32_t line) {
    const int32_t length = rooms_along(grid, other_axis(across));
    int32_t count = 0;
    for (int32_t i = 0; i < length && context_tick(context, 4); i++)
        count += (across == AXIS_X ? side_kind(grid, (Cell){i, line}, MOVE_LEFT)
                                   : side_kind(grid, (Cell){line, i}, MOVE_UP)) == CELL_WALL;
    return count;
}

/* A frame or a mark can suggest too fine a pitch. Hardly two lines in a row then have walls. */
static bool is_too_fine(Context *context, const Grid *grid) {
    int32_t pairs = 0;
    for (Axis axis = 0; axis < AXES; axis++) {
        bool walls_before = false;
        for (int32_t line = 1; line < rooms_along(grid, axis) && context_ok(context); line++) {
            const bool has_walls = walls_on_line(context, grid, axis, line) > 0;
            pairs += walls_before && has_walls;
            walls_before = has_walls;
        }
    }
    return pairs < (grid->rows + grid->cols - 2) / 8;
}

/* The smallest box of rooms that has all inner walls in it or on its sides. */
static Box bound_inner_walls(Context *context, const Grid *grid) {
    Box box = NO_BOX;
    for (size_t side = 0; side < grid_side_count(grid) && context_tick(context, 4); side++) {
        if (!bit_is_set(grid->sides, side)) continue;
        const Cell room = grid_cell(grid, side / SIDES_PER_ROOM);
        const Cell next = cell_after(room, side_move(side));
        box = box_union(box, (Box){{{next.col, room.col + 1}, {next.row, room.row + 1}}});
    }
    return box;
}

/* Whether anything lies just outside the box, as the ticks of an axis do. */
static bool is_touched(const Picture *picture, Box box) {
    int32_t found = 0;
    for (int32_t side = 0; side < 2 * AXES; side++) {
        const Axis axis = (Axis)(side / 2);
        Box beside = box;
        const int32_t first = side % 2 ? box.on[axis].to + 1 : box.on[axis].from - 3;
        beside.on[axis] = (Interval){first, first + 2};
        const Survey survey = survey_box(picture, beside, axis);
        found += survey.dark + survey.coloured;
    }
    return found;
}

/* The space between a frame and the maze can pass for a strip of rooms. It has no wall and no mark,
 * and only the maze's exits lead into it. A true corridor along the border can look like that too,
 * so another sign is needed: closed strips all round, ticks outside, or strips with open ends. */
static bool is_framed(const Picture *picture, const Outline *outline, const Ends *ends, Box inner) {
    Context *context = picture->context;
    const Grid *grid = &ends->puzzle->grid;
    int32_t strips = 0;
    int32_t ways_in = 0;
    bool is_sealed = false;
    for (int32_t side = 0; side < 2 * AXES; side++) {
        const Axis axis = (Axis)(side / 2);
        const int32_t line = side % 2 ? inner.on[axis].to : inner.on[axis].from;
        Box rest = {{{0, grid->cols}, {0, grid->rows}}};
        *(side % 2 ? &rest.on[axis].to : &rest.on[axis].from) = line;
        if (!line || line == rooms_along(grid, axis) || has_end_outside(context, ends, rest))
            continue;
        const int32_t walls = walls_on_line(context, grid, axis, line);
        strips++;
        ways_in += interval_size(inner.on[other_axis(axis)]) - walls;
        is_sealed |= walls == rooms_along(grid, other_axis(axis));
    }
    int32_t inner_exits = 0;
    int32_t outer_exits = 0;
    for (size_t i = 0; i < grid_cells(grid) && strips && context_tick(context, 8); i++) {
        const Cell room = grid_cell(grid, i);
        *(box_holds(inner, room.col, room.row) ? &inner_exits : &outer_exits) +=
            ends_has_exit(ends, room);
    }
    is_sealed |= !ways_in;
    const bool has_open_ends = outer_exits >= (is_sealed ? 2 : USUAL_EXITS + 1);
    const bool is_entrance = outer_exits == 1 && inner_exits == 1; /* a frame has no such gap */
    return strips && !is_entrance && (is_sealed || ways_in + inner_exits <= USUAL_EXITS) &&
           ((strips == 2 * AXES && !outer_exits) || has_open_ends ||
            is_touched(picture, outline->box));
}

/* One row of rooms may be a part of a frame, or a letter. */
static FlawKind check_rooms(const Picture *picture, const Outline *outline, Attempt attempt,
                            const Ends *ends) {
    const Grid *grid = &ends->puzzle->grid;
    const Box inner = bound_inner_walls(picture->context, grid);
    const int32_t least_side = min_int(grid->rows, grid->cols);
    if (!inner.on[AXIS_X].to ||
        (least_side < 2 && (attempt == ATTEMPT_LATER || !outline->is_large)) ||
        is_too_fine(picture->context, grid))
        return FLAW_NO_LATTICE;
    return least_side >= 4 && is_framed(picture, outline, ends, inner) ? FLAW_FRAMED : FLAW_NONE;
}

typedef struct {
    Box box; /* the smallest that holds it */
    int64_t blocks, posts;
    int64_t parts;     /* less its holes. That is its blocks, less its pairs, plus its squares */
    bool has_corridor; /* a block between two walls */
} Floor;

/* Most mazes of blocks have a wall at each of these places, between four rooms. */
static bool is_post(int32_t row, int32_t col) { return row % 2 == 0 && col % 2 == 0; }

static bool is_floor(const Grid *grid, int32_t row, int32_t col) {
    return grid_holds(grid, row, col) && !grid_wall(grid, (Cell){row, col});
}

static Floor measure_floor(Context *context, const Grid *grid) {
    Floor floor = {.box = NO_BOX};
    for (int32_t row = 0; row < grid->rows && context_ok(context); row++) {
        for (int32_t col = 0; col < grid->cols && context_tick(context, 16); col++) {
            if (!is_floor(grid, row, col)) continue;
            const bool left = is_floor(grid, row, col - 1);
            const bool up = is_floor(grid, row - 1, col);
            floor.box = box_union(floor.box, box_at(col, row));
            floor.blocks++;
            floor.posts += is_post(row, col);
            floor.parts += 1 - left - up + (left && up && is_floor(grid, row - 1, col - 1));
            floor.has_corridor |=
                (!left && !is_floor(grid, row, col + 1)) || (!up && !is_floor(grid, row + 1, col));
        }
    }
    return floor;
}

/* The open blocks on the rim of a box. */
static int32_t count_rim(Context *context, const Grid *grid, Box box) {
    const Grid rim = {.rows = interval_size(box.on[AXIS_Y]), .cols = interval_size(box.on[AXIS_X])};
    int32_t open = 0;
    for (Cell at = {0, 0}; at.row < rim.rows && context_tick(context, 8);
         at = next_on_border(&rim, at))
        open += is_floor(grid, box.on[AXIS_Y].from + at.row, box.on[AXIS_X].from + at.col);
    return open;
}

static int32_t rim_length(Box box) {
    return 2 * (interval_size(box.on[AXIS_X]) + interval_size(box.on[AXIS_Y]) - 2);
}

/* A corridor with no mark runs all round a closed maze. It is the space inside a frame if the inner
 * walls have a border of their own. If they are dense, floor and wall may be swapped: the corridor
 * is then the true border, with a wall at each exit. A maze under five blocks wide is neither. */
static bool has_outer_corridor(Context *context, const Ends *ends, const Floor *floor) {
    const Grid *grid = &ends->puzzle->grid;
    const Box box = floor->box;
    if (min_int(interval_size(box.on[AXIS_X]), interval_size(box.on[AXIS_Y])) < 5 ||
        rim_length(box) - count_rim(context, grid, box) > USUAL_EXITS)
        return false;
    Box inner = NO_BOX;
    const Box within = box_within(box, INT32_MAX); /* without its rim */
    for (size_t i = 0; i < grid_cells(grid) && context_tick(context, 8); i++) {
        const Cell at = grid_cell(grid, i);
        if (box_holds(within, at.col, at.row) && grid_wall(grid, at))
            inner = box_union(inner, box_at(at.col, at.row));
    }
    return inner.on[AXIS_X].to &&
           (4 * count_rim(context, grid, inner) < rim_length(inner) ||
            3 * (box_area(box) - floor->blocks) >= box_area(within)) &&
           !has_end_outside(context, ends, inner);
}

/* With floor and wall swapped, thin lines leave hardly any floor. The inner walls of blocks are
 * then a floor in many parts, each with an exit of its own, and a mark is the one thing that opens
 * a post. On a later attempt, only two exits and no mark excuse a floor in parts. */
static bool is_swapped(const Ends *ends, const Floor *floor, int64_t exits, Attempt attempt) {
    const Puzzle *puzzle = ends->puzzle;
    const Cell start = puzzle->start;
    const bool is_marked = start.row != MISSING || puzzle->appearance == APPEARS_MARKED;
    if (5 * (size_t)floor->blocks < grid_cells(&puzzle->grid)) return true;
    if (start.row != MISSING && is_post(start.row, start.col) && floor->posts <= 2 &&
        !ends_has_exit(ends, start) && (exits || attempt == ATTEMPT_LATER))
        return true;
    return floor->parts > 1 &&
           (attempt == ATTEMPT_LATER ? exits != USUAL_EXITS || is_marked
                                     : exits > USUAL_EXITS && 3 * floor->parts >= exits);
}

static FlawKind check_blocks(Context *context, const Outline *outline, Attempt attempt,
                             const Ends *ends, int64_t exits) {
    const Grid *grid = &ends->puzzle->grid;
    const Floor floor = measure_floor(context, grid);
    const int64_t cells = (int64_t)grid_cells(grid);
    /* Lines fit blocks too, but leave wide corridors. Thin ones leave few walls, and between thick
     * ones a mark covers several blocks. */
    const bool are_lines = outline->thickness < 6
                               ? !floor.has_corridor || 5 * floor.blocks > 4 * cells
                               : !floor.has_corridor && ends->puzzle->appearance == APPEARS_MARKED;
    /* With no inner wall, the border is the margin around a maze in other colours. */
    const bool is_bare = floor.blocks == box_area(floor.box);
    if (is_swapped(ends, &floor, exits, attempt) || are_lines || is_bare) return FLAW_NO_LATTICE;
    return !exits && has_outer_corridor(context, ends, &floor) ? FLAW_FRAMED : FLAW_NONE;
}

FlawKind layout_check(const Picture *picture, const Outline *outline, Attempt attempt,
                      const Ends *ends) {
    const Grid *grid = &ends->puzzle->grid;
    const int64_t exits = count_set_cells(picture->context, grid, ends->exits);
    /* If the maze's own border was left out, the new one has many gaps. */
    if (exits > USUAL_EXITS && (attempt == ATTEMPT_LATER ||
                                (attempt == ATTEMPT_LIGHT && 4 * exits >= grid->rows + grid->cols)))
        return FLAW_NO_LATTICE;
    return grid->sides ? check_rooms(picture, outline, attempt, ends)
                       : check_blocks(picture->context, outline, attempt, ends, exits);
}
