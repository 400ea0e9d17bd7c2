#include "read/scan.h"

#include "read/pieces.h"
#include "read/split.h"

typedef struct {
    const Source *source;
    const Dialect *dialect;
    Legend *legend;
    Pieces pieces;
    uint32_t separator; /* under which the pieces were learnt */
    Builder builder;
} Scanner;

/* With `rows`, whatever follows the last cell of a flat sequence is left unread. */
static bool has_all_cells(const Scanner *scanner) {
    return scanner->dialect->flat && scanner->source->options->rows &&
           !builder_room(&scanner->builder);
}

static void forget_pieces(Scanner *scanner, uint32_t separator) {
    const char own[2] = {(char)separator};
    scanner->separator = separator;
    pieces_reset(&scanner->pieces, scanner->source,
                 !has_fields(scanner->dialect) ? NULL
                 : separator == ANY_SEPARATOR  ? ",;"
                                               : own);
}

static bool check_character(const Scanner *scanner, Char c) {
    const bool usual = scanner->legend->style == LEGEND_USUAL;
    const bool spaces = scanner->dialect->style != CELLS_TOUCH && c.code == ' ';
    if (usual && c.kind & (IS_BLANK | IS_SEPARATOR) && !spaces)
        return source_fail(scanner->source, c.at, "%s is not a cell; separate all cells or none",
                           char_name(c.code).text);
    const bool listed = usual ? c.kind & (IS_WALL | IS_MARKER) : c.code == '\t';
    return !is_unseen(c.code) || listed || source_refuse_unseen(scanner->source, c);
}

static bool scan_characters(Scanner *scanner, Span row) {
    Builder *builder = &scanner->builder;
    for (;;) {
        builder_add_known(builder, &row);
        if (row.at < row.end) pieces_add_known(&scanner->pieces, scanner->legend, builder, &row);
        const Char c = source_take(scanner->source, &row);
        if (c.kind & IS_END || has_all_cells(scanner)) return context_ok(scanner->source->context);
        if (!check_character(scanner, c)) return false;
        const Span text = {c.at, row.at};
        const Meaning meaning = legend_add(scanner->legend, builder, text, c.code);
        span_take(&row, EMOJI_SELECTOR);
        if (!context_ok(scanner->source->context)) return false;
        if (meaning.kind == CELL_KINDS || *c.at == '\\') continue;
        if (*c.at < 128) builder_learn(builder, *c.at, meaning);
        /* Text of ASCII alone needs no table of pieces. */
        if (*c.at >= 128 || scanner->pieces.slots)
            pieces_learn(&scanner->pieces, (Span){c.at, row.at}, text, meaning);
    }
}

/* Without a declared format, a field must be one character. */
static Meaning add_field(Scanner *scanner, Span field) {
    const Source *source = scanner->source;
    const bool usual = scanner->legend->style == LEGEND_USUAL;
    const Char cell = usual ? field_cell(source, field) : (Char){field.at, 0, 0};
    if (field.at == field.end) {
        source_fail(source, field.at, "a %s is empty; fill it in", usual ? "cell" : "field");
    } else if (span_equals(field, "...")) {
        source_fail(source, field.at, ABRIDGED_ADVICE);
    } else if (cell.kind & IS_END) {
        source_fail(source, field.at,
                    "the field '%s' is not one cell; write one character for each, with the same "
                    "separator between all of them",
                    excerpt_of(field).text);
    } else if (!usual || check_character(scanner, cell)) {
        return legend_add(scanner->legend, &scanner->builder, field, cell.code);
    }
    return (Meaning){CELL_KINDS, 0, 0};
}

static bool skip_index(const Scanner *scanner, Fields *fields) {
    const int32_t row = builder_place(&scanner->builder).row;
    Span index = fields->rest;
    fields_next(fields, &index);
    const uint8_t *at = index.at;
    return (source_take_number(&index) == row && !span_size(index)) ||
           source_fail(scanner->source, at,
                       "the index column should hold %d here; a row may be missing", row);
}

