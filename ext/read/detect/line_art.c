#include "read/detect/line_art.h"

#include "read/detect/header.h"
#include "read/rooms/art.h"

/* How many of a line's first characters are of each Glyph. A post may be any box drawing. */
typedef struct {
    size_t of[GLYPH_OTHER + 1], all; /* `all` leaves out the blanks */
} GlyphCount;

static GlyphCount count_glyphs(const Source *source, Span line) {
    enum { ENOUGH = 200 };
    GlyphCount count = {.all = 0};
    for (Char c; count.all < ENOUGH && !((c = source_take(source, &line)).kind & IS_END);) {
        const bool box = c.code >= 0x2500 && c.code < 0x2580;
        const Glyph glyph = usual_glyph(c.code);
        count.of[c.kind & IS_MARKER            ? GLYPH_START
                 : c.kind & IS_BLANK           ? GLYPH_BLANK
                 : box && glyph == GLYPH_OTHER ? GLYPH_POST
                                               : glyph]++;
        count.all += !(c.kind & IS_BLANK);
        if (c.kind & IS_USUAL && count.all == 2 && !count.of[GLYPH_ACROSS] && !count.of[GLYPH_POST])
            break;
    }
    return count;
}

/* With posts of any other kind, at least a third of the line is walls. */
static bool draws_top_wall(GlyphCount top) {
    const size_t posts = top.of[GLYPH_POST];
    const size_t across = top.of[GLYPH_ACROSS];
    const bool usual = posts >= 2 && 4 * (top.of[GLYPH_OTHER] + top.of[GLYPH_UPRIGHT]) < top.all;
    return usual || (across && 3 * across >= top.all && 2 * top.of[GLYPH_OTHER] <= top.all + 1);
}

static bool is_blank_line(const Source *source, Span line) {
    return source_skip(source, &line, IS_SPACE).kind & IS_END;
}

/* A frame around rows of cells is no art, and neither is a rule under a title or in a table. */
static bool goes_on_as_art(Rows rows, GlyphCount top) {
    GlyphCount below[2] = {{.all = 0}};
    Span line;
    for (size_t i = 0; i < COUNT(below) && rows_next(&rows, &line);) {
        if (!is_blank_line(rows.source, line)) below[i++] = count_glyphs(rows.source, line);
    }
    const bool mostly_walls = below[0].all && 4 * below[0].of[GLYPH_OTHER] <= below[0].all;
    if (top.of[GLYPH_POST] < 2) return mostly_walls && below[0].of[GLYPH_UPRIGHT];
    return mostly_walls || below[1].of[GLYPH_ACROSS] || below[1].of[GLYPH_POST] >= 2;
}

static bool starts_art(Rows below, Span line) {
    const GlyphCount count = count_glyphs(below.source, line);
    return draws_top_wall(count) && goes_on_as_art(below, count);
}

bool line_art_find(Rows rows, Dialect *art) {
    enum { MOST_LINES_ABOVE = 20 }; /* rows with HH hold a word, so they would all be looked at */
    const Source *source = rows.source;
    if (source->options->format || source->options->lists[CELL_WALL].at ||
        source->options->lists[CELL_HARD].at)
        return false;
    *art = (Dialect){rows, CELLS_LINE_ART, .k = MISSING};
    Span line;
    for (size_t i = 0; i < MOST_LINES_ABOVE && rows_next_filled(&rows, &line);
         i++, art->rows = rows) {
        if (starts_art(rows, line)) return true;
        if (header_parse(source, line).count && art->header_lines < MOST_HEADER_LINES) {
            art->header[art->header_lines++] = line;
        } else if (art->header_lines || !holds_word(source, line)) {
            break;
        }
    }
    return false;
}

/* Lists the lines from the first to the last that is not blank, and returns how many. If empty
 * lines part the first from a line of rooms, as many are dropped after each. */
static size_t list_art_lines(Rows rows, Buffer *list) {
    const Source *source = rows.source;
    size_t count = 0;
    size_t filled = 0;
    for (Span line; rows_next(&rows, &line);) {
        const bool blank = is_blank_line(source, line);
        if (filled || !blank) buffer_append(source->context, list, &line, sizeof line);
        if (!blank) filled = list->size / sizeof line;
    }
    Span *lines = list->bytes;
    if (!context_ok(source->context) || !lines) return 0;
    size_t step = 1;
    while (step < filled && is_blank_line(source, lines[step])) step++;
    if (step == filled) return filled;
    if (count_glyphs(source, lines[step]).of[GLYPH_POST]) step = max_size(step / 2, 1);
    for (size_t i = 0; i < filled; i++) {
        if (i % step == 0 || !is_blank_line(source, lines[i])) lines[count++] = lines[i];
    }
    return count;
}

