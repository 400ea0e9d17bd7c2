#include "read/builder.h"

#include "read/alphabet.h"

#include <inttypes.h>

#define LIST_WALLS "list the wall characters with wallbreak_grid(input, walls)"

/* Added to a code point so that no character equals it. */
static const uint32_t REMEMBERED_ONLY = 1U << 31;

bool builder_check_size(Context *context, int64_t rows, int64_t cols) {
    if (rows <= GRID_MAX_CELLS && cols <= GRID_MAX_CELLS && rows * cols <= GRID_MAX_CELLS)
        return true;
    return context_fail(
        context, "a grid of %" PRId64 " x %" PRId64 " is too large: the limit is 100,000,000 cells",
        rows, cols);
}

bool builder_open(Builder *builder, const Source *source, size_t rows, size_t cols, Grid *grid) {
    *builder = (Builder){.source = source, .grid = grid, .width = cols};
    if (!rows || !cols) return context_fail(source->context, "the grid is empty: it has no rows");
    /* With more cells than bytes, some row is short, and that is the better message. */
    const size_t bytes = span_size(source->text);
    const bool ragged = (uint64_t)rows * cols > bytes;
    if (!ragged && !builder_check_size(source->context, (int64_t)rows, (int64_t)cols)) return false;
    grid->rows = (int32_t)rows;
    grid->cols = (int32_t)cols;
    grid->stride = cols + 1;
    const size_t bits = (ragged ? bytes : rows * cols) + rows;
    grid->walls = context_allocate_zeros(source->context, bits / 8 + 9);
    return grid->walls;
}

static bool refuse_stray(const Builder *builder, Char cell) {
    const Source *source = builder->source;
    const char *advice =
        builder->row ? LIST_WALLS : LIST_WALLS ", or delete the line if it is a title";
    if (cell.kind & (IS_BLANK | IS_SEPARATOR)) {
        advice = "separate all cells or none, and if it is a cell, " LIST_WALLS;
    } else if (cell.code == 0) {
        advice = "if the file is UTF-16, save it with a BOM or as UTF-8";
    } else if (cell.code >= BAD_BYTE) {
        advice = "save the file as UTF-8 text";
    } else if (source->own_walls) {
        advice = "remove it";
    }
    return source_fail(source, cell.at, "%s is not a cell; %s", char_name(cell.code).text, advice);
}

static bool admit_marker(Builder *builder, Char cell) {
    const bool start = cell.kind & IS_START;
    Cell *end = start ? &builder->grid->start : &builder->grid->goal;
    if (end->row != MISSING) {
        return source_fail(builder->source, cell.at,
                           "%s marks a second %s, after the one in row %d, column %d; keep one, or "
                           "choose the markers with wallbreak_grid(input, walls, markers)",
                           char_name(cell.code).text, start ? "start" : "goal", end->row + 1,
                           end->col + 1);
    }
    *end = (Cell){(int32_t)builder->row, (int32_t)builder->col};
    return true;
}

static void weigh_against_legend(Builder *builder, Char cell) {
    const bool digit = cell.code == '0' || cell.code == '1';
    builder->digit_later |= digit && builder->row;
    if (digit || cell.kind & IS_WALL) return;
    builder->odd_later |= builder->row > 0;
    if (!builder->row && !builder->odd_in_first_row.at) builder->odd_in_first_row = cell;
    if (!builder->usual_wall.at && (is_one_of(cell.code, "#X@") || cell.code == FULL_BLOCK)) {
        builder->usual_wall = cell;
    }
    if (!(cell.kind & IS_LETTER)) return;
    if (is_one_of(cell.code, START_LETTERS) && !builder->start_letters++)
        builder->start_letter = cell;
    if (is_one_of(cell.code, GOAL_LETTERS) && !builder->goal_letters++) builder->goal_letter = cell;
}

bool builder_admit(Builder *builder, Char cell) {
    const Source *source = builder->source;
    if (cell.kind & IS_MARKER) return admit_marker(builder, cell);
    if (!(cell.kind & (IS_OPEN | IS_WALL))) return refuse_stray(builder, cell);
    if (source->own_walls) weigh_against_legend(builder, cell);
    if (cell.code == ' ' && cell.kind & IS_OPEN) {
        if (!builder->space.at) builder->space = cell;
        return true;
    }
    uint32_t *known = cell.kind & IS_WALL ? &builder->wall : &builder->open;
    if (*known && !source->many_tiles) {
        return source_fail(source, cell.at,
                           "%s is a second character for %s, after %s; " LIST_WALLS,
                           char_name(cell.code).text, cell.kind & IS_WALL ? "walls" : "open cells",
                           char_name(*known).text);
    }
    /* Under a legend every cell is weighed, so none may pass as a repeat. */
    *known = source->own_walls ? cell.code | REMEMBERED_ONLY : cell.code;
    return true;
}

bool builder_end_row(Builder *builder, Span row) {
    if (builder->col != builder->width) {
        return source_fail(builder->source, row.at,
                           "row %lu has %lu cell%s, but row 1 has %lu; make all rows equally long",
                           (unsigned long)builder->row + 1, (unsigned long)builder->col,
                           builder->col == 1 ? "" : "s", (unsigned long)builder->width);
    }
    builder->row++;
    builder->col = 0;
    return true;
}

static bool check_legend(const Builder *builder) {
    const Source *source = builder->source;
    const Grid *grid = builder->grid;
    if (!builder->wall && builder->usual_wall.at) {
        return source_fail(source, builder->usual_wall.at,
                           "%s looks like a wall, but walls matches no cell; add it to walls",
                           char_name(builder->usual_wall.code).text);
    }
    if (builder->odd_in_first_row.at && builder->digit_later && !builder->odd_later) {
        return source_fail(
            source, builder->odd_in_first_row.at,
            "%s stands above rows of digits; correct it, or delete the line if it is "
            "a title",
            char_name(builder->odd_in_first_row.code).text);
    }
    if (source->default_markers && grid->start.row == MISSING && grid->goal.row == MISSING &&
        builder->start_letters == 1 && builder->goal_letters == 1) {
        const char start = (char)builder->start_letter.code;
        const char goal = (char)builder->goal_letter.code;
        return source_fail(source, builder->start_letter.at,
                           "'%c' and '%c' could be the ends or open cells; pass markers as '%c%c' "
                           "or as ''",
                           start, goal, start, goal);
    }
    return true;
}

bool builder_finish(Builder *builder) {
    if (!check_legend(builder)) return false;
    if (builder->space.at && (builder->open || (builder->wall & ~REMEMBERED_ONLY) == '1')) {
        return source_fail(builder->source, builder->space.at,
                           "a space is no cell in this grid; fill in the missing cell");
    }
    const Grid *grid = builder->grid;
    builder->grid->digits = (builder->wall == '1') && (!builder->open || builder->open == '0') &&
                            grid->start.row == MISSING && grid->goal.row == MISSING;
    return context_ok(builder->source->context);
}
