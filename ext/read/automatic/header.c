#include "read/automatic/header.h"

#include "read/automatic/advice.h"
#include "read/automatic/split.h"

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

/* A line as wide as the rows may also be a row of other values than 0 and 1. */
static bool refuse_header(Span line, const uint8_t *at, Header header, const Body *body) {
    const Source *source = body->rows.source;
    const Layout layout = body_layout(body, NULL);
    if (body->style == CELLS_SEPARATED && !layout.separated) {
        if (header.rows == (int64_t)body->height)
            advise_format(source, layout, "; if spaces are cells, use ");
    } else if (body->height && body_fits(body, line)) {
        Layout with_line = body_layout(body, line.at);
        with_line.separated |= header.count > 1;
        advise_format(source, with_line, "; if it is a row of other values, use ");
    }
    return header_mismatch(source, at, header, body->height, body->width);
}

/* Whether a header is made of cells, one of them a digit that the caller named. */
static bool could_be_named_cells(const Body *body, Span line) {
    const Source *source = body->rows.source;
    if (!source->alphabet.own_cells || body->style == CELLS_TOUCH || !body_fits(body, line))
        return false;
    bool named = false;
    uint32_t before = 0;
    for (Char c; !((c = source_take(source, &line)).kind & IS_END); before = c.kind) {
        if (before & c.kind & IS_DIGIT && body->style != CELLS_TOUCH_WITH_SPACES) return false;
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

static bool confirm(HeadedBody *headed, const Header *header, Span line) {
    const Source *source = headed->body.rows.source;
    if (could_be_named_cells(&headed->body, line)) {
        advise_format(source, body_layout(&headed->body, line.at), ", and if it is a row, use ");
        return source_fail(source, line.at,
                           "this line could be a header or a row; if it is a header, delete it");
    }
    if (headed->body.style == CELLS_SEPARATED && !headed->body.under_ends &&
        body_fits(&headed->body, line))
        headed->body.row_above = line.at;
    headed->body.odd_gap = NULL;
    headed->k = header->k;
    headed->has_header = true;
    return context_ok(source->context);
}

bool headed_measure(Rows rows, bool indexed, HeadedBody *headed) {
    const Source *source = rows.source;
    *headed = (HeadedBody){.k = MISSING};
    Rows rest = rows;
    Span line;
    Header header = {0};
    if (!indexed && rows_next_filled(&rest, &line)) header = header_parse(source, line);
    if (header.count) {
        Rows after_ends = rest;
        Span ends[2];
        const bool has_ends = header.count > 1 && take_end_lines(&after_ends, ends);
        const Body shorter = has_ends ? body_measure(after_ends, false) : (Body){0};
        if (is_size(header.rows, header.cols, shorter.height, shorter.width)) {
            *headed = (HeadedBody){shorter, MISSING, .end_lines = {ends[0], ends[1]}};
            headed->body.under_ends = true;
            return confirm(headed, &header, line);
        }
        headed->body = body_measure(rest, false);
        if (header_matches(&header, headed->body.height, headed->body.width)) {
            return confirm(headed, &header, line);
        }
        const uint8_t *odd = odd_digit(source, line);
        const bool no_size = header.count > 1 && (!header.rows || !header.cols);
        if (odd && !(no_size && body_fits(&headed->body, line))) {
            const bool ends_fit =
                has_ends && (int64_t)shorter.width == header.cols && header.cols != 2;
            return refuse_header(line, odd, header, ends_fit ? &shorter : &headed->body);
        }
    }
    headed->body = body_measure(rows, indexed);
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

bool header_read_ends(const Source *source, const Span *lines, Puzzle *puzzle) {
    if (puzzle_has_any_end(puzzle)) {
        return source_fail(source, lines[0].at,
                           "both the header and markers give the start and goal; keep one of them");
    }
    puzzle->goal_count = 1;
    return read_end(source, lines[0], "start", &puzzle->grid, &puzzle->start) &&
           read_end(source, lines[1], "goal", &puzzle->grid, &puzzle->goal);
}

bool headed_build(const HeadedBody *headed, Puzzle *puzzle) {
    if (!body_build(&headed->body, puzzle)) return false;
    puzzle->rules.k = headed->k;
    return !headed->end_lines[0].at ||
           header_read_ends(headed->body.rows.source, headed->end_lines, puzzle);
}
