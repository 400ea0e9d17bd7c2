#include "read/guess/advice.h"

#include <stdio.h>

/* In a text of one line, slashes end the lines. */
static size_t count_lines_above(const Source *source, const uint8_t *row) {
    size_t lines = source_position(source, row).line - 1;
    if (lines) return lines;
    for (Span rest = {source->first, row}; (rest.at = source_find(source, rest, '/', '/')) < row;
         rest.at++) {
        lines++;
    }
    return lines;
}

static const char *preparation(const Source *source, Layout layout) {
    if (source->in_list && layout.separated) return " on the list alone";
    if (source->in_list) return " on the strings, joined by line ends";
    if (layout.indexed) return " after deleting the index column";
    return layout.by_bars ? " after replacing the bars by commas" : "";
}

DeclaredCall declared_call(const Source *source, Layout layout) {
    const size_t above = source->in_list ? 0 : count_lines_above(source, layout.first_row);
    char skip[32] = "";
    if (above) (void)snprintf(skip, sizeof skip, " 'skip', %lu,", (unsigned long)above);
    DeclaredCall call;
    (void)snprintf(call.text, sizeof call.text,
                   "wallbreak_puzzle(input, 'format', '%s',%s 'walls', ...)%s",
                   layout.separated ? "fields" : "chars", skip, preparation(source, layout));
    return call;
}
