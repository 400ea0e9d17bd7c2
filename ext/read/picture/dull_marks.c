#include "read/picture/dull_marks.h"

#include "read/netpbm.h"

/* A patch and its blurred rim cover up to 5 x 5 cells. A tint that goes further is that of the
 * ground, the walls or a trail. */
enum { MOST_MARKED_CELLS = 25 };

/* Whether an eighth of its pixels have that tint. */
static bool has_tint(const Picture *picture, const Lattice *lattice, Cell cell, Hue hue) {
    const Interval xs = lattice_cell(lattice, AXIS_X, cell.col);
    const Interval ys = lattice_cell(lattice, AXIS_Y, cell.row);
    const size_t width = (size_t)interval_size(xs);
    size_t tinted = 0;
    for (int32_t y = ys.from; y < ys.to && context_tick(picture->context, width + 8); y++) {
        const uint8_t *const row = picture->tints + (size_t)y * (size_t)picture->size[AXIS_X];
        for (int32_t x = xs.from; x < xs.to; x++) tinted += row[x] == hue;
    }
    return tinted && 8 * tinted >= width * (size_t)interval_size(ys);
}

/* Blur and compression spread the colour of an end into the cells around it. */
static bool is_near_end(const Ends *ends, Cell cell, Hue hue) {
    const Puzzle *puzzle = ends->puzzle;
    for (int32_t i = 0; i < 9; i++) {
        const Cell near = {cell.row + i / 3 - 1, cell.col + i % 3 - 1};
        if (grid_holds(&puzzle->grid, near.row, near.col) &&
            (hue == HUE_GREEN ? same_cell(puzzle->start, near) : ends_has_goal(ends, near)))
            return true;
    }
    return false;
}

static bool refuse_hue(const Picture *picture, const Lattice *lattice, const Ends *ends, Hue hue) {
    Context *context = picture->context;
    const Grid *grid = &ends->puzzle->grid;
    size_t found = 0;
    Cell mark = {0, 0};
    for (Cell cell = {0, 0}; cell.row < grid->rows && context_ok(context); cell.row++) {
        for (cell.col = 0; cell.col < grid->cols && context_ok(context); cell.col++) {
            if (!has_tint(picture, lattice, cell, hue) || is_near_end(ends, cell, hue)) continue;
            if (++found > MOST_MARKED_CELLS || 2 * found > grid_cells(grid)) return true;
            mark = cell;
        }
    }
    if (!found || !context_ok(context)) return context_ok(context);
    const char *const colour = hue == HUE_GREEN ? "green" : "red";
    return context_fail(context,
                        "the mark at pixel %d, %d is too pale or too dark a %s to count as an end; "
                        "paint it bright %s if it is one, and else black or white",
                        middle_of_cell(lattice, AXIS_X, mark.col),
                        middle_of_cell(lattice, AXIS_Y, mark.row), colour, colour);
}

bool dull_marks_refuse(const Picture *picture, const Lattice *lattice, const Ends *ends) {
    return !picture->tints || (refuse_hue(picture, lattice, ends, HUE_GREEN) &&
                               refuse_hue(picture, lattice, ends, HUE_RED));
}
