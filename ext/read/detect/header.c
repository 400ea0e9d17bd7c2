#include "read/detect/header.h"

#include "read/detect/shape.h"

#include <inttypes.h>

/* Goes by code, not by kind: a header keeps its meaning whichever walls are listed. */
static bool skip_punctuation(const Source *source, Span *line) {
    const uint8_t *first = line->at;
    Span rest = *line;
    Char c;
    while (is_one_of((c = source_take(source, &rest)).code, " \t,;|\"'")) {
    }
    line->at = c.at;
    return c.at > first;
}

Header header_parse(const Source *source, Span line) {
    const Header none = {0, 0, 0, MISSING};
    int64_t numbers[3] = {0, 0, MISSING};
    size_t count = 0;
    skip_punctuation(source, &line);
    for (; line.at < line.end; count++) {
        if (count == 3) return none;
        numbers[count] = source_take_number(&line);
        if (numbers[count] == MISSING) return none;
        if (!skip_punctuation(source, &line) && line.at < line.end) return none;
    }
    return (Header){count, numbers[0], numbers[count > 1], numbers[2]};
}

static bool is_size(int64_t rows, int64_t cols, size_t height, size_t width) {
    return height && rows == (int64_t)height && cols == (int64_t)width;
}

bool header_matches(const Header *header, size_t height, size_t width) {
    if (header->count == 1 && header->rows == 1) return false; /* a lone 1 is a row */
    return is_size(header->rows, header->cols, height, width) ||
           (header->count == 2 && is_size(header->cols, header->rows, height, width));
}

bool header_mismatch(const Source *source, const uint8_t *at, Header header, size_t height,
                     size_t width) {
    const bool huge = header.cols && header.rows > GRID_MAX_CELLS / header.cols;
    return source_fail(
        source, at,
        "the header says %" PRId64 " x %" PRId64 "%s, but what follows is %lu x %lu; "
        "the file may be cut short, or this line may be a damaged row",
        header.rows, header.cols, huge ? " (too large: the limit is 100,000,000 cells)" : "",
        (unsigned long)height, (unsigned long)width);
}

/* Whether a header is made of cells, one of them a digit that the caller named. */
static bool could_be_named_cells(const Dialect *body, Span line) {
    const Source *source = body->rows.source;
    if (!has_lists(source->options) || source->options->format || body->style == CELLS_TOUCH ||
        !shape_fits(body, line))
        return false;
    bool named = false;
    uint32_t before = 0;
    for (Char c; !((c = source_take(source, &line)).kind & IS_END); before = c.kind) {
        if (before & c.kind & IS_DIGIT && body->style != CELLS_VERBATIM) return false;
        named |= c.kind & IS_DIGIT && c.code > '1' && c.kind & (IS_WALL | IS_MARKER);
    }
    return named;
}

/* The first digit that keeps a line of numbers from being a row, or NULL. */
static const uint8_t *odd_digit(const Source *source, Span line) {
    const bool separated = source_holds(source, row_content(source, line), IS_BLANK | IS_SEPARATOR);
    Char before = {NULL, 0, 0};
    for (Char c; !((c = source_take(source, &line)).kind & IS_END); before = c) {
        if (separated && before.kind & c.kind & IS_DIGIT) return before.at;
        const bool cell = c.code == '0' || c.code == '1' || c.kind & (IS_WALL | IS_MARKER);
        if (c.kind & IS_DIGIT && !cell) return c.at;
    }
    return NULL;
}

static bool take_end_lines(Rows *rows, Span lines[2]) {
    for (size_t i = 0; i < 2; i++) {
        if (!rows_next_filled(rows, &lines[i])) return false;
        if (header_parse(rows->source, lines[i]).count != 2) return false;
    }
    return true;
}

static bool confirm(Dialect *dialect, const Header *header, const Span *lines, size_t count) {
    const Source *source = dialect->rows.source;
    if (could_be_named_cells(dialect, lines[0]))
        return source_fail(source, lines[0].at,
                           "this line could be a header or a row; if it is a header, delete it");
    dialect->odd_gap = NULL;
    dialect->k = header->k;
    dialect->header_lines = count;
    memcpy(dialect->header, lines, count * sizeof *lines);
    return context_ok(source->context);
}

bool header_measure(Rows rows, bool indexed, Dialect *dialect) {
    const Source *source = rows.source;
    Rows rest = rows;
    Span lines[MOST_HEADER_LINES];
    Header header = {0};
    if (!indexed && rows_next_filled(&rest, &lines[0])) header = header_parse(source, lines[0]);
    if (header.count) {
        Rows after_ends = rest;
        const bool has_ends = header.count > 1 && take_end_lines(&after_ends, lines + 1);
        const Dialect shorter = has_ends ? shape_measure(after_ends, false) : (Dialect){0};
        *dialect = shorter;
        if (is_size(header.rows, header.cols, shorter.height, shorter.width))
            return confirm(dialect, &header, lines, MOST_HEADER_LINES);
        *dialect = shape_measure(rest, false);
        if (header_matches(&header, dialect->height, dialect->width))
            return confirm(dialect, &header, lines, 1);
        const uint8_t *odd = odd_digit(source, lines[0]);
        const bool no_size = header.count > 1 && (!header.rows || !header.cols);
        if (odd && !(no_size && shape_fits(dialect, lines[0]))) {
            if (has_ends && (int64_t)shorter.width == header.cols && header.cols != 2)
                *dialect = shorter;
            return header_mismatch(source, odd, header, dialect->height, dialect->width);
        }
    }
    *dialect = shape_measure(rows, indexed);
    return context_ok(source->context);
}

static bool read_end(const Source *source, Span line, const char *name, const Grid *grid,
                     Cell *end) {
    const Header pair = header_parse(source, line);
    if (!grid_holds(grid, pair.rows - 1, pair.cols - 1)) {
        return source_fail(source, line.at,
                           "the %s lies outside the grid of %d x %d; rows and columns count from 1",
                           name, grid->rows, grid->cols);
    }
    *end = (Cell){(int32_t)pair.rows - 1, (int32_t)pair.cols - 1};
    return true;
}

bool header_apply(const Dialect *dialect, Puzzle *puzzle) {
    const Source *source = dialect->rows.source;
    const Span *lines = dialect->header + 1;
    puzzle->rules.k = dialect->k;
    if (dialect->header_lines < MOST_HEADER_LINES) return true;
    if (puzzle_has_any_end(puzzle)) {
        return source_fail(source, lines[0].at,
                           "both the header and markers give the start and goal; keep one of them");
    }
    puzzle->goal_count = 1;
    return read_end(source, lines[0], "start", &puzzle->grid, &puzzle->start) &&
           read_end(source, lines[1], "goal", &puzzle->grid, &puzzle->goal);
}
