#include "read/picture/patches.h"

/* A longer patch is more likely a drawn solution, whose every room would be a goal. */
enum { MOST_PATCH_CELLS = 3 };

typedef struct {
    int32_t x, y;
} Pixel;

/* Pixels of one shade that touch, at a corner too. */
typedef struct {
    uint8_t shade;
    Box box;
    size_t area;
} Patch;

static void paint_over(const Picture *picture, Patch *patch, Pixel pixel, Buffer *stack) {
    const int32_t at[AXES] = {pixel.x, pixel.y};
    for (Axis axis = 0; axis < AXES; axis++) {
        if (at[axis] < 0 || at[axis] >= picture->size[axis]) return;
    }
    if (*shade_at(picture, pixel.x, pixel.y) != patch->shade) return;
    *shade_at(picture, pixel.x, pixel.y) = SHADE_COLOURED;
    patch->area++;
    for (Axis axis = 0; axis < AXES; axis++) {
        Interval *extent = &patch->box.on[axis];
        *extent = (Interval){min_int(extent->from, at[axis]), max_int(extent->to, at[axis] + 1)};
    }
    buffer_append(picture->context, stack, &pixel, sizeof pixel);
}

static Patch fill_patch(const Picture *picture, Pixel seed, Buffer *stack) {
    Patch patch = {*shade_at(picture, seed.x, seed.y), {{{seed.x, seed.x}, {seed.y, seed.y}}}, 0};
    paint_over(picture, &patch, seed, stack);
    while (stack->size && context_tick(picture->context, 32)) {
        stack->size -= sizeof(Pixel);
        const Pixel pixel = ((const Pixel *)stack->bytes)[stack->size / sizeof(Pixel)];
        for (size_t move = 0; move < EIGHT_MOVES; move++)
            paint_over(picture, &patch,
                       (Pixel){pixel.x + MOVES[move].right, pixel.y + MOVES[move].down}, stack);
    }
    return patch;
}

/* The cells whose middles lie within an interval, or else the one at its own middle. */
static Interval cells_under(const Lattice *lattice, Axis axis, Interval pixels) {
    Interval cells = {lattice_cell_at(lattice, axis, pixels.from),
                      lattice_cell_at(lattice, axis, pixels.to - 1) + 1};
    cells.from += middle_of_cell(lattice, axis, cells.from) < pixels.from;
    cells.to -= middle_of_cell(lattice, axis, cells.to - 1) >= pixels.to;
    if (cells.from < cells.to) return cells;
    const int32_t nearest = lattice_cell_at(lattice, axis, interval_middle(pixels));
    return (Interval){nearest, nearest + 1};
}

/* How far a patch lies outside the maze, in cells. It is not over 0 for one inside. */
static double distance_outside(const Lattice *lattice, Box box) {
    double farthest = -1;
    for (Axis axis = 0; axis < AXES; axis++) {
        const int32_t before = lattice_line(lattice, axis, 0).from - box.on[axis].to;
        const int32_t after =
            box.on[axis].from - lattice_line(lattice, axis, lattice_cells(lattice, axis)).to;
        const double distance = (max_int(before, after) + 1) / lattice->pitch[axis];
        farthest = distance > farthest ? distance : farthest;
    }
    return farthest;
}

static bool refuse_patch(Context *context, const Patch *patch, const char *fault) {
    return context_fail(
        context, "the %s patch at pixel %d, %d %s", patch->shade == SHADE_GREEN ? "green" : "red",
        interval_middle(patch->box.on[AXIS_X]), interval_middle(patch->box.on[AXIS_Y]), fault);
}

static bool mark_end(Context *context, const Patch *patch, Cell cell, Ends *ends) {
    Puzzle *puzzle = ends->puzzle;
    if (grid_wall(&puzzle->grid, cell))
        return refuse_patch(context, patch, "lies on a wall; move it to an open cell");
    if (patch->shade == SHADE_RED) {
        ends_add_goal(ends, cell);
    } else if (puzzle->start.row == MISSING || same_cell(puzzle->start, cell)) {
        puzzle->start = cell;
    } else {
        return refuse_patch(context, patch, "marks a second start; keep one, within one cell");
    }
    return true;
}

/* In the margin, a patch counts only as an arrow or a label beside an exit. */
static void mark_patch(const Picture *picture, const Lattice *lattice, const Patch *patch,
                       Ends *ends) {
    const Interval cols = cells_under(lattice, AXIS_X, patch->box.on[AXIS_X]);
    const Interval rows = cells_under(lattice, AXIS_Y, patch->box.on[AXIS_Y]);
    const Cell middle = {(rows.from + rows.to - 1) / 2, (cols.from + cols.to - 1) / 2};
    const double outside = distance_outside(lattice, patch->box);
    const bool speck = 100 * (double)patch->area < lattice->pitch[AXIS_X] * lattice->pitch[AXIS_Y];
    if (speck || outside > 2 || (outside > 0 && !ends_has_exit(ends, middle))) return;
    if (outside <= 0 && max_int(interval_size(rows), interval_size(cols)) > MOST_PATCH_CELLS) {
        refuse_patch(picture->context, patch,
                     "is over 3 cells long, so it may be a drawn solution; rub it out, or mark "
                     "each end with a dot");
        return;
    }
    bool any = false;
    for (Cell cell = {rows.from, 0}; outside <= 0 && cell.row < rows.to; cell.row++) {
        for (cell.col = cols.from; cell.col < cols.to; cell.col++) {
            if (*shade_at(picture, middle_of_cell(lattice, AXIS_X, cell.col),
                          middle_of_cell(lattice, AXIS_Y, cell.row)) == SHADE_COLOURED)
                any = mark_end(picture->context, patch, cell, ends);
        }
    }
    if (!any) mark_end(picture->context, patch, middle, ends);
}

bool patches_mark_ends(const Picture *picture, const Lattice *lattice, Ends *ends) {
    Context *context = picture->context;
    Buffer stack = {0};
    for (Pixel pixel = {0, 0}; pixel.y < picture->size[AXIS_Y] && context_ok(context); pixel.y++) {
        for (pixel.x = 0; pixel.x < picture->size[AXIS_X] && context_tick(context, 1); pixel.x++) {
            const uint8_t shade = *shade_at(picture, pixel.x, pixel.y);
            if (shade != SHADE_GREEN && shade != SHADE_RED) continue;
            const Patch patch = fill_patch(picture, pixel, &stack);
            if (context_tick(context, 256)) mark_patch(picture, lattice, &patch, ends);
        }
    }
    context_release(context, stack.bytes);
    return context_ok(context);
}
