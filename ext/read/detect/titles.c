#include "read/detect/titles.h"

#include "read/detect/header.h"
#include "read/detect/shape.h"

bool reads_as_prose(const Source *source, Span line) {
    if (!holds_word(source, line)) return false;
    size_t usual = 0;
    size_t all = 0;
    for (Char c; !((c = source_take(source, &line)).kind & IS_END);) {
        usual += (c.kind & IS_USUAL) != 0;
        all += !(c.kind & (IS_BLANK | IS_SEPARATOR));
    }
    return 2 * usual < all;
}

/* What programs write in place of a cell. A row of these is damaged, not a row of names. */
static bool is_value_word(Span field) {
    static const char *const words[] = {"NaN",  "nan",  "NA",   "None",  "null",  "NULL",
                                        "true", "True", "TRUE", "false", "False", "FALSE"};
    for (size_t i = 0; i < COUNT(words); i++) {
        if (span_equals(field, words[i])) return true;
    }
    return false;
}

static bool is_column_names(const Source *source, Span line) {
    Fields fields = fields_of(source, source_trim(source, line));
    size_t count = 0;
    bool longer = false;
    bool repeats = false;
    Span before = {line.at, line.at};
    for (Span field; fields_next(&fields, &field); count++) {
        const Char first = source_peek(source, field);
        if (first.kind & (IS_END | IS_BLANK)) continue;
        if (!(first.kind & IS_LETTER) || is_value_word(field)) return false;
        longer |= source_count(source, field) > 1;
        repeats |= spans_equal(field, before);
        before = field;
        if (source_skip(source, &field, IS_MARKER | IS_WALL).kind & IS_END) return false;
    }
    /* Single letters are cells if they repeat, and under a list of walls. */
    return count > 1 && (longer || !(repeats || source->alphabet.own_walls));
}

/* pandas' ",0,1,2", over rows that have one field more for their index. */
static bool is_index_header(Span line, Rows below) {
    const Source *source = below.source;
    const Char first = source_take(source, &line);
    if (!(first.kind & IS_SEPARATOR) && first.code != '\t') {
        if (!(first.kind & IS_QUOTE) || source_take(source, &line).code != first.code) return false;
        source_take(source, &line);
    }
    Fields fields = fields_of(source, row_content(source, line));
    int64_t count = 0;
    for (Span field; fields_next(&fields, &field); count++) {
        if (source_take_number(&field) != count || field.at < field.end) return false;
    }
    Span row;
    return rows_next_filled(&below, &row) &&
           (int64_t)fields_count(fields_of(source, row_content(source, row))) == count + 1;
}

static bool could_be_markers_or_names(const Source *source, Span line) {
    Fields fields = fields_of(source, row_content(source, line));
    Span a;
    Span b;
    return !source->alphabet.own_walls && fields_next(&fields, &a) && fields_next(&fields, &b) &&
           fields.done && (field_cell(source, a).code | 0x20) == 'a' &&
           (field_cell(source, b).code | 0x20) == 'b';
}

/* Under names, a row's trailing separator may be the start of a column that lost its cells. */
static bool check_last_column(Span names, Rows below) {
    const Source *source = below.source;
    Span row;
    if (!rows_next_filled(&below, &row) || is_column_names(source, row)) return true;
    const Span content = row_content(source, row);
    const Fields cells = fields_of(source, content);
    const bool trailing = cells.separator && content.end != source_trim(source, row).end;
    if (!trailing || row_content(source, names).end != source_trim(source, names).end) return true;
    if (fields_count(fields_of(source, source_trim(source, names))) != fields_count(cells) + 1)
        return true;
    return source_fail(source, row.end,
                       "the last column has a name but no cell; fill it in, or delete the name");
}

/* How far a line looks like a row with hard walls. */
typedef enum { NO_HARD_ROW, DAMAGED_HARD_ROW, HARD_ROW } HardRow;

static HardRow weigh_hard_walls(const Source *source, Span line) {
    size_t hard = 0;
    size_t usual = 0;
    size_t markers = 0;
    size_t all = 0;
    for (Char c; !((c = source_take(source, &line)).kind & IS_END);) {
        hard += (c.kind & IS_HARD) != 0;
        usual += (c.kind & (IS_HARD | IS_USUAL)) != 0;
        markers += (c.kind & IS_MARKER) != 0;
        all += !(c.kind & (IS_BLANK | IS_SEPARATOR | IS_QUOTE));
    }
    if (!hard) return NO_HARD_ROW;
    return usual + markers == all ? HARD_ROW : 2 * usual > all ? DAMAGED_HARD_ROW : NO_HARD_ROW;
}

/* Moves `rows` on to the first line before `end` that was taken for a title but may be a row: one
 * as wide as the body, or, above a body with hard walls, one that is mostly cells. */
static bool find_possible_row(Rows *rows, const uint8_t *end, const Dialect *body) {
    const Source *source = rows->source;
    int body_has_hard = MISSING; /* looked up only if it matters, since that reads all the text */
    Span line;
    for (Rows next = *rows; next.rest.at < end && rows_next_filled(&next, &line); *rows = next) {
        const HardRow hard = weigh_hard_walls(source, line);
        const bool prose = !is_column_names(source, line) && reads_as_prose(source, line);
        if ((prose || hard == HARD_ROW) && shape_fits(body, line)) return true;
        if (hard == NO_HARD_ROW) continue;
        if (body_has_hard == MISSING)
            body_has_hard = source_holds(source, body->rows.rest, IS_HARD);
        if (body_has_hard) return true;
    }
    return false;
}

bool titles_skip(Rows rows, Dialect *dialect) {
    const Source *source = rows.source;
    Rows rest = rows;
    bool indexed = false;
    Span line;
    for (Rows next = rest; !indexed && rows_next_filled(&next, &line); rest = next) {
        Rows below = next;
        Span other;
        if (!rows_next_filled(&below, &other)) break;
        if (could_be_markers_or_names(source, line)) {
            return source_fail(source, line.at,
                               "A and B could be markers or column names; write the markers as S "
                               "and E, or delete the line");
        }
        indexed = is_index_header(line, next);
        const bool names = !indexed && is_column_names(source, line);
        if (names && !check_last_column(line, next)) return false;
        if (!indexed && !names && !reads_as_prose(source, line)) break;
    }
    if (!header_measure(rest, indexed, dialect)) return false;
    Rows titles = rows;
    if (find_possible_row(&rows, rest.rest.at, dialect)) {
        rest = rows;
        if (!header_measure(rest, false, dialect)) return false;
    }
    titles.rest.end = rest.rest.at;
    dialect->titles = titles;
    return true;
}
