#include "search/crop.h"

/* A crop has at most one in so many of the grid's cells. All crops that fail then cost less than a
 * tenth of the search on the whole grid. */
enum { LEAST_SAVING = 16 };

typedef struct {
    Cell corner;
    int32_t rows, cols;
} CropArea;

static CropArea around_ends(const Puzzle *puzzle, int32_t margin) {
    const Cell a = puzzle->start;
    const Cell b = puzzle->goal;
    const Cell corner = {max_int(min_int(a.row, b.row) - margin, 0),
                         max_int(min_int(a.col, b.col) - margin, 0)};
    return (CropArea){corner,
                      min_int(max_int(a.row, b.row) + margin + 1, puzzle->grid.rows) - corner.row,
                      min_int(max_int(a.col, b.col) + margin + 1, puzzle->grid.cols) - corner.col};
}

static int32_t margin_if_worthwhile(const Puzzle *puzzle, int32_t margin) {
    const CropArea crop = around_ends(puzzle, margin);
    return (size_t)crop.rows * (size_t)crop.cols <= grid_cells(&puzzle->grid) / LEAST_SAVING
               ? margin
               : 0;
}

/* Under the plain rules, the engines keep near the ends by themselves. */
int32_t first_margin(const Query *query) {
    enum {
        CROPPED_RULES = (UNIT_RULES & ~RULE_SEVERAL_GOALS) | RULE_COSTS | RULE_STRENGTHS |
                        RULE_OCTILE | RULE_CORNERS | RULE_THIN_WALLS
    };
    const Puzzle *puzzle = &query->puzzle;
    if (!(query->want & WANT_BEST_PATH) || query->plan.engine != ENGINE_ANY ||
        uses_only(puzzle, 0) || !uses_only(puzzle, CROPPED_RULES))
        return 0;
    return margin_if_worthwhile(puzzle, 4 + straight_cells(puzzle));
}

int32_t next_margin(const Puzzle *puzzle, int32_t margin, Length length) {
    const Length moves =
        length ? (length - start_cost(puzzle, puzzle->start).length) / shortest_move(puzzle)
               : ANY_LENGTH;
    /* Leaving the crop and coming back takes 2 * (margin + 1) moves or more. */
    const Length enough = moves / 2;
    if (enough <= (Length)margin) return margin;
    return margin_if_worthwhile(puzzle, enough < 4 * (Length)margin ? (int32_t)enough : 4 * margin);
}

/* The rectangle of a plane that has so many bits a cell, with no bits between its rows. */
static uint8_t *crop_plane(Context *context, const uint8_t *plane, size_t stride, size_t bits,
                           CropArea crop) {
    if (!plane) return NULL;
    const size_t width = bits * (size_t)crop.cols;
    uint8_t *const copy = context_allocate_zeros(context, plane_bytes((size_t)crop.rows * width));
    size_t from = bits * ((size_t)crop.corner.row * stride + (size_t)crop.corner.col);
    for (size_t row = 0; row < (size_t)crop.rows; row++, from += bits * stride) {
        for (size_t at = 0; at < width && context_tick(context, 4); at += WINDOW)
            plane_append(copy, row * width + at,
                         plane_load(plane, from + at) & low_bits(min_size(width - at, WINDOW)));
    }
    return copy;
}

static uint8_t *crop_amounts(Context *context, const Grid *grid, const uint8_t *amounts,
                             size_t bytes, CropArea crop) {
    if (!amounts) return NULL;
    const size_t width = bytes * (size_t)crop.cols;
    uint8_t *const copy = context_allocate(context, (size_t)crop.rows * width + PLANE_PADDING);
    for (int32_t row = 0; row < crop.rows && context_ok(context); row++) {
        const size_t first = grid_index(grid, (Cell){crop.corner.row + row, crop.corner.col});
        context_copy(context, copy + (size_t)row * width, amounts + first * bytes, width);
    }
    if (context_ok(context)) store_word(copy + (size_t)crop.rows * width, 0);
    return copy;
}

/* The sides that the crop cuts through become its border, whose bits are 0. */
static uint8_t *crop_sides(Context *context, const Grid *grid, const uint8_t *sides,
                           CropArea crop) {
    uint8_t *const copy = crop_plane(context, sides, grid->stride, SIDES_PER_ROOM, crop);
    const size_t width = SIDES_PER_ROOM * (size_t)crop.cols;
    const size_t end = (size_t)crop.rows * width;
    for (size_t side = width - 1; copy && side < end; side += width)
        copy[side / 8] &= (uint8_t) ~(1U << side % 8);
    for (size_t side = end - width; copy && side < end; side += SIDES_PER_ROOM)
        copy[side / 8] &= (uint8_t) ~(1U << side % 8);
    return copy;
}

static Cell cell_in_crop(CropArea crop, Cell cell) {
    return (Cell){cell.row - crop.corner.row, cell.col - crop.corner.col};
}

bool crop_puzzle(Context *context, const Puzzle *puzzle, int32_t margin, Puzzle *crop) {
    const CropArea part = around_ends(puzzle, margin);
    const Grid *whole = &puzzle->grid;
    *crop = *puzzle;
    crop->start = cell_in_crop(part, puzzle->start);
    crop->goal = cell_in_crop(part, puzzle->goal);
    puzzle_disown(crop);
    Grid *grid = &crop->grid;
    grid->rows = part.rows;
    grid->cols = part.cols;
    grid->stride = (size_t)part.cols;
    grid->walls = crop->owned.walls = crop_plane(context, whole->walls, whole->stride, 1, part);
    grid->hard = crop->owned.hard = crop_plane(context, whole->hard, whole->stride, 1, part);
    grid->sides = crop->owned.sides = crop_sides(context, whole, whole->sides, part);
    grid->hard_sides = crop->owned.hard_sides = crop_sides(context, whole, whole->hard_sides, part);
    grid->costs = crop->owned.costs =
        crop_amounts(context, whole, whole->costs, whole->cost_bytes, part);
    grid->strengths = crop->owned.strengths =
        crop_amounts(context, whole, whole->strengths, 1, part);
    return context_ok(context);
}
