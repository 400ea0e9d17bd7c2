#include "read/declared/lines.h"

#include <inttypes.h>

Lines lines_open(const Source *source, const Legend *legend) {
    Span after_first = source->text;
    const Span first = source_line(source, &after_first);
    const bool one_line = source_skip(source, &after_first, IS_NEWLINE).kind & IS_END;
    const bool at_slashes =
        one_line && !legend->lists.hold_slash && legend->lists.style != LEGEND_MAP;
    Lines lines = {source, at_slashes ? first : source->text, at_slashes};
    Span skipped;
    for (int64_t i = 0; i < legend->options->skip && lines_next(&lines, &skipped); i++) {
    }
    return lines;
}

bool lines_next(Lines *lines, Span *line) {
    if (lines->rest.at == lines->rest.end) return false;
    if (!lines->at_slashes) {
        *line = source_line(lines->source, &lines->rest);
    } else {
        *line = (Span){lines->rest.at, source_find(lines->source, lines->rest, '/', '/')};
        lines->rest.at = line->end + (line->end < lines->rest.end);
    }
    return context_ok(lines->source->context);
}

bool lines_refuse_empty(const Source *source, const uint8_t *at, size_t rows_before) {
    if (!rows_before)
        return source_fail(source, at, "this line is empty; leave it out with the option skip");
    return source_fail(source, at,
                       "an empty line stands among the rows; delete it, or read only those above "
                       "it with 'rows', %lu",
                       (unsigned long)rows_before);
}

bool lines_check_rows(Context *context, const ReadOptions *options, size_t rows) {
    return (int64_t)rows >= options->rows ||
           context_fail(context,
                        "rows is %" PRId64 ", but there are only %lu; the text may be cut short",
                        options->rows, (unsigned long)rows);
}
