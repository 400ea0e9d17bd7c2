#include "read/automatic/number_lines.h"

#include <stdio.h>

enum { MOST_NUMBER_LINES = 8, LONGEST_NUMBER_LINE = 80 };

typedef struct {
    size_t count;
    size_t first, last; /* the numbers of those lines */
    size_t numbers;
    int64_t size[2]; /* the first two numbers on them, or MISSING */
} NumberLines;

/* Returns false if the line holds anything but numbers. */
static bool add_number_line(const Source *source, Span line, NumberLines *lines) {
    if (span_size(line) > LONGEST_NUMBER_LINE || lines->count == MOST_NUMBER_LINES) return false;
    lines->last = source_position(source, line.at).line;
    if (!lines->count++) lines->first = lines->last;
    while (!(source_skip(source, &line, IS_BLANK | IS_SEPARATOR).kind & IS_END)) {
        const int64_t number = source_take_number(&line);
        if (number == MISSING) return false;
        if (lines->numbers < COUNT(lines->size)) lines->size[lines->numbers] = number;
        lines->numbers++;
    }
    return true;
}

/* Cuts the body off after its last row that is as wide as the first. Returns false unless only
 * lines of numbers follow that. */
static bool cut_numbers_below(Body *body, NumberLines *below) {
    Rows rows = body->rows;
    body->height = 0;
    for (Span line; rows_next_filled(&rows, &line);) {
        if (!below->count && body_fits(body, line)) {
            body->height++;
        } else if (!add_number_line(rows.source, line, below)) {
            return false;
        }
    }
    return body->height;
}

static bool gives_size(const NumberLines *lines, const Body *body) {
    const int64_t height = (int64_t)body->height;
    const int64_t width = (int64_t)body->width;
    const int64_t *size = lines->size;
    return (size[0] == height && (size[1] == width || width == height)) ||
           (size[0] == width && size[1] == height);
}

typedef struct {
    char text[64];
} LineRange;

static LineRange line_range(const NumberLines *lines, const char *before) {
    LineRange range = {""};
    if (lines->count)
        (void)snprintf(range.text, sizeof range.text, lines->count > 1 ? "%s%lu to %lu" : "%s%lu",
                       before, (unsigned long)lines->first, (unsigned long)lines->last);
    return range;
}

static bool refuse_number_lines(const Body *body, const NumberLines *above,
                                const NumberLines *below) {
    const Source *source = body->rows.source;
    advise_rows_alone(source, body_layout(body, NULL),
                      gives_size(above, body) ? ", or leave them out with "
                                              : ", or if no row is missing, leave them out with ",
                      below->count);
    return context_fail(
        source->context,
        "the lines %s%s hold numbers that are no known header for the %lu x %lu rows; "
        "write one line 'N M' above the rows, and mark the ends as S and E",
        line_range(above, "").text, line_range(below, above->count ? " and " : "").text,
        (unsigned long)body->height, (unsigned long)body->width);
}

/* Whether no such line can be a damaged row, and none gives the size of more rows than there are.
 */
static bool stand_apart(const Body *body, const NumberLines *above, const NumberLines *below) {
    const bool cut_short =
        above->size[0] > (int64_t)body->height && above->size[1] == (int64_t)body->width;
    return !cut_short && body->style == CELLS_TOUCH &&
           above->numbers + below->numbers > above->count + below->count;
}

/* It tries each count of lines above the rows, and prefers one with which they give the size. */
static bool check_number_lines(Rows rows) {
    const NumberLines none = {.size = {MISSING, MISSING}};
    struct {
        Body body;
        NumberLines above, below;
    } next = {.above = none}, found = {.body.height = 0};
    Span line = {NULL, NULL};
    do {
        next.body = body_measure(rows, false);
        next.below = none;
        if (!next.body.height || !cut_numbers_below(&next.body, &next.below) ||
            next.above.count + next.below.count < 2)
            continue;
        const bool sized = gives_size(&next.above, &next.body);
        if (sized || (!found.body.height && stand_apart(&next.body, &next.above, &next.below) &&
                      !(line.at && body_fits(&next.body, line))))
            found = next;
        if (sized) break;
    } while (rows_next_filled(&rows, &line) && add_number_line(rows.source, line, &next.above));
    return !found.body.height || refuse_number_lines(&found.body, &found.above, &found.below);
}

void number_lines_explain(Rows rows) {
    Context *context = rows.source->context;
    if (context->status != STATUS_BAD_INPUT || rows.source->needs_format) return;
    const Context refusal = *context;
    context_begin(context, context->host);
    if (check_number_lines(rows) && context_ok(context)) *context = refusal;
}
