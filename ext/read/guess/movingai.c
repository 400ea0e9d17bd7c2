#include "read/guess/movingai.h"

#include "read/guess/header.h"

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

bool movingai_read(Source *source, Puzzle *puzzle) {
    Rows rows = rows_by_line(source);
    Span value;
    int64_t height = MISSING;
    int64_t width = MISSING;
    take_keyword_line(&rows, "type ", &value);
    const uint8_t *const header = rows.rest.at;
    take_size(&rows, "height", &height);
    take_size(&rows, "width", &width);
    take_size(&rows, "height", &height);
    if (height == MISSING || width == MISSING || !take_keyword_line(&rows, "map", &value) ||
        value.at < value.end) {
        return source_fail(source, header,
                           "a Moving AI map needs the lines 'height N', 'width M' and 'map' here");
    }
    if (!puzzle_check_size(source->context, height, width)) return false;
    alphabet_use_map(&source->alphabet);
    Body body = body_measure(rows, false);
    if (height != (int64_t)body.height || width != (int64_t)body.width) {
        return header_mismatch(header, height, width, &body);
    }
    body.odd_gap = NULL;
    return body_build(&body, puzzle);
}
