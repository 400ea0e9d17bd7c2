#include "read/automatic/body.h"

#include "read/automatic/cells.h"
#include "read/automatic/split.h"
#include "text/number.h"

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
    ByteKinds harmless;
    bool spaces = false;
    Span row;
    for (size_t count = 0; rows_next(&rows, &row); count++) {
        if (count == 1) {
            harmless = (ByteKinds){0};
            for (uint8_t code = ' '; code < 127; code++) {
                const bool matters =
                    source->alphabet.kinds[code] & (IS_OPEN | IS_SEPARATOR | IS_QUOTE) ||
                    is_one_of(code, "1\\");
                if (!matters) byte_kinds_add(&harmless, code, CELL_OPEN);
            }
        }
        const bool plain =
            count && byte_kinds_hold_all(source->context, &harmless, row, source->text.end);
        if (!plain && rules_out_spaces(source, row)) return false;
        spaces = spaces || holds_space(source, row);
    }
    return spaces;
}

static CellStyle style_of(const Rows *rows, Span first) {
    const Span content = row_content(rows->source, first);
    /* Alone on a line, "1." is a wall and an open cell. */
    const bool decimal = field_is_decimal(content) && (rows->listed || span_size(content) > 2);
    return decimal || source_holds(rows->source, content, IS_SPACE | IS_SEPARATOR) ? CELLS_SEPARATED
                                                                                   : CELLS_TOUCH;
}

static size_t row_width(const Body *body, Span row) {
    const Source *source = body->rows.source;
    if (body->style == CELLS_TOUCH_WITH_SPACES) return source_count(source, row);
    const Span content = row_content(source, row);
    if (body->style == CELLS_TOUCH) return source_count(source, content);
    return fields_count(fields_of(source, content)) - (body->style == CELLS_INDEXED);
}

bool body_fits(const Body *body, Span line) {
    if (!body->separator) return row_width(body, line) == body->width;
    /* Here blanks part no cells. A spreadsheet pads a title with separators, but gives it no cells.
     */
    Fields fields = fields_of(body->rows.source, source_trim(body->rows.source, line));
    if (!fields.separator) return body->width == 1;
    size_t count = 0;
    bool has_cells = false;
    for (Span field; fields_next(&fields, &field); count++)
        has_cells |= field_cell(fields.source, field).kind & IS_USUAL;
    return row_width(body, line) == body->width || (has_cells && count == body->width);
}

static bool is_row(const Body *body, Span line) {
    const Source *source = body->rows.source;
    if (!row_is_empty(source, line)) return true;
    return body->style == CELLS_TOUCH_WITH_SPACES && !source_holds(source, line, IS_SEPARATOR) &&
           source_count(source, line) == body->width;
}

Body body_measure(Rows rows, bool indexed) {
    Body body = {.rows = rows};
    Span line;
    Rows ahead = rows;
    if (!rows_next_filled(&ahead, &line)) return body;
    body.first_row = line.at;
    body.style = indexed                  ? CELLS_INDEXED
                 : spaces_are_cells(rows) ? CELLS_TOUCH_WITH_SPACES
                                          : style_of(&ahead, line);
    body.width = row_width(&body, line);
    if (body.style >= CELLS_SEPARATED)
        body.separator = fields_of(rows.source, row_content(rows.source, line)).separator;

    /* Empty lines are harmless if as many follow each row as follow the first. */
    size_t usual = 0;
    size_t empty = 0;
    const uint8_t *gap = NULL;
    while (rows_next(&rows, &line)) {
        if (!is_row(&body, line)) {
            if (body.height && !empty++) gap = line.at;
            continue;
        }
        if (body.height == 1) usual = empty;
        if (empty != usual && !body.odd_gap) body.odd_gap = gap;
        empty = 0;
        body.height++;
    }
    return body;
}

/* What tells spaces that are cells from separators and from indentation. */
typedef struct {
    bool others_touch, first_col_used, last_col_used;
} SpaceEvidence;

static bool add_touching(Cells *cells, Span row) {
    for (;;) {
        builder_add_known(&cells->builder, &row);
        const Char c = source_take(cells->builder.source, &row);
        if (c.kind & IS_END) return true;
        if (!cells_add(cells, c)) return false;
    }
}

static Char space_as_cell(Char c) {
    if (c.code == ' ' && c.kind & IS_BLANK) c.kind = IS_OPEN;
    return c;
}

static bool add_with_spaces(Cells *cells, Span row, SpaceEvidence *evidence) {
    bool after_other = false;
    for (;;) {
        const uint8_t *const before = row.at;
        if (evidence->others_touch && cells->builder.col) builder_add_known(&cells->builder, &row);
        if (row.at > before) after_other = row.at[-1] != ' ';
        const Char c = source_take(cells->builder.source, &row);
        if (c.kind & IS_END) break;
        const bool other = c.code != ' ';
        evidence->others_touch |= other & after_other;
        evidence->first_col_used |= other & (cells->builder.col == 0);
        after_other = other;
        if (!cells_add(cells, space_as_cell(c))) return false;
    }
    evidence->last_col_used |= after_other;
    return true;
}

