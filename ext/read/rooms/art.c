#include "read/rooms/art.h"

#include "read/rooms/fit.h"
#include "read/rooms/maze.h"

typedef struct {
    const Source *source;
    ArtLines lines;
    Glyphs glyphs;
    size_t indent; /* the blanks before each line, in characters */
    ArtShape shape;
    uint8_t *line; /* the Glyphs of one */
} Art;

static Span skip_characters(const Source *source, Span line, size_t count) {
    while (count-- && !(source_take(source, &line).kind & IS_END)) {
    }
    return line;
}

/* Only the first line counts if it has posts, so that a damaged line is the one to be blamed. */
static void measure_art(Art *art) {
    const Source *source = art->source;
    size_t end = 0;
    art->indent = SIZE_MAX;
    for (size_t i = 0; i < (art->lines.checks_posts ? 1 : art->lines.count); i++) {
        const Span line = art->lines.lines[i];
        const Span content = source_trim(source, line);
        if (content.at == content.end) continue;
        art->indent = min_size(art->indent, source_count(source, (Span){line.at, content.at}));
        end = max_size(end, source_count(source, (Span){line.at, content.end}));
    }
    art->shape.width = end - art->indent;
}

static Misfit load_line(Art *art, size_t number) {
    const Span line = art->lines.lines[number];
    const Span rest = skip_characters(art->source, line, art->indent);
    if (!(source_skip(art->source, &(Span){line.at, rest.at}, IS_BLANK).kind & IS_END))
        return (Misfit){MISFIT_INDENT, 0};
    const bool whole = glyphs_of_line(&art->glyphs, rest, art->line, art->shape.width);
    return (Misfit){whole ? MISFIT_NONE : MISFIT_LENGTH, art->shape.width};
}

static size_t pitch_of_posts(Art *art) {
    load_line(art, 0);
    const uint8_t *second = memchr(art->line + 1, GLYPH_POST, art->shape.width - 1);
    return max_size(second ? (size_t)(second - art->line) : art->shape.width - 1, 2);
}

typedef struct {
    size_t pitch, misfits;
} PitchTrial;

/* Each pitch that divides the width is tried on every line. Art also fits half its pitch, and so
 * may a damaged line. So the widest wins that four lines in five fit, or else the best. */
static size_t pitch_of_walls(Art *art) {
    Context *context = art->source->context;
    Buffer storage = {0};
    for (size_t pitch = art->shape.width - 1; pitch >= 2 && context_tick(context, 8); pitch--) {
        if ((art->shape.width - 1) % pitch == 0)
            buffer_append(context, &storage, &(PitchTrial){pitch, 0}, sizeof(PitchTrial));
    }
    PitchTrial *trials = storage.bytes;
    const size_t count = storage.size / sizeof *trials;
    for (size_t line = 0; line < art->lines.count && context_ok(context); line++) {
        load_line(art, line);
        for (size_t i = 0; i < count; i++) {
            art->shape.pitch = trials[i].pitch;
            trials[i].misfits +=
                find_misfit(context, &art->shape, line, art->line).kind != MISFIT_NONE;
        }
    }
    PitchTrial best = {2, SIZE_MAX};
    for (size_t i = 0; i < count && best.misfits > art->lines.count / 5; i++) {
        if (trials[i].misfits < best.misfits) best = trials[i];
    }
    context_release(context, storage.bytes);
    return best.pitch;
}

static Char character_at(const Art *art, size_t line, size_t column) {
    return source_peek(art->source,
                       skip_characters(art->source, art->lines.lines[line], art->indent + column));
}

static bool refuse_misfit(const Art *art, size_t line, Misfit misfit) {
    Char c = character_at(art, line, misfit.column);
    Span rest = {misfit.kind == MISFIT_INDENT ? art->lines.lines[line].at : c.at,
                 art->lines.lines[line].end};
    if (misfit.kind == MISFIT_INDENT || misfit.kind == MISFIT_LENGTH) {
        c = source_skip(art->source, &rest, IS_BLANK);
    }
    return source_fail(art->source, c.at, "%s %s",
                       c.kind & IS_END ? "the line's end" : char_name(c.code).text,
                       misfit_sentence(misfit.kind));
}

