/* Finds out what an input is, unless the caller says so, and hands it to the reader of that
 * format. */
#include "read/read.h"

#include "read/declared/declared.h"
#include "read/digits.h"
#include "read/guess/brackets.h"
#include "read/guess/detect.h"
#include "read/guess/movingai.h"
#include "read/guess/titles.h"
#include "read/packed.h"

static bool read_by_legend(Source *source, const ReadOptions *options, LegendStyle style,
                           Puzzle *puzzle) {
    Legend legend;
    if (legend_open(source->context, options, style, &legend)) {
        if (style == LEGEND_IMAGE) netpbm_read(source, &legend, puzzle);
        if (style == LEGEND_FIELDS) fields_read(source, &legend, puzzle);
        if (style == LEGEND_CHARS) chars_read(source, &legend, puzzle);
        if (style == LEGEND_MAP) movingai_read_by_legend(source, &legend, puzzle);
        legend_check_markers(source->context, &legend, puzzle);
    }
    legend_close(source->context, &legend);
    return context_ok(source->context);
}

static bool has_lists(const ReadOptions *options) {
    bool any = false;
    for (size_t kind = 0; kind < CELL_KINDS; kind++) any |= options->lists[kind].at != NULL;
    return any || options->amounts[AMOUNT_COST].source || options->amounts[AMOUNT_STRENGTH].source;
}

static bool refuse_without_format(Context *context, const char *option) {
    return context_fail(context,
                        "%s needs a format; add 'format', 'chars' if each character is a cell, or "
                        "'format', 'fields' if separators part the cells",
                        option);
}

static bool read_guessed(Source *source, const ReadOptions *options, Puzzle *puzzle) {
    const Format format = format_detect(source);
    source->text = format.text;
    if (has_lists(options) && format.name != FORMAT_MOVING_AI)
        return refuse_without_format(source->context, options->amounts[AMOUNT_COST].source ? "costs"
                                                      : options->amounts[AMOUNT_STRENGTH].source
                                                          ? "strengths"
                                                          : "a list of values");
    switch (format.name) {
    case FORMAT_MOVING_AI:
        return has_lists(options) ? read_by_legend(source, options, LEGEND_MAP, puzzle)
                                  : movingai_read(source, puzzle);
    case FORMAT_BRACKETS: return brackets_read(source, format.start, puzzle);
    case FORMAT_JSON_OBJECT:
        return source_fail(source, format.start,
                           "this is a JSON object; take the grid out of it with json_extract, as "
                           "in json_extract(input, '$.grid')");
    case FORMAT_XML:
        return source_fail(
            source, format.start,
            "this is XML; save the layer as CSV or JSON, or read the lines that hold it with "
            "wallbreak_puzzle(input, 'format', 'fields', 'skip', ..., 'rows', ..., 'walls', ...)");
    default: return lines_read(source, puzzle);
    }
}

/* The walls of wallbreak_grid are values in an image. */
static bool read_image(Source *source, const ReadOptions *options, Puzzle *puzzle) {
    ReadOptions with_walls = *options;
    if (options->walls.at) with_walls.lists[CELL_WALL] = options->walls;
    if (options->markers.at == options->markers.end)
        return read_by_legend(source, &with_walls, LEGEND_IMAGE, puzzle);
    return context_fail(source->context, "an image has no markers; list the values of its ends "
                                         "with wallbreak_puzzle(input, 'start', ..., 'goal', ...)");
}

/* A title or a row may start like an image, as "P1 easy" does. So what is no good image is tried as
 * text, and if that fails too, the image's fault is the one to tell. */
static bool read_image_or_text(Source *source, const ReadOptions *options, Puzzle *puzzle) {
    Context *context = source->context;
    if (read_image(source, options, puzzle) || context->status != STATUS_BAD_INPUT)
        return context_ok(context);
    const Context as_image = *context;
    context->status = STATUS_OK;
    puzzle_release(context, puzzle);
    *puzzle = puzzle_blank();
    if (!read_guessed(source, options, puzzle) && context->status == STATUS_BAD_INPUT)
        *context = as_image;
    return context_ok(context);
}

static bool read_source(Source *source, const ReadOptions *options, Puzzle *puzzle) {
    if (options->format)
        return read_by_legend(source, options,
                              options->format == DECLARED_CHARS ? LEGEND_CHARS : LEGEND_FIELDS,
                              puzzle);
    if (options->layout_given) return refuse_without_format(source->context, options->layout_given);
    if (netpbm_has_magic(source->text)) return read_image_or_text(source, options, puzzle);
    return (!options->walls.at && !has_lists(options) && header_read_over_digits(source, puzzle)) ||
           read_guessed(source, options, puzzle);
}

/* Clean digits are by far the commonest input, so their shortcut is tried before all else. */
static bool read_from_text(Context *context, Span input, const ReadOptions *options,
                           Puzzle *puzzle) {
    if (options->any_given || !digits_read(context, input, puzzle)) {
        Source source;
        if (source_open(context, input, &source) &&
            alphabet_open(context, options, &source.alphabet)) {
            read_source(&source, options, puzzle);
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