static bool skip_index(const Cells *cells, Fields *fields) {
    Span index = fields->rest;
    fields_next(fields, &index);
    const uint8_t *at = index.at;
    if (source_take_number(&index) == (int64_t)cells->builder.row && !span_size(index)) {
        return true;
    }
    return source_fail(cells->builder.source, at,
                       "the index column should hold %lu here; a row may be missing",
                       (unsigned long)cells->builder.row);
}

/* Blanks between runs such as #.# are cells of a drawing, and part no fields. */
static bool looks_drawn(Fields fields) {
    const Source *source = fields.source;
    Number number;
    for (Span field; !fields.separator && !source->in_list && fields_next(&fields, &field);) {
        if (field_cell(source, field).kind & IS_END && !number_parse(field, &number) &&
            !(source_skip(source, &field, IS_LETTER | IS_DIGIT).kind & IS_END))
            return true;
    }
    return false;
}

static bool refuse_field(const Cells *cells, Span row, Span field) {
    const Source *source = cells->builder.source;
    if (span_equals(field, "...")) return source_fail(source, field.at, ABRIDGED_ADVICE);
    Layout layout = cells->layout;
    layout.separated &= !looks_drawn(fields_of(source, row));
    advise_format(source, layout,
                  layout.separated ? ", or, with lists of values such as 1,50..100, use "
                                   : ", or, if spaces are cells, use ");
    return source_fail(
        source, field.at,
        "the field '%s' is not one cell; write one character for each, with the same "
        "separator between all of them",
        excerpt_of(field).text);
}

static bool add_separated(Cells *cells, Span content, bool indexed) {
    const Source *source = cells->builder.source;
    Fields fields = fields_of(source, content);
    if (indexed && !skip_index(cells, &fields)) return false;
    for (Span field;;) {
        Char cell;
        while (fields_next_cell(&fields, &cell)) {
            if (!cells_add(cells, space_as_cell(cell))) return false;
        }
        if (!fields_next(&fields, &field)) return true;
        cell = field_cell(source, field);
        if (field.at == field.end)
            return source_fail(source, field.at, "a cell is empty; fill it in");
        if (cell.kind & IS_END) return refuse_field(cells, content, field);
        if (!cells_add(cells, space_as_cell(cell))) return false;
    }
}

static bool add_row(const Body *body, Cells *cells, Span row, SpaceEvidence *evidence) {
    if (body->style == CELLS_TOUCH_WITH_SPACES) return add_with_spaces(cells, row, evidence);
    const Span content = row_content(cells->builder.source, row);
    if (body->style == CELLS_TOUCH) return add_touching(cells, content);
    return add_separated(cells, content, body->style == CELLS_INDEXED);
}

Layout body_layout(const Body *body, const uint8_t *above) {
    const Source *source = body->rows.source;
    const uint8_t *const first = above             ? above
                                 : body->row_above ? body->row_above
                                                   : body->first_row;
    Layout layout = {first,
                     body->height + (above != NULL),
                     body->style >= CELLS_SEPARATED,
                     body->separator == '|',
                     body->style == CELLS_INDEXED,
                     .under_ends = body->under_ends,
                     .may_be_heading = body->row_above};
    if (!first) return layout;
    Rows rows = body->rows;
    Span row;
    if (layout.separated && rows_next_filled(&rows, &row))
        layout.separated = !looks_drawn(fields_of(source, row_content(source, row)));
    for (Span rest = {first, body->first_row}; !above && rest.at < rest.end; layout.rows++)
        take_line(source->context, &rest);
    const Char lead = source_peek(source, (Span){first, source->text.end});
    layout.padded = lead.kind & IS_BLANK && body->style != CELLS_TOUCH_WITH_SPACES;
    layout.not_by_lines = (body->rows.mark && body->rows.mark != '/') ||
                          (first > source->first && is_one_of(first[-1], "\"'"));
    return layout;
}

bool body_build(const Body *body, Puzzle *puzzle) {
    const Source *source = body->rows.source;
    Cells cells = {.layout = body_layout(body, NULL)};
    if (source->needs_format && body->height) {
        advise_format(source, cells.layout, "");
        return context_fail(source->context, "a format is needed");
    }
    if (!builder_open(&cells.builder, source, body->height, body->width, span_size(source->text),
                      puzzle))
        return false;
    SpaceEvidence evidence = {false, false, false};
    Rows rows = body->rows;
    for (Span row; rows_next(&rows, &row);) {
        if (row.at == body->odd_gap) {
            return source_fail(source, row.at,
                               "an empty line between rows could part two grids; delete it, or "
                               "give the size in a header");
        }
        if (!is_row(body, row)) continue;
        if (!add_row(body, &cells, row, &evidence) || !cells_end_row(&cells, row.at)) return false;
    }
    if (body->style == CELLS_TOUCH_WITH_SPACES && cells.space.at &&
        !(evidence.others_touch && evidence.first_col_used && evidence.last_col_used)) {
        return source_fail(source, cells.space.at,
                           "the spaces could be open cells or %s; write open cells as '.'",
                           evidence.others_touch ? "indentation and padding" : "separators");
    }
    if (source->alphabet.own_walls && !cells.wall && body->lines_skipped > body->height) {
        return source_fail(source, body->first_row,
                           "most lines are prose, and walls matches no cell of the rest; give the "
                           "grid alone, and list its walls");
    }
    return cells_finish(&cells);
}
