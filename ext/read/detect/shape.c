#include "read/detect/shape.h"

/* Whether a row shows that spaces are no cells: something else is open or parts cells, or the wall
 * is 1. */
static bool rules_out_spaces(const Source *source, Span row) {
    const bool empty = row_is_empty(source, row);
    const Span content = row_content(source, row);
    for (Char c; !((c = source_take(source, &row)).kind & IS_END);) {
        const bool inside = !empty && c.at >= content.at && c.at < content.end;
        if (c.kind & IS_OPEN || c.code == '1') return true;
        if (inside && (c.kind & (IS_SEPARATOR | IS_QUOTE) || c.code == '\t')) return true;
    }
    return false;
}

static bool holds_space(const Source *source, Span row) {
    while (source_skip_to(source, &row, IS_BLANK).code == '\t') row.at++;
    return row.at < row.end;
}

/* Most grids rule them out in their first row. Rows of the others are passed a block at a time. */
static bool spaces_are_cells(Rows rows) {
    const Source *source = rows.source;
    ByteSet telling = {{{0}}};
    bool spaces = false;
    Span row;
    for (size_t count = 0; rows_next(&rows, &row); count++) {
        for (uint32_t code = 0; count == 1 && code <= UINT8_MAX; code++) {
            if (code < ' ' || code > '~' || code == '1' || code == '\\' ||
                source->alphabet.kinds[code] & (IS_OPEN | IS_SEPARATOR | IS_QUOTE))
                byte_set_add(&telling, (uint8_t)code);
        }
        const bool plain =
            count && byte_set_find(source->context, &telling, row, source->text.end) == row.end;
        if (!plain && rules_out_spaces(source, row)) return false;
        spaces = spaces || holds_space(source, row);
    }
    return spaces;
}

static CellStyle style_of(Rows rows, Span first, bool indexed) {
    const Source *source = rows.source;
    const Span content = row_content(source, first);
    if (source->options->format == DECLARED_CHARS) return CELLS_VERBATIM;
    if (source->options->format == DECLARED_FIELDS)
        return fields_of(source, content).separator == '|' ? CELLS_SEPARATED : CELLS_ANY_SEPARATOR;
    if (!indexed && spaces_are_cells(rows)) return CELLS_VERBATIM;
    /* Alone on a line, "1." is a wall and an open cell. */
    const bool decimal = field_is_decimal(content) && (rows.listed || span_size(content) > 2);
    return indexed || decimal || source_holds(source, content, IS_SPACE | IS_SEPARATOR)
               ? CELLS_SEPARATED
               : CELLS_TOUCH;
}

static size_t row_width(const Dialect *dialect, Span row) {
    const Source *source = dialect->rows.source;
    if (dialect->style == CELLS_VERBATIM) return source_count(source, row);
    if (dialect->style == CELLS_TOUCH) return source_count(source, row_content(source, row));
    return fields_count(fields_of(source, row_content(source, row))) - dialect->indexed;
}

bool shape_fits(const Dialect *dialect, Span line) {
    if (!dialect->separator) return row_width(dialect, line) == dialect->width;
    /* Here blanks part no cells. A spreadsheet pads a title with separators, but not cells. */
    Fields fields = fields_of(dialect->rows.source, source_trim(dialect->rows.source, line));
    if (!fields.separator) return dialect->width == 1;
    size_t count = 0;
    bool has_cells = false;
    for (Span field; fields_next(&fields, &field); count++)
        has_cells |= field_cell(fields.source, field).kind & IS_USUAL;
    return row_width(dialect, line) == dialect->width || (has_cells && count == dialect->width);
}

Dialect shape_measure(Rows rows, bool indexed) {
    const Source *source = rows.source;
    Dialect dialect = {rows, .indexed = indexed, .k = MISSING};
    Span line;
    Rows ahead = rows;
    if (!rows_next_filled(&ahead, &line)) return dialect;
    dialect.rows.listed = ahead.listed;
    dialect.style = style_of(dialect.rows, line, indexed);
    dialect.width = row_width(&dialect, line);
    if (has_fields(&dialect))
        dialect.separator = fields_of(source, row_content(source, line)).separator;

    /* Empty lines are harmless if as many follow each row as follow the first. */
    size_t usual = 0;
    size_t empty = 0;
    const uint8_t *gap = NULL;
    while (rows_next(&rows, &line)) {
        if (!dialect_has_row(&dialect, line)) {
            if (dialect.height && !empty++) gap = line.at;
            dialect.has_empty_lines = true;
            continue;
        }
        if (dialect.height == 1 && !source->options->format) usual = empty;
        if (empty != usual && !dialect.odd_gap) dialect.odd_gap = gap;
        empty = 0;
        dialect.height++;
    }
    return dialect;
}

/* Spaces are cells if other cells touch somewhere, and stand in the first and last columns. */
bool shape_check_spaces(const Dialect *dialect) {
    const Source *source = dialect->rows.source;
    if (dialect->style != CELLS_VERBATIM || dialect->rows.literal || source->options->format)
        return true;
    bool touch = false;
    bool first = false;
    bool last = false;
    const uint8_t *space = NULL;
    Rows rows = dialect->rows;
    for (Span row; !(touch && first && last) && rows_next(&rows, &row);) {
        if (!dialect_has_row(dialect, row)) continue;
        first |= source_peek(source, row).code != ' ';
        bool after_other = false;
        for (Char c; !((c = source_take(source, &row)).kind & IS_END);
             after_other = c.code != ' ') {
            touch |= after_other && c.code != ' ';
            if (c.code == ' ' && !space) space = c.at;
        }
        last |= after_other;
    }
    return !space || (touch && first && last) ||
           source_fail(source, space,
                       "the spaces could be open cells or %s; write open cells as '.'",
                       touch ? "indentation and padding" : "separators");
}
