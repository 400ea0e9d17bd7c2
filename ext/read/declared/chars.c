/* The format 'chars'. */
#include "read/declared/declared.h"

#include "read/declared/lines.h"

/* At the end of the text, a line of blanks is a row only if it is as wide as one. */
static size_t count_rows(Lines lines, size_t width, int64_t most) {
    const Source *source = lines.source;
    size_t rows = 0;
    Span line;
    for (size_t count = 1; (!most || (int64_t)count <= most) && lines_next(&lines, &line);
         count++) {
        Span rest = line;
        const bool blank = source_skip(source, &rest, IS_BLANK).kind & IS_END;
        if (!blank || (width && source_count(source, line) == width)) rows = count;
    }
    return rows;
}

static bool add_line(Legend *legend, Builder *builder, Span line) {
    const Source *source = builder->source;
    const uint8_t *const first = line.at;
    for (;;) {
        builder_add_known(builder, &line);
        const Char c = source_take(source, &line);
        if (c.kind & IS_END) return builder_end_row(builder, first);
        if (is_unseen(c.code) && c.code != '\t') return source_refuse_unseen(source, c);
        if (!legend_add_code(legend, builder, c.code, c.at, c.code < 128 ? (int)c.code : MISSING))
            return false;
    }
}

bool chars_read(const Source *source, Legend *legend, Puzzle *puzzle) {
    Lines lines = lines_open(source, legend);
    Lines ahead = lines;
    Span line = lines.rest;
    const size_t width = lines_next(&ahead, &line) ? source_count(source, line) : 0;
    const size_t rows = count_rows(lines, width, legend->options->rows);
    if (rows && !width) return lines_refuse_empty(&lines, line.at, 0);
    Builder builder;
    if (!builder_open(&builder, source, rows, width, span_size(source->text), puzzle)) return false;
    builder.can_skip = legend->options->format;
    builder.odd_first_row = lines_next(&ahead, &line) && source_count(source, line) != width;
    while (builder.row < rows && lines_next(&lines, &line)) {
        if (line.at == line.end) return lines_refuse_empty(&lines, line.at, builder.row);
        if (!add_line(legend, &builder, line)) return false;
    }
    return context_ok(source->context) && lines_check_rows(source->context, legend->options, rows);
}