static bool scan_fields(Scanner *scanner, Span row) {
    const Source *source = scanner->source;
    Fields fields = dialect_fields(scanner->dialect, row);
    if (fields.separator != scanner->separator) forget_pieces(scanner, fields.separator);
    if (scanner->dialect->indexed && !skip_index(scanner, &fields)) return false;
    for (Span field; !fields.done && context_ok(source->context);) {
        const uint8_t *last =
            pieces_add_known(&scanner->pieces, scanner->legend, &scanner->builder, &fields.rest);
        if ((last && !span_size(fields.rest)) || has_all_cells(scanner)) break;
        /* The mask knows no blank beyond ASCII, so such a one may still belong to the last gap. */
        if (last && (*fields.rest.at >= 128 || *fields.rest.at == '\\')) {
            fields.rest.at = last;
            fields_next(&fields, &field);
        }
        const uint8_t *const start = fields.rest.at;
        if (!fields_next(&fields, &field)) break;
        const Meaning meaning = add_field(scanner, field);
        /* A quote that is a cell here may open a longer field elsewhere. */
        if (context_ok(source->context) && *field.at != ' ' && !is_one_of(*field.at, "\"'"))
            pieces_learn(&scanner->pieces, (Span){start, fields.rest.at}, field, meaning);
    }
    return context_ok(source->context);
}

static bool scan_row(Scanner *scanner, Span row) {
    const Dialect *dialect = scanner->dialect;
    const Source *source = scanner->source;
    Builder *builder = &scanner->builder;
    if (!(has_fields(dialect)
              ? scan_fields(scanner, row)
              : scan_characters(scanner,
                                dialect->style == CELLS_TOUCH ? row_content(source, row) : row)))
        return false;
    while (source->options->pad && builder_room(builder) && context_ok(source->context))
        legend_add(scanner->legend, builder, (Span){row.end, row.end}, ' ');
    if (dialect->flat) return true;
    /* doubts.c asks which values stand below the first row, so the legend must see each again. */
    if (builder->stop == builder->width && source->alphabet.own_walls) {
        builder->known = (ByteSet){{{0}}};
        forget_pieces(scanner, scanner->separator);
    }
    return builder_end_row(builder, row.at);
}

/* A flat sequence was built as one long row, in a grid with rows to spare. */
static bool cut_at_width(const Builder *builder) {
    Context *context = builder->source->context;
    const size_t rows = builder->next / builder->width;
    if (!puzzle_check_size(context, (int64_t)rows, (int64_t)builder->width)) return false;
    builder->puzzle->grid.rows = (int32_t)rows;
    return builder->next % builder->width == 0 ||
           context_fail(
               context,
               "%lu cells do not fill rows of %lu; correct cols, or the text may be cut short",
               (unsigned long)builder->next, (unsigned long)builder->width);
}

static bool scan_rows(Scanner *scanner) {
    const Dialect *dialect = scanner->dialect;
    const Source *source = scanner->source;
    Rows rows = dialect->rows;
    size_t count = 0;
    for (Span row; count < dialect->height && !has_all_cells(scanner) && rows_next(&rows, &row);) {
        if (row.at == dialect->odd_gap)
            return source_fail(source, row.at,
                               "an empty line between rows could part two grids; delete it%s",
                               source->options->format ? "" : ", or give the size in a header");
        if (!rows.literal && !dialect_has_row(dialect, row)) continue;
        if (!scan_row(scanner, row)) return false;
        count++;
    }
    return context_ok(source->context) && (!dialect->flat || cut_at_width(&scanner->builder));
}

bool scan_cells(const Dialect *dialect, Legend *legend, Puzzle *puzzle) {
    const Source *source = legend->source;
    const ReadOptions *options = source->options;
    Scanner scanner;
    scanner.source = source;
    scanner.dialect = dialect;
    scanner.legend = legend;
    scanner.pieces.slots = NULL;
    forget_pieces(&scanner, dialect->separator);
    size_t rows = dialect->height;
    if (dialect->flat && rows)
        rows = options->rows ? (size_t)options->rows : GRID_MAX_CELLS / dialect->width;
    if (builder_open(&scanner.builder, source, rows, dialect->width,
                     options->pad ? SIZE_MAX : span_size(source->text), puzzle)) {
        if (dialect->flat) scanner.builder.stop = grid_cells(&puzzle->grid);
        scan_rows(&scanner);
    }
    context_release(source->context, scanner.pieces.slots);
    return context_ok(source->context) && source_check_rows(source, (size_t)puzzle->grid.rows);
}
