/* The format 'fields'. It goes over the tokens twice: to measure the grid, and to build it. */
#include "read/declared/declared.h"

#include "read/declared/tokens.h"
#include "read/rooms/bits.h"

#include <inttypes.h>

typedef struct {
    size_t rows, width;
    size_t second_width;
    bool flat; /* the fields are one sequence, which is cut at the width */
} FieldsShape;

/* Several lists in brackets are rows whatever `cols` says, and must agree with it. */
static bool measure_fields(Tokens tokens, const ReadOptions *options, FieldsShape *shape) {
    const Source *source = tokens.lines.source;
    const size_t cols = (size_t)options->cols;
    const uint8_t *const first = tokens.rest.at;
    size_t fields = 0;
    *shape = (FieldsShape){.flat = cols};
    for (Token token; (token = tokens_next(&tokens)).kind != TOKEN_TEXT_END;) {
        fields += token.kind == TOKEN_FIELD;
        if (!tokens.rows) shape->width = fields;
        if (tokens.rows == 1) shape->second_width = fields - shape->width;
        if (tokens.brackets && (tokens.row_depth > 1 || tokens.rows > 1)) shape->flat = false;
        shape->rows = shape->flat ? fields / cols : tokens.rows;
        const bool lone_list =
            tokens.brackets && tokens.row_depth == 1 && tokens.rows == 1 && !cols;
        if (options->rows && (int64_t)shape->rows >= options->rows && !lone_list) break;
    }
    if (!context_ok(source->context)) return false;
    if (options->rows && (int64_t)shape->rows > options->rows) shape->rows = (size_t)options->rows;
    if (shape->flat) shape->width = cols;
    if (!cols && tokens.brackets && tokens.row_depth == 1 && tokens.rows == 1) {
        context_advise(source->context, &(Remedy){"; give the width with ", ACTION_SET_OPTIONS,
                                                  .settings = {{.name = "cols"}}});
        return source_fail(source, first, "one flat list does not say where its rows end");
    }
    if (cols && shape->width != cols) {
        return source_fail(source, first,
                           "cols is %" PRId64 ", but the first list has %lu fields; leave cols out",
                           options->cols, (unsigned long)shape->width);
    }
    return !shape->flat || fields % cols == 0 ||
           context_fail(source->context,
                        "%lu fields do not fill rows of %" PRId64
                        "; correct cols, or the text may be cut short",
                        (unsigned long)fields, options->cols);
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

/* `maze` is NULL unless the fields are rooms. The builder then only counts them. */
static bool add_fields(Tokens tokens, FieldsShape shape, Legend *legend, Builder *builder,
                       Ends *maze) {
    const uint8_t *row_start = NULL;
    for (Token token;
         builder->row < shape.rows && (token = tokens_next(&tokens)).kind != TOKEN_TEXT_END;) {
        if (!builder->col) row_start = token.text.at;
        if (token.kind == TOKEN_FIELD && maze) {
            const Cell room = {(int32_t)builder->row, (int32_t)builder->col};
            if (builder->col++ < shape.width && !builder->doomed &&
                !maze_add_bits(builder->source, &legend->options->bits, maze, room, token.text))
                return false;
        } else if (token.kind == TOKEN_FIELD && !legend_add_field(legend, builder, token.text)) {
            return false;
        }
        const bool row_ends =
            shape.flat ? builder->col == shape.width : token.kind == TOKEN_ROW_END;
        if (row_ends && !builder_end_row(builder, row_start)) return false;
    }
    return context_ok(builder->source->context);
}

bool fields_read(const Source *source, Legend *legend, Puzzle *puzzle) {
    Tokens tokens = tokens_open(source, legend);
    Lines lines = tokens.lines;
    FieldsShape shape;
    if (!measure_fields(tokens, legend->options, &shape)) return false;
    Span line;
    for (size_t row = 0;
         !shape.flat && !tokens.brackets && row < shape.rows && lines_next(&lines, &line); row++) {
        if (!has_decimal_commas(source, line)) continue;
        return source_fail(source, line.at,
                           "the commas could part fields or stand for decimal points; write "
                           "points, or use one kind of separator");
    }
    Builder builder;
    if (!builder_open(&builder, source, shape.rows, shape.width, span_size(source->text), puzzle))
        return false;
    builder.can_skip = true;
    builder.odd_first_row = shape.second_width != shape.width;
    Context *context = source->context;
    if (legend->options->bits.option) {
        Ends maze = {0};
        puzzle_release(context, puzzle);
        if (builder.doomed || maze_open(context, &maze, shape.rows, shape.width, puzzle))
            add_fields(tokens, shape, legend, &builder, &maze);
        ends_close(context, &maze, true);
    } else {
        add_fields(tokens, shape, legend, &builder, NULL);
    }
    return context_ok(context) && lines_check_rows(context, legend->options, shape.rows);
}
