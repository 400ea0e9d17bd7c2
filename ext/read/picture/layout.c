#include "read/picture/layout.h"

#include "puzzle/border.h"
#include "puzzle/sides.h"

enum { USUAL_EXITS = 2 };

static const Box NO_BOX = {{{INT32_MAX, 0}, {INT32_MAX, 0}}};

static bool has_marked_end(const Ends *ends, Cell cell) {
    return ends->puzzle->appearance != APPEARS_MARKED &&
           (same_cell(cell, ends->puzzle->start) || ends_has_goal(ends, cell));
}

/* An inner line of the lattice has the number of the rooms after it. */
static int32_t walls_on_line(Context *context, const Grid *grid, Axis across, int32_t line) {
    const int32_t length = across == AXIS_X ? grid->rows : grid->cols;
    int32_t count = 0;
    for (int32_t i = 0; i < length && context_tick(context, 4); i++)
        count += (across == AXIS_X ? side_kind(grid, (Cell){i, line}, MOVE_LEFT)
                                   : side_kind(grid, (Cell){line, i}, MOVE_UP)) == CELL_WALL;
    return count;
}

/* A frame or a mark can suggest too fine a pitch. Hardly two lines in a row then have walls. */
static bool is_too_fine(Context *context, const Lattice *lattice, const Grid *grid) {
    int32_t pairs = 0;
    for (Axis axis = 0; axis < AXES; axis++) {
        for (int32_t line = 2; line < lattice_cells(lattice, axis) && context_ok(context); line++)
            pairs += walls_on_line(context, grid, axis, line - 1) &&
                     walls_on_line(context, grid, axis, line);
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
        const Survey survey = survey_box(picture, beside, axis, false);
        found += survey.dark + survey.coloured;
    }
    return found;
}

/* The space between a frame and the maze can pass for a strip of rooms. It has no wall and no mark,
 * and only the maze's exits lead into it. A true corridor along the border can look like that too,
 * so another sign is needed: no way in, strips all round, or ticks outside. */
static bool is_framed(const Picture *picture, const Outline *outline, const Lattice *lattice,
                      const Ends *ends, Box inner) {
    Context *context = picture->context;
    const Grid *grid = &ends->puzzle->grid;
    int32_t strips = 0;
    int32_t ways_in = 0;
    bool is_sealed = false;
    for (int32_t side = 0; side < 2 * AXES; side++) {
        const Axis axis = (Axis)(side / 2);
        const int32_t line = side % 2 ? inner.on[axis].to : inner.on[axis].from;
        if (!line || line == lattice_cells(lattice, axis)) continue;
        const int32_t walls = walls_on_line(context, grid, axis, line);
        strips++;
        ways_in += interval_size(inner.on[other_axis(axis)]) - walls;
        is_sealed |= walls == lattice_cells(lattice, other_axis(axis));
    }
    int32_t other_exits = 0;
    for (size_t i = 0; i < grid_cells(grid) && strips && context_tick(context, 8); i++) {
        const Cell room = grid_cell(grid, i);
        const bool in_strip = !box_holds(inner, room.col, room.row);
        if (in_strip && has_marked_end(ends, room)) return false;
        other_exits += !in_strip && ends_has_exit(ends, room);
    }
    return strips && (is_sealed || ways_in + other_exits <= USUAL_EXITS) &&
           (strips == 2 * AXES || is_touched(picture, outline->box));
}

/* One row of rooms may be a part of a frame, or a letter. */
static FlawKind check_rooms(const Picture *picture, const Outline *outline, const Lattice *lattice,
                            const Ends *ends) {
    const Grid *grid = &ends->puzzle->grid;
    const Box inner = bound_inner_walls(picture->context, grid);
    const int32_t least_side = min_int(grid->rows, grid->cols);
    if (!inner.on[AXIS_X].to || (least_side < 2 && !(outline->is_first && outline->is_large)) ||
        is_too_fine(picture->context, lattice, grid))
        return FLAW_NO_LATTICE;
    return least_side >= 4 && is_framed(picture, outline, lattice, ends, inner) ? FLAW_FRAMED
                                                                                : FLAW_NONE;
}

typedef struct {
    Box box; /* the smallest that holds it */
    int64_t blocks;
    int64_t parts;     /* less its holes. That is its blocks, less its pairs, plus its squares */
    bool has_corridor; /* a block between two walls */
} Floor;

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
            floor.box = box_union(floor.box, (Box){{{col, col + 1}, {row, row + 1}}});
            floor.blocks++;
            floor.parts += 1 - left - up + (left && up && is_floor(grid, row - 1, col - 1));
            floor.has_corridor |=
                (!left && !is_floor(grid, row, col + 1)) || (!up && !is_floor(grid, row + 1, col));
        }
    }
    return floor;
}

/* Whether a corridor with no mark runs round a dense maze. It may be the space inside a frame. Or
 * floor and wall are swapped, and it is the maze's border, with a wall at each exit. */
static bool has_outer_corridor(Context *context, const Ends *ends, const Floor *floor) {
    const Interval xs = floor->box.on[AXIS_X];
    const Interval ys = floor->box.on[AXIS_Y];
    const Grid ring = {.rows = interval_size(ys), .cols = interval_size(xs)};
    int32_t walls = 0;
    for (Cell at = {0, 0}; at.row < ring.rows && context_tick(context, 8);
         at = next_on_border(&ring, at)) {
        const Cell cell = {ys.from + at.row, xs.from + at.col};
        if (has_marked_end(ends, cell)) return false;
        walls += grid_wall(&ends->puzzle->grid, cell);
    }
    return walls <= USUAL_EXITS && 3 * ((int64_t)grid_cells(&ring) - floor->blocks) >=
                                       (int64_t)(ring.rows - 2) * (ring.cols - 2);
}

static FlawKind check_blocks(Context *context, const Outline *outline, const Ends *ends) {
    const Grid *grid = &ends->puzzle->grid;
    const Floor floor = measure_floor(context, grid);
    const int64_t cells = (int64_t)grid_cells(grid);
    const int64_t exits = count_set_cells(context, grid, ends->exits);
    /* With floor and wall swapped, thin lines leave hardly any floor, and the inner walls of blocks
     * are a floor in many parts, each with an exit of its own. */
    const bool swapped = 5 * floor.blocks < cells ||
                         (floor.parts > 1 && (!outline->is_first ||
                                              (exits > USUAL_EXITS && 3 * floor.parts >= exits)));
    /* Lines on an even lattice fit small blocks too, but leave wide corridors. */
    const bool are_lines = outline->thickness < 6
                               ? !floor.has_corridor || 5 * floor.blocks > 4 * cells
                               : !floor.has_corridor && outline->fits_lines;
    /* If the maze's own border was taken for a frame, the new one is an eighth open. */
    const bool lost_border =
        !outline->is_first && exits > USUAL_EXITS && 4 * exits >= grid->rows + grid->cols;
    const bool bare = floor.blocks == (int64_t)interval_size(floor.box.on[AXIS_X]) *
                                          interval_size(floor.box.on[AXIS_Y]);
    if (bare || swapped || are_lines || lost_border) return FLAW_NO_LATTICE;
    return !exits && has_outer_corridor(context, ends, &floor) ? FLAW_FRAMED : FLAW_NONE;
}

FlawKind layout_check(const Picture *picture, const Outline *outline, const Lattice *lattice,
                      const Ends *ends) {
    return lattice->of_rooms ? check_rooms(picture, outline, lattice, ends)
                             : check_blocks(picture->context, outline, ends);
}