static bool add_marker(const Art *art, Ends *maze, Cell room, size_t line, size_t column) {
    Cell *start = &maze->puzzle->start;
    if (art->line[column] == GLYPH_GOAL) {
        ends_add_goal(maze, room);
    } else if (start->row == MISSING) {
        *start = room;
    } else {
        const Char marker = character_at(art, line, column);
        return source_fail(art->source, marker.at,
                           "%s marks a second start, after the one in row %d, column %d; keep one",
                           char_name(marker.code).text, start->row + 1, start->col + 1);
    }
    return true;
}

/* Each side is given by the room above it or to its left, unless it has none. */
static void add_art_line(const Art *art, Ends *maze, size_t line) {
    static const CellKind kinds[GLYPH_OTHER + 1] = {
        [GLYPH_ACROSS] = CELL_WALL, [GLYPH_UPRIGHT] = CELL_WALL, [GLYPH_HARD] = CELL_HARD};
    Context *context = art->source->context;
    const size_t pitch = art->shape.pitch;
    const uint8_t *glyphs = art->line;
    Cell room = {line ? (int32_t)((line - 1) / 2) : 0, 0};
    if (line % 2) maze_set_side(context, maze, room, MOVE_LEFT, kinds[glyphs[0]]);
    const Move move = line % 2 ? MOVE_RIGHT : line ? MOVE_DOWN : MOVE_UP;
    for (size_t post = 0; post + 1 < art->shape.width && context_tick(context, 8);
         post += pitch, room.col++) {
        maze_set_side(context, maze, room, move, kinds[glyphs[post + (line % 2 ? pitch : 1)]]);
        for (size_t i = post + (post || line % 2 == 0); i < post + pitch + line % 2; i++) {
            if (is_marker(glyphs[i]) && !add_marker(art, maze, room, line, i)) return;
        }
    }
}

static void build_from_art(Art *art, Puzzle *puzzle) {
    Context *context = art->source->context;
    ArtShape *shape = &art->shape;
    shape->pitch = shape->checks_posts ? pitch_of_posts(art) : pitch_of_walls(art);
    Ends maze;
    const size_t cols = (shape->width - 2) / shape->pitch + 1;
    maze_open(context, &maze, max_size(shape->lines / 2, 1), cols, puzzle);
    for (size_t line = 0; line < shape->lines && context_ok(context); line++) {
        const Misfit of_line = load_line(art, line);
        const Misfit misfit =
            of_line.kind == MISFIT_INDENT ? of_line : find_misfit(context, shape, line, art->line);
        if (misfit.kind || of_line.kind) {
            refuse_misfit(art, line, misfit.kind ? misfit : of_line);
        } else {
            add_art_line(art, &maze, line);
        }
    }
    if (shape->lines < 3 || shape->lines % 2 == 0)
        source_fail(art->source, art->lines.lines[shape->lines - 1].end,
                    "line art must end with a line of posts, under its last rooms; the text may be "
                    "cut short");
    ends_close(context, &maze, art->lines.exits_count);
}

bool art_read(const Source *source, ArtLines lines, Puzzle *puzzle) {
    Context *context = source->context;
    if (!lines.count) return context_fail(context, "the grid is empty: it has no rows");
    Art art = {source, lines, .shape = {.lines = lines.count, .checks_posts = lines.checks_posts}};
    measure_art(&art);
    art.shape.width = max_size(art.shape.width, 3);
    if (glyphs_open(&art.glyphs, source) && (art.line = context_allocate(context, art.shape.width)))
        build_from_art(&art, puzzle);
    context_release(context, art.line);
    glyphs_close(&art.glyphs);
    return context_ok(context);
}
