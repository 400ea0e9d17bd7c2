#include "read/automatic/line_art.h"

#include "read/automatic/header.h"
#include "read/automatic/split.h"
#include "read/declared/declared.h"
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

bool line_art_find(Rows rows, LineArt *art) {
    enum { MOST_LINES_ABOVE = 20 }; /* rows with HH hold a word, so they would all be looked at */
    const Source *source = rows.source;
    if (source->options->lists[CELL_WALL].at || source->options->lists[CELL_HARD].at) return false;
    *art = (LineArt){.rows = rows};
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

/* The options that pick the lines of the art. */
static ReadOptions options_for_art(const LineArt *art) {
    const Source *source = art->rows.source;
    Rows rows = art->rows;
    Span line = rows.rest;
    rows_next_filled(&rows, &line);
    ReadOptions options = {DECLARED_ROOMS, .skip = (int64_t)count_lines_above(source, line.at)};
    Buffer list = {0};
    if (source->fenced) options.rows = (int64_t)list_art_lines(art->rows, &list) / 2;
    context_release(source->context, list.bytes);
    return options;
}

static Remedy remedy_for_art(const LineArt *art, const ReadOptions *options, const char *before) {
    Remedy remedy = {before, ACTION_SET_OPTIONS, .settings = {{"format", SETTING_TEXT, "rooms"}}};
    if (art->header_lines) remedy.after = ", and give any k and ends that the header holds";
    if (options->skip) remedy_set_number(&remedy, "skip", (uint64_t)options->skip);
    if (options->rows) remedy_set_number(&remedy, "rows", (uint64_t)options->rows);
    return remedy;
}

static void advise_rooms(const LineArt *art, const char *before) {
    const ReadOptions options = options_for_art(art);
    const Remedy remedy = remedy_for_art(art, &options, before);
    context_advise(art->rows.source->context, &remedy);
}

static bool apply_art_header(const LineArt *art, Puzzle *puzzle) {
    const Source *source = art->rows.source;
    const size_t rows = (size_t)puzzle->grid.rows;
    const size_t cols = (size_t)puzzle->grid.cols;
    const Header header = header_parse(source, art->header[0]);
    if (art->header_lines > 1 &&
        (art->header_lines < MOST_HEADER_LINES || header_parse(source, art->header[1]).count != 2 ||
         header_parse(source, art->header[2]).count != 2)) {
        advise_rooms(art, ", or leave them out with ");
        return source_fail(source, art->header[0].at,
                           "these lines of numbers are no known header; write one line 'N M' above "
                           "the art, and mark the ends as S and E");
    }
    const bool turned = art->header_lines > 1 && header.rows != (int64_t)rows;
    if (turned || !header_matches(&header, rows, cols))
        return header_mismatch(source, art->header[0].at, header, rows, cols);
    if (header.k != MISSING) puzzle->rules.k = header.k;
    return art->header_lines == 1 || header_read_ends(source, art->header + 1, puzzle);
}

/* Whether the whole text can be read with these options. */
static bool reads_as_rooms(const Source *source, const ReadOptions *options) {
    Source whole = *source;
    whole.text.at = source->first;
    whole.options = options;
    Puzzle puzzle = puzzle_blank();
    const bool read = rooms_read(&whole, &(Legend){.options = options}, &puzzle);
    puzzle_release(source->context, &puzzle);
    if (source->context->status == STATUS_BAD_INPUT)
        context_begin(source->context, source->context->host);
    return read;
}

/* Whether each line of posts is as long as the first, and no line much longer. With no look at the
 * posts, a line that was cut would read as gaps. */
static bool has_whole_lines(const Source *source, ArtLines lines) {
    size_t first = 0;
    for (size_t i = 0; i < lines.count; i++) {
        const Span content = source_trim(source, lines.lines[i]);
        const size_t length =
            span_size(content) ? source_count(source, (Span){lines.lines[i].at, content.end}) : 0;
        if (!i) first = length;
        if (length > first + 1 || (i % 2 == 0 && length < first)) return false;
    }
    return true;
}

/* Offers the format 'rooms' only where it has seen that to work. */
static void explain_misfit(const LineArt *art, ArtLines lines, Span stray) {
    const Source *source = art->rows.source;
    Context *context = source->context;
    const Context refusal = *context;
    context_begin(context, context->host);
    ReadOptions options = options_for_art(art);
    memcpy(options.lists, source->options->lists, sizeof options.lists);
    options.lists[CELL_OPEN] = stray;
    const bool fits = has_whole_lines(source, lines) && reads_as_rooms(source, &options);
    if (!context_ok(context)) return;
    Remedy remedy = remedy_for_art(art, &options,
                                   stray.at ? ". If it marks nothing, use "
                                            : ". To read art with other posts, use ");
    if (stray.at)
        remedy_set(&remedy, "open", "%.*s", (int)span_size(stray), (const char *)stray.at);
    if (fits) context_advise(context, &remedy);
    if (stray.at) advise_markers(source, ". If it marks an end, use ", NULL, NULL);
    const bool has_floors =
        lines.count > 1 && find_either(context, lines.lines[1], '_', '_') < lines.lines[1].end;
    if (!fits && has_floors && !count_glyphs(source, lines.lines[0]).of[GLYPH_POST]) {
        source_fail(source, lines.lines[0].at,
                    "this art of | and _ has no lines of posts, so it does not fit; draw it with + "
                    "for each post, or give each room as a number with a bit for each wall");
    }
    context_fail(context, "%s", refusal.message);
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

bool line_art_read(Source *source, const LineArt *art, Puzzle *puzzle) {
    Context *context = source->context;
    source->is_line_art = true;
    if (source->needs_format) {
        advise_rooms(art, "");
        return context_fail(context, "a format is needed");
    }
    Buffer list = {0};
    const size_t count = list_art_lines(art->rows, &list);
    const ArtLines lines = {list.bytes, count, .checks_posts = true,
                            .exits_count = art->header_lines < MOST_HEADER_LINES};
    Span stray;
    if (art_read(source, lines, puzzle, &stray)) {
        if (check_one_maze(source, lines) && art->header_lines) apply_art_header(art, puzzle);
    } else if (count && context->status == STATUS_BAD_INPUT) {
        explain_misfit(art, lines, stray);
    }
    context_release(context, list.bytes);
    return context_ok(context);
}

void line_art_explain(Source source) {
    enum { LINES_LOOKED_AT = 100 };
    Context *context = source.context;
    if (context->status != STATUS_BAD_INPUT || source.is_line_art) return;
    const Context refusal = *context;
    context_begin(context, context->host);
    const Span *lists = source.options->lists;
    alphabet_open(&source.alphabet);
    source.in_list = false;
    Rows rows = rows_of_text(&source);
    Span line;
    for (size_t i = 0; i < LINES_LOOKED_AT && rows_next_filled(&rows, &line); i++) {
        if (!starts_art(rows, line)) continue;
        const bool asks_for_characters =
            source.options->format || lists[CELL_WALL].at || lists[CELL_HARD].at;
        source_fail(&source, line.at, "line art starts here, which is read by the room; %s",
                    asks_for_characters ? "give it alone, with no format and no list of walls"
                                        : "give it alone, or under a title");
    }
    if (context_ok(context)) *context = refusal;
}