static bool apply_art_header(Dialect art, Puzzle *puzzle) {
    const Source *source = art.rows.source;
    const size_t rows = (size_t)puzzle->grid.rows;
    const size_t cols = (size_t)puzzle->grid.cols;
    if (!art.header_lines) return header_apply(&art, puzzle);
    const Header header = header_parse(source, art.header[0]);
    if (art.header_lines > 1 &&
        (art.header_lines < MOST_HEADER_LINES || header_parse(source, art.header[1]).count != 2 ||
         header_parse(source, art.header[2]).count != 2))
        return source_fail(source, art.header[0].at,
                           "these lines of numbers are no known header; write one line 'N M' above "
                           "the art, and mark the ends as S and E");
    const bool turned = art.header_lines > 1 && header.rows != (int64_t)rows;
    if (turned || !header_matches(&header, rows, cols))
        return header_mismatch(source, art.header[0].at, header, rows, cols);
    if (header.k != MISSING) art.k = header.k;
    return header_apply(&art, puzzle);
}

/* Each line of posts must be as long as the first, and no line much longer. */
bool line_art_is_whole(const Dialect *art) {
    const Source *source = art->rows.source;
    Buffer list = {0};
    const size_t count = list_art_lines(art->rows, &list);
    const Span *lines = list.bytes;
    size_t first = 0;
    bool whole = true;
    for (size_t i = 0; i < count; i++) {
        const Span content = source_trim(source, lines[i]);
        const size_t length =
            span_size(content) ? source_count(source, (Span){lines[i].at, content.end}) : 0;
        if (!i) first = length;
        whole &= length <= first + 1 && (i % 2 || length >= first);
    }
    context_release(source->context, list.bytes);
    return whole;
}

/* An empty line is also a row with no wall at all. Between two that are mostly closed, it is more
 * likely the space between two mazes. */
static bool check_one_maze(const Source *source, ArtLines lines) {
    for (size_t i = 1; i + 1 < lines.count && lines.count > 3; i += 2) {
        if (!is_blank_line(source, lines.lines[i])) continue;
        bool closed = true;
        for (size_t next = i - 1; next <= i + 1; next += 2) {
            const GlyphCount count = count_glyphs(source, source_trim(source, lines.lines[next]));
            closed &= count.of[GLYPH_BLANK] <= count.of[GLYPH_ACROSS];
        }
        if (closed)
            return source_fail(source, lines.lines[i].at,
                               "an empty line could part two mazes; give one at a time");
    }
    return true;
}

bool line_art_read(const Dialect *art, Puzzle *puzzle) {
    const Source *source = art->rows.source;
    Context *context = source->context;
    Buffer list = {0};
    const size_t count = list_art_lines(art->rows, &list);
    const ArtLines lines = {list.bytes, count, .checks_posts = true,
                            .exits_count = art->header_lines < MOST_HEADER_LINES};
    if (count > 1 && !count_glyphs(source, lines.lines[0]).of[GLYPH_POST] &&
        find_either(context, lines.lines[1], '_', '_') < lines.lines[1].end)
        source_fail(source, lines.lines[0].at,
                    "this art of | and _ has no lines of posts, so it does not fit; draw it with + "
                    "for each post, or give each room as a number with a bit for each wall");
    if (context_ok(context) && art_read(source, lines, puzzle) && check_one_maze(source, lines))
        apply_art_header(*art, puzzle);
    context_release(context, list.bytes);
    return context_ok(context);
}

bool line_art_read_declared(Rows lines, Puzzle *puzzle) {
    const Source *source = lines.source;
    const size_t most = source->options->rows ? 2 * (size_t)source->options->rows + 1 : SIZE_MAX;
    Buffer list = {0};
    size_t count = 0; /* up to the last line that is not blank */
    for (Span line; list.size / sizeof line < most && rows_next(&lines, &line);) {
        const bool blank = is_blank_line(source, line);
        if (count || !blank) buffer_append(source->context, &list, &line, sizeof line);
        if (!blank) count = list.size / sizeof line;
    }
    if (context_ok(source->context) && source_check_rows(source, count / 2))
        art_read(source, (ArtLines){list.bytes, count, .exits_count = true}, puzzle);
    context_release(source->context, list.bytes);
    return context_ok(source->context);
}

const uint8_t *line_art_start(const Source *source) {
    enum { LINES_LOOKED_AT = 100 };
    Rows rows = rows_of_text(source);
    Span line;
    for (size_t i = 0; i < LINES_LOOKED_AT && rows_next_filled(&rows, &line); i++) {
        if (starts_art(rows, line)) return line.at;
    }
    return NULL;
}
