/* Finds out what an input is, unless the caller says so, and hands it to the reader of that
 * format. */
#include "read/read.h"

#include "read/automatic/brackets.h"
#include "read/automatic/detect.h"
#include "read/automatic/line_art.h"
#include "read/automatic/movingai.h"
#include "read/automatic/titles.h"
#include "read/declared/declared.h"
#include "read/foreign.h"
#include "read/netpbm.h"
#include "read/packed.h"
#include "read/picture/picture.h"
#include "read/regular/regular.h"

static bool read_by_legend(Source *source, const ReadOptions *options, LegendStyle style,
                           Puzzle *puzzle) {
    Legend legend;
    if (legend_open(source->context, options, style, &legend)) {
        if (style == LEGEND_IMAGE) pixels_read(source, &legend, puzzle);
        if (style == LEGEND_FIELDS) fields_read(source, &legend, puzzle);
        if (style == LEGEND_CHARS)
            (options->format == DECLARED_ROOMS ? rooms_read : chars_read)(source, &legend, puzzle);
        if (style == LEGEND_MAP) movingai_read_by_legend(source, &legend, puzzle);
        legend_finish(source, &legend);
    }
    legend_close(source->context, &legend);
    return context_ok(source->context);
}

/* The name of a list that the automatic reader cannot take, or NULL. */
static const char *declared_list(const ReadOptions *options) {
    for (size_t kind = 0; kind < AMOUNT_KINDS; kind++) {
        if (options->amounts[kind].source) return AMOUNTS[kind].option;
    }
    return options->lists[CELL_OPEN].at ? LIST_NAMES[CELL_OPEN] : NULL;
}

static bool has_terrain_options(const ReadOptions *options) {
    return options->amounts[AMOUNT_COST].source || options->amounts[AMOUNT_STRENGTH].source;
}

static bool has_lists(const ReadOptions *options) {
    bool any = declared_list(options);
    for (size_t kind = 0; kind < CELL_KINDS; kind++) any |= options->lists[kind].at != NULL;
    return any;
}

static bool read_as_detected(Source *source, Format format, Puzzle *puzzle) {
    source->fenced = format.text.end < source->text.end;
    source->text = format.text;
    switch (format.name) {
    case FORMAT_MOVING_AI: return movingai_read(source, puzzle);
    case FORMAT_BRACKETS: return brackets_read(source, format.start, puzzle);
    case FORMAT_JSON_OBJECT: return source_refuse_json_object(source, format.start);
    case FORMAT_XML:
        return source_fail(source, format.start,
                           "this is XML; if it is a Tiled map, export it as CSV, or as JSON with "
                           "CSV layers");
    default: return lines_read(source, puzzle);
    }
}

/* The automatic reader goes as far as the cells, to learn the format and the lines to skip. If it
 * cannot, or the caller has counted the lines, both formats are offered. */
static bool refuse_without_format(Source *source, const ReadOptions *options, const char *option) {
    Context *context = source->context;
    const Format format = format_detect(source);
    Puzzle unused = puzzle_blank();
    source->needs_format = true;
    Rows rows = rows_by_line(source);
    Span skipped;
    for (int64_t i = 0; i < options->skip && rows_next(&rows, &skipped); i++) {
    }
    LineArt art;
    if (options->skip && line_art_find(rows, &art)) line_art_read(source, &art, &unused);
    if (!options->skip && format.name != FORMAT_MOVING_AI)
        read_as_detected(source, format, &unused);
    const bool no_grid = format.name == FORMAT_JSON_OBJECT || format.name == FORMAT_XML;
    if (context->status == STATUS_BAD_INPUT && !no_grid) context->status = STATUS_OK;
    if (!context_ok(context)) return false;
    if (source->is_line_art && has_terrain_options(options)) {
        context->remedy_count = 0;
        return refuse_with_thin_walls(context, declared_list(options));
    }
    context->remedies[0].before = "; for this text, use ";
    if (!context->remedy_count) {
        context_advise(context, &(Remedy){"; use ",
                                          ACTION_SET_OPTIONS,
                                          " if each character is a cell",
                                          {{"format", SETTING_TEXT, "chars"}}});
        context_advise(context, &(Remedy){", or ",
                                          ACTION_SET_OPTIONS,
                                          " if separators part the cells",
                                          {{"format", SETTING_TEXT, "fields"}}});
    }
    return context_fail(context, "%s needs a format%s", option,
                        source->is_line_art ? "" : ", chars or fields");
}

static bool read_automatically(Source *source, const ReadOptions *options, Puzzle *puzzle) {
    const Format format = format_detect(source);
    if (!has_lists(options)) return read_as_detected(source, format, puzzle);
    if (format.name == FORMAT_MOVING_AI) {
        source->text = format.text;
        return read_by_legend(source, options, LEGEND_MAP, puzzle);
    }
    if (declared_list(options))
        return refuse_without_format(source, options, declared_list(options));
    return alphabet_add_lists(source->context, options->lists, &source->alphabet) &&
           read_as_detected(source, format_detect(source), puzzle);
}

