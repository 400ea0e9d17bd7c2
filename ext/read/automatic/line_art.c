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

/* A frame around rows of cells is no art, and neither is a rule under a title. */
static bool goes_on_as_art(Rows rows, GlyphCount top) {
    Span line;
    GlyphCount below = {.all = 0};
    for (size_t i = 0; i < 2 && rows_next_filled(&rows, &line); i++) {
        const GlyphCount count = count_glyphs(rows.source, line);
        for (size_t glyph = 0; glyph <= GLYPH_OTHER; glyph++) below.of[glyph] += count.of[glyph];
        below.all += count.all;
    }
    const bool lines_go_on = below.of[GLYPH_ACROSS] || below.of[GLYPH_POST] >= 2;
    if (top.of[GLYPH_POST] >= 2) return lines_go_on || 2 * below.of[GLYPH_OTHER] < below.all + 1;
    return below.of[GLYPH_UPRIGHT] && 2 * below.of[GLYPH_OTHER] < below.all + lines_go_on;
}

bool line_art_find(Rows rows, LineArt *art) {
    const Source *source = rows.source;
    art->header_lines = 0;
    Span line;
    for (art->rows = rows; rows_next_filled(&rows, &line); art->rows = rows) {
        const GlyphCount count = count_glyphs(source, line);
        if (draws_top_wall(count) && goes_on_as_art(rows, count)) return true;
        if (header_parse(source, line).count && art->header_lines < MOST_HEADER_LINES) {
            art->header[art->header_lines++] = line;
        } else if (art->header_lines || count.of[GLYPH_HARD] > 2 || !holds_word(source, line)) {
            break;
        }
    }
    return false;
}

static bool is_blank_line(const Source *source, Span line) {
    return source_skip(source, &line, IS_SPACE).kind & IS_END;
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

static bool apply_art_header(const LineArt *art, Puzzle *puzzle) {
    const Source *source = art->rows.source;
    const size_t rows = (size_t)puzzle->grid.rows;
    const size_t cols = (size_t)puzzle->grid.cols;
    const Header header = header_parse(source, art->header[0]);
    if (art->header_lines > 1 &&
        (art->header_lines < MOST_HEADER_LINES || header_parse(source, art->header[1]).count != 2 ||
         header_parse(source, art->header[2]).count != 2)) {
        line_art_advise(art, ", or leave them out with ");
        return source_fail(source, art->header[0].at,
                           "these lines of numbers are no known header; write one line 'N M' above "
                           "the art, and mark the ends as S and E");
    }
    const bool turned = art->header_lines > 1 && header.rows != (int64_t)rows;
    if (turned || !header_matches(&header, rows, cols))
        return header_mismatch(source, art->header[0].at, header, rows, cols);
    puzzle->rules.k = header.k;
    return art->header_lines == 1 || header_read_ends(source, art->header + 1, puzzle);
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

void line_art_advise(const LineArt *art, const char *before) {
    const ReadOptions options = options_for_art(art);
    const Remedy remedy = remedy_for_art(art, &options, before);
    context_advise(art->rows.source->context, &remedy);
}

/* Whether the whole text can be read with these options. */
static bool reads_as_rooms(const Source *source, const ReadOptions *options) {
    Source whole = *source;
    whole.text.at = source->first;
    Puzzle puzzle = puzzle_blank();
    const bool read = rooms_read(&whole, &(Legend){.options = options}, &puzzle);
    puzzle_release(source->context, &puzzle);
    if (source->context->status == STATUS_BAD_INPUT)
        context_begin(source->context, source->context->host);
    return read;
}

/* Whether each line of posts is as long as the first. A line that was cut would read as gaps. */
static bool has_whole_lines(const Source *source, ArtLines lines) {
    size_t first = 0;
    for (size_t i = 0; i < lines.count; i += 2) {
        const size_t length = source_count(
            source, (Span){lines.lines[i].at, source_trim(source, lines.lines[i]).end});
        if (i && length < first) return false;
        if (!i) first = length;
    }
    return true;
}

/* Adds to the error only advice that it has seen to work. */
static void explain_misfit(const LineArt *art, const ReadOptions *given, ArtLines lines,
                           Char stray) {
    const Source *source = art->rows.source;
    Context *context = source->context;
    const Context refusal = *context;
    context_begin(context, context->host);
    ReadOptions options = options_for_art(art);
    memcpy(options.lists, given->lists, sizeof options.lists);
    Span after = {stray.at, source->text.end};
    if (stray.at && !is_unseen(stray.code))
        options.lists[CELL_OPEN] = (Span){stray.at, (source_take(source, &after), after.at)};
    const bool fits = has_whole_lines(source, lines) && reads_as_rooms(source, &options);
    const GlyphCount top = count_glyphs(source, lines.lines[0]);
    if (!context_ok(context)) return;
    Remedy remedy = remedy_for_art(art, &options,
                                   stray.at ? ". If it marks nothing, use "
                                            : ". To read art with other posts, use ");
    if (options.lists[CELL_OPEN].at)
        remedy_set(&remedy, "open", "%.*s", (int)span_size(options.lists[CELL_OPEN]),
                   (const char *)stray.at);
    if (fits) context_advise(context, &remedy);
    if (stray.at) advise_markers(source, ". If it marks an end, use ", NULL, NULL);
    if (fits || top.of[GLYPH_POST] || *source_trim(source, lines.lines[0]).at != '_') {
        context_fail(context, "%s", refusal.message);
    } else {
        source_fail(source, lines.lines[0].at,
                    "this art of | and _ has no lines of posts, so it does not fit; draw it with + "
                    "for each post, or give each room as a number with a bit for each wall");
    }
}

bool line_art_read(const LineArt *art, const ReadOptions *options, Puzzle *puzzle) {
    const Source *source = art->rows.source;
    Context *context = source->context;
    Buffer list = {0};
    const size_t count = list_art_lines(art->rows, &list);
    const ArtLines lines = {list.bytes, count, .checks_posts = true,
                            .exits_count = art->header_lines < MOST_HEADER_LINES};
    Char stray;
    if (art_read(source, options, lines, puzzle, &stray)) {
        if (art->header_lines) apply_art_header(art, puzzle);
    } else if (count && context->status == STATUS_BAD_INPUT) {
        explain_misfit(art, options, lines, stray);
    }
    context_release(context, list.bytes);
    return context_ok(context);
}
