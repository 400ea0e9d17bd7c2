#include "read/detect/movingai.h"

#include "read/detect/declared.h"
#include "read/detect/header.h"
#include "read/detect/shape.h"

/* Removes the next line if it starts with `word`, and gives the rest of it. */
static bool take_keyword_line(Rows *rows, const char *word, Span *value) {
    Rows next = *rows;
    if (!rows_next_filled(&next, value)) return false;
    *value = source_trim(rows->source, *value);
    if (!span_take(value, word)) return false;
    *rows = next;
    return true;
}

bool movingai_has_header(const Source *source) {
    Rows rows = rows_by_line(source);
    Span value;
    return take_keyword_line(&rows, "type ", &value) &&
           (take_keyword_line(&rows, "height", &value) ||
            take_keyword_line(&rows, "width", &value));
}

static void take_size(Rows *rows, const char *word, int64_t *size) {
    Span value;
    if (*size != MISSING || !take_keyword_line(rows, word, &value)) return;
    const Header header = header_parse(rows->source, value);
    if (header.count == 1) *size = header.rows;
}

bool movingai_detect(Source *source, Dialect *dialect) {
    Header size = {2, MISSING, MISSING, MISSING};
    Rows rows = rows_by_line(source);
    Span value;
    take_keyword_line(&rows, "type ", &value);
    const uint8_t *const at = rows.rest.at;
    take_size(&rows, "height", &size.rows);
    take_size(&rows, "width", &size.cols);
    take_size(&rows, "height", &size.rows);
    if (size.rows == MISSING || size.cols == MISSING || !take_keyword_line(&rows, "map", &value) ||
        value.at < value.end)
        return source_fail(source, at,
                           "a Moving AI map needs the lines 'height N', 'width M' and 'map' here");
    if (!puzzle_check_size(source->context, size.rows, size.cols)) return false;
    rows.literal = has_lists(source->options);
    if (rows.literal) {
        if (!declare_chars(rows, dialect)) return false;
    } else {
        alphabet_use_map(&source->alphabet);
        *dialect = shape_measure(rows, false);
        dialect->odd_gap = NULL;
    }
    return (size.rows == (int64_t)dialect->height && size.cols == (int64_t)dialect->width) ||
           header_mismatch(source, at, size, dialect->height, dialect->width);
}