/* Whether two sides of the border are open all the way from one corner to the opposite one. */
static bool has_way_around(Context *context, const Grid *grid) {
    bool over = true;
    bool under = true;
    for (int32_t row = 0; row < grid->rows && (over || under) && context_tick(context, 4); row++) {
        over &= !grid_wall(grid, (Cell){row, grid->cols - 1});
        under &= !grid_wall(grid, (Cell){row, 0});
    }
    for (int32_t col = 0; col < grid->cols && (over || under) && context_tick(context, 4); col++) {
        over &= !grid_wall(grid, (Cell){0, col});
        under &= !grid_wall(grid, (Cell){grid->rows - 1, col});
    }
    return over || under;
}

/* Looking for a maze takes longer than reading the pixels, so it is done only where it matters. */
static Appearance appearance_of_pixels(const Source *source, const ReadOptions *options,
                                       const Puzzle *puzzle) {
    if (puzzle_has_any_end(puzzle) || options->lists[CELL_START].at || has_terrain_options(options))
        return APPEARS_PLAIN;
    return has_way_around(source->context, &puzzle->grid) && picture_holds_maze(source)
               ? APPEARS_AS_PICTURE
               : APPEARS_AS_PIXELS;
}

/* A title or a row may start like an image, as "P1 easy" does. So what is no good image is tried as
 * text, and if that fails too, the image's fault is the one to tell. */
static bool read_image_or_text(Source *source, const ReadOptions *options, Puzzle *puzzle) {
    Context *context = source->context;
    if (read_by_legend(source, options, LEGEND_IMAGE, puzzle))
        puzzle->appearance = appearance_of_pixels(source, options, puzzle);
    if (context->status != STATUS_BAD_INPUT) return context_ok(context);
    const Context as_image = *context;
    context_begin(context, context->host);
    puzzle_release(context, puzzle);
    *puzzle = puzzle_blank();
    if (!has_terrain_options(options) && picture_holds_maze(source)) {
        context_advise(
            context,
            &(Remedy){options->any_given
                          ? "; this is a picture of a maze, so in place of all lists, use "
                          : "; this is a picture of a maze, so use ",
                      ACTION_SET_OPTIONS, .settings = {{"format", SETTING_TEXT, "picture"}}});
        return context_fail(context, "%s", as_image.message);
    }
    if (!read_automatically(source, options, puzzle) && context->status == STATUS_BAD_INPUT)
        *context = as_image;
    return context_ok(context);
}

static bool check_markers_found(Context *context, const ReadOptions *options,
                                const Puzzle *puzzle) {
    for (CellKind kind = CELL_START; kind <= CELL_GOAL; kind++) {
        const Span list = options->lists[kind];
        const bool found =
            kind == CELL_START ? puzzle->start.row != MISSING : puzzle->goal_count > 0;
        if (list.at == list.end || found) continue;
        return context_fail(context, "no cell is the %s, '%s'; correct it, or give '' for none",
                            LIST_NAMES[kind], excerpt_of(list).text);
    }
    return context_ok(context);
}

static bool read_source(Source *source, const ReadOptions *options, Puzzle *puzzle) {
    if (options->format == DECLARED_PICTURE) return picture_read(source, puzzle);
    if (options->format)
        return read_by_legend(source, options,
                              options->format == DECLARED_FIELDS ? LEGEND_FIELDS : LEGEND_CHARS,
                              puzzle);
    if (options->layout_given) return refuse_without_format(source, options, options->layout_given);
    if (netpbm_has_magic(source->text)) return read_image_or_text(source, options, puzzle);
    return read_automatically(source, options, puzzle);
}

/* Regular text is by far the commonest input, so it is tried before all else. */
static bool read_from_text(Context *context, Span input, const ReadOptions *options,
                           Puzzle *puzzle) {
    if (options->any_given || !regular_read(context, input, puzzle)) {
        Source source;
        if (source_open(context, input, options, &source) && foreign_check(&source) &&
            read_source(&source, options, puzzle)) {
            check_markers_found(context, options, puzzle);
        } else if (options->format < DECLARED_ROOMS && !netpbm_has_magic(source.text)) {
            line_art_explain(source);
        }
        source_close(&source);
    }
    if (!puzzle_has_any_end(puzzle)) {
        puzzle->start = (Cell){0, 0};
        puzzle_set_goal(puzzle, (Cell){puzzle->grid.rows - 1, puzzle->grid.cols - 1});
    }
    return context_ok(context);
}

bool read_puzzle(Context *context, Span input, const ReadOptions *options, Puzzle *puzzle) {
    *puzzle = puzzle_blank();
    if (!packed_has_magic(input)) return read_from_text(context, input, options, puzzle);
    if (!options->any_given) return packed_read(context, input, puzzle);
    return context_fail(context,
                        "%s says how to read text, but this is a packed puzzle; leave it out",
                        options->any_given);
}
