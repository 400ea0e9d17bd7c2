#include "read/automatic/movingai.h"

#include "read/automatic/header.h"
#include "read/declared/declared.h"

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

typedef struct {
    const uint8_t *at;
    int64_t height, width;
    Rows rows; /* those under it */
} MapHeader;

static bool read_map_header(const Source *source, MapHeader *header) {
    *header = (MapHeader){NULL, MISSING, MISSING, rows_by_line(source)};
    Rows *rows = &header->rows;
    Span value;
    take_keyword_line(rows, "type ", &value);
    header->at = rows->rest.at;
    take_size(rows, "height", &header->height);
    take_size(rows, "width", &header->width);
    take_size(rows, "height", &header->height);
    if (header->height == MISSING || header->width == MISSING ||
        !take_keyword_line(rows, "map", &value) || value.at < value.end) {
        return source_fail(source, header->at,
                           "a Moving AI map needs the lines 'height N', 'width M' and 'map' here");
    }
    return puzzle_check_size(source->context, header->height, header->width);
}

static bool check_map_size(const Source *source, const MapHeader *header, size_t height,
                           size_t width) {
    return (header->height == (int64_t)height && header->width == (int64_t)width) ||
           header_mismatch(source, header->at, (Header){2, header->height, header->width, MISSING},
                           height, width);
}

bool movingai_read(Source *source, Puzzle *puzzle) {
    MapHeader header;
    if (!read_map_header(source, &header)) return false;
    alphabet_use_map(&source->alphabet);
    Body body = body_measure(header.rows, false);
    body.odd_gap = NULL;
    return check_map_size(source, &header, body.height, body.width) && body_build(&body, puzzle);
}

bool movingai_read_by_legend(Source *source, Legend *legend, Puzzle *puzzle) {
    MapHeader header;
    if (!read_map_header(source, &header)) return false;
    source->text = header.rows.rest;
    return chars_read(source, legend, puzzle) &&
           check_map_size(source, &header, (size_t)puzzle->grid.rows, (size_t)puzzle->grid.cols);
}
