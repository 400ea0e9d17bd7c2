#include "read/rows.h"

#include "read/split.h"

bool rows_next(Rows *rows, Span *row) {
    if (rows->rest.at == rows->rest.end || !rows->cut(rows, row)) return false;
    if (!rows->literal) *row = row_unquote(rows->source, *row);
    return context_ok(rows->source->context);
}

bool rows_next_filled(Rows *rows, Span *row) {
    while (rows_next(rows, row)) {
        if (!row_is_empty(rows->source, *row)) return true;
    }
    return false;
}

static bool cut_line(Rows *rows, Span *row) {
    *row = take_line(rows->source->context, &rows->rest);
    return true;
}

static bool cut_at_blanks(Rows *rows, Span *row) {
    row->at = source_skip(rows->source, &rows->rest, IS_BLANK).at;
    row->end = source_skip_to(rows->source, &rows->rest, IS_BLANK).at;
    source_take(rows->source, &rows->rest);
    return true;
}

/* A mark of '\\' stands for a line end that is written out. */
static bool cut_at_mark(Rows *rows, Span *row) {
    const uint8_t mark = (uint8_t)rows->mark;
    Span *rest = &rows->rest;
    row->at = rest->at;
    do {
        rest->at = row->end = find_either(rows->source->context, *rest, mark, mark);
        if (rest->at == rest->end) break;
        rest->at++;
    } while (mark == '\\' && !span_take(rest, "n") && !span_take(rest, "r\\n"));
    return true;
}

Rows rows_by_line(const Source *source) { return (Rows){source, source->text, .cut = cut_line}; }

Rows rows_at_mark(const Source *source, Span line, char mark) {
    return (Rows){source, line, mark == ' ' ? cut_at_blanks : cut_at_mark, .mark = (uint32_t)mark};
}

static bool has_mark(Rows rows) {
    Span first;
    rows.cut(&rows, &first);
    return first.end < rows.rest.end;
}

static bool pieces_are_rows(Rows rows) {
    size_t count = 0;
    for (Span piece; !row_is_empty(rows.source, rows.rest) && rows_next(&rows, &piece); count++) {
        piece = row_content(rows.source, piece);
        if (piece.at == piece.end || !(field_cell(rows.source, piece).kind & IS_END)) return false;
    }
    return count > 1;
}

Rows rows_of_text(const Source *source) {
    Rows lines = rows_by_line(source);
    Span line;
    Span second;
    if (rows_next_filled(&lines, &line) && !rows_next_filled(&lines, &second)) {
        for (const char *mark = "\\/;|, "; *mark; mark++) {
            if (source->alphabet.kinds[(uint8_t)*mark] & (IS_WALL | IS_MARKER) && *mark != ' ')
                continue;
            const Rows pieces = rows_at_mark(source, line, *mark);
            const bool certain = *mark == '\\' || *mark == '/';
            if (has_mark(pieces) && (certain || pieces_are_rows(pieces))) return pieces;
        }
    }
    return rows_by_line(source);
}
