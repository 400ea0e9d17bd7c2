#include "read/detect/declared.h"

#include "read/detect/brackets.h"
#include "read/split.h"

Rows declared_lines(const Source *source, const Lists *lists) {
    Span after_first = source->text;
    const Span first = take_line(source->context, &after_first);
    const bool one_line = source_skip(source, &after_first, IS_NEWLINE).kind & IS_END;
    Rows lines =
        one_line && !lists->hold_slash ? rows_at_mark(source, first, '/') : rows_by_line(source);
    lines.literal = true;
    Span skipped;
    for (int64_t i = 0; i < source->options->skip && rows_next(&lines, &skipped); i++) {
    }
    return lines;
}

/* A line of blanks is a row of characters if it is as wide as one. Lines of separators alone are
 * what a spreadsheet leaves under its rows. */
static bool is_filled(const Dialect *dialect, Span line) {
    const Source *source = dialect->rows.source;
    if (!has_fields(dialect))
        return !(source_skip(source, &(Span){line.at, line.end}, IS_BLANK).kind & IS_END) ||
               (span_size(line) && source_count(source, line) == dialect->width);
    Char c;
    while ((c = source_take(source, &line)).kind & IS_SPACE || is_one_of(c.code, ",;")) {
    }
    return !(c.kind & IS_END);
}

/* Counts up to the last line that is filled, and notes the first empty one above it. */
static void count_lines(Dialect *dialect) {
    const Source *source = dialect->rows.source;
    const size_t most = dialect->flat ? 0 : (size_t)source->options->rows;
    Rows lines = dialect->rows;
    const uint8_t *empty = NULL;
    Span line;
    for (size_t count = 1; (!most || count <= most) && rows_next(&lines, &line); count++) {
        if (is_filled(dialect, line)) {
            dialect->height = count;
            dialect->odd_gap = empty;
            if (source->options->pad)
                dialect->width = max_size(dialect->width, source_count(source, line));
        } else if (!empty && (has_fields(dialect) || !span_size(line))) {
            empty = line.at;
        }
    }
}

static bool check_first_line(const Dialect *dialect) {
    return dialect->odd_gap != dialect->rows.rest.at ||
           source_fail(dialect->rows.source, dialect->odd_gap, "this line is empty; delete it");
}

bool declare_chars(Rows lines, Dialect *dialect) {
    const size_t cols = (size_t)lines.source->options->cols;
    *dialect = (Dialect){lines, CELLS_VERBATIM, .width = cols, .flat = cols, .k = MISSING};
    Span line;
    if (!cols && rows_next(&lines, &line)) dialect->width = source_count(lines.source, line);
    count_lines(dialect);
    return check_first_line(dialect);
}

/* Where a spreadsheet writes 0,5 for a half, it parts the fields by semicolons or tabs. A line of
 * such numbers would read as twice as many whole ones. */
static bool has_decimal_commas(const Source *source, Span line) {
    bool parted = false;
    bool any_comma = false;
    size_t commas = 0;
    Char before = {NULL, 0, 0};
    for (Char c; !((c = source_take(source, &line)).kind & IS_END); before = c) {
        const bool comma = c.code == ',';
        if (comma && (++commas > 1 || !(before.kind & source_peek(source, line).kind & IS_DIGIT)))
            return false;
        any_comma |= comma;
        if (c.code != ';' && c.code != '\t') continue;
        parted |= line.at < line.end;
        commas = 0;
    }
    return parted && any_comma;
}

static bool check_commas(const Dialect *dialect) {
    Rows lines = dialect->rows;
    const Source *source = lines.source;
    if (find_either(source->context, lines.rest, ';', '\t') == lines.rest.end ||
        find_either(source->context, lines.rest, ',', ',') == lines.rest.end)
        return true;
    Span line;
    for (size_t row = 0; row < dialect->height && rows_next(&lines, &line); row++) {
        if (has_decimal_commas(source, line))
            return source_fail(source, line.at,
                               "the commas could part fields or stand for decimal points; write "
                               "points, or use one kind of separator");
    }
    return true;
}

bool declare_fields(Rows lines, Dialect *dialect, bool *ambiguous) {
    const Source *source = lines.source;
    const size_t cols = (size_t)source->options->cols;
    *dialect =
        (Dialect){lines,        CELLS_ANY_SEPARATOR, .width = cols, .separator = ANY_SEPARATOR,
                  .flat = cols, .k = MISSING};
    const Char first = source_skip(source, &lines.rest, IS_SPACE);
    if (first.kind & IS_OPENER) {
        dialect->rows.rest = lines.rest;
        if (!brackets_declare(dialect)) return false;
        *ambiguous = dialect->flat && !cols;
    } else {
        count_lines(dialect);
        *ambiguous = !cols && !check_commas(dialect);
        check_first_line(dialect);
    }
    if (dialect->flat && !cols) {
        context_advise(source->context, &(Remedy){"; give the width with ", ACTION_SET_OPTIONS,
                                                  .settings = {{.name = "cols"}}});
        return source_fail(source, first.at, "one flat list does not say where its rows end");
    }
    Span row;
    lines = dialect->rows;
    if (dialect->flat || !rows_next(&lines, &row)) return context_ok(source->context);
    dialect->width = fields_count(dialect_fields(dialect, row));
    if (cols && dialect->width != cols)
        return source_fail(source, first.at,
                           "cols is %lu, but the first list has %lu fields; leave cols out",
                           (unsigned long)cols, (unsigned long)dialect->width);
    /* Bars part cells too, but only detection knows that. */
    const bool barred =
        dialect->width == 1 && span_size(row) > 2 && memchr(row.at, '|', span_size(row));
    return barred
               ? source_fail(source, row.at,
                             "bars stand in the one field of this row; part the fields by commas")
               : context_ok(source->context);
}
