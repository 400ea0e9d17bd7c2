#include "read/declared/lines.h"

#include <inttypes.h>

Lines lines_open(const Source *source, const Legend *legend) {
    Span after_first = source->text;
    const Span first = take_line(source->context, &after_first);
    const bool one_line = source_skip(source, &after_first, IS_NEWLINE).kind & IS_END;
    const bool at_slashes =
        one_line && !legend->lists.hold_slash && legend->lists.style != LEGEND_MAP;
    Lines lines = {source, at_slashes ? first : source->text, at_slashes, legend->options->skip};
    Span skipped;
    for (int64_t i = 0; i < legend->options->skip && lines_next(&lines, &skipped); i++) {
    }
    return lines;
}

bool lines_next(Lines *lines, Span *line) {
    if (lines->rest.at == lines->rest.end) return false;
    if (!lines->at_slashes) {
        *line = take_line(lines->source->context, &lines->rest);
    } else {
        *line = (Span){lines->rest.at, find_either(lines->source->context, lines->rest, '/', '/')};
        lines->rest.at = line->end + (line->end < lines->rest.end);
    }
    return context_ok(lines->source->context);
}

/* An empty line after the first row is more likely double spacing than the end of the grid. */
bool lines_refuse_empty(const Lines *lines, const uint8_t *at, size_t rows_before) {
    Remedy remedy = {rows_before ? ", or, if the grid ends there, use " : "; leave it out with ",
                     .action = ACTION_SET_OPTIONS};
    remedy_set_number(&remedy, rows_before ? "rows" : "skip",
                      rows_before ? rows_before : (uint64_t)lines->skipped + 1);
    if (rows_before != 1) context_advise(lines->source->context, &remedy);
    return source_fail(lines->source, at,
                       rows_before ? "an empty line stands among the rows; delete it"
                                   : "this line is empty");
}

bool lines_check_rows(Context *context, const ReadOptions *options, size_t rows) {
    return (int64_t)rows >= options->rows ||
           context_fail(context,
                        "rows is %" PRId64 ", but there are only %lu; the text may be cut short",
                        options->rows, (unsigned long)rows);
}
