#include "read/read.h"

#include "read/detect/header.h"
#include "read/detect/line_art.h"
#include "read/doubts.h"
#include "read/foreign.h"
#include "read/netpbm.h"
#include "read/packed.h"
#include "read/picture/picture.h"
#include "read/pixels.h"
#include "read/regular/regular.h"
#include "read/text.h"

#include <inttypes.h>

/* A title or a row may start like an image, as "P1 easy" does. So what is no good image is tried as
 * text, and if that fails too, the image's fault is the one to tell. */
static bool read_image_or_text(Source *source, Legend *legend, Puzzle *puzzle) {
    Context *context = source->context;
    if (legend_open(source, LEGEND_IMAGE, legend) && pixels_read(legend, puzzle))
        puzzle->appearance = APPEARS_AS_PIXELS;
    if (context->status != STATUS_BAD_INPUT) return context_ok(context);
    const Context as_image = *context;
    context_forgive(context);
    puzzle_clear(context, puzzle);
    legend_close(legend);
    if (!text_read_detected(source, legend, puzzle) && context_forgive(context))
        *context = as_image;
    return context_ok(context);
}

/* Read by the character, line art would give a path that is not the shortest. So where a text that
 * holds some was refused as something else, the error says that instead. */
static void blame_line_art(Source source) {
    Context *context = source.context;
    const ReadOptions *options = source.options;
    const bool by_characters =
        options->format || options->lists[CELL_WALL].at || options->lists[CELL_HARD].at;
    if (context->status != STATUS_BAD_INPUT || source.is_line_art || options->takes_census ||
        options->format >= DECLARED_ROOMS || (options->any_given && !by_characters))
        return;
    const Context refusal = *context;
    context_forgive(context);
    alphabet_open(&source.alphabet);
    source.in_list = false;
    const uint8_t *const start = line_art_start(&source);
    if (start)
        source_fail(&source, start,
                    "line art starts here, which is read by the room; give it alone, %s",
                    by_characters ? "with no format and no list of walls" : "or under a title");
    if (context_ok(context)) *context = refusal;
}

/* Close the legend afterwards, whatever the outcome. */
static bool read_source(Source *source, Legend *legend, Puzzle *puzzle) {
    const ReadOptions *options = source->options;
    *legend = (Legend){.source = source};
    if (!context_ok(source->context) || !foreign_check(source)) return false;
    if (options->format == DECLARED_PICTURE) return picture_read(source, puzzle);
    if (!options->format && !options->needs_format && netpbm_has_magic(source->text))
        return read_image_or_text(source, legend, puzzle);
    if ((options->format ? text_read_declared : text_read_detected)(source, legend, puzzle))
        return true;
    blame_line_art(*source);
    return false;
}

static void check_markers_found(Context *context, const ReadOptions *options,
                                const Puzzle *puzzle) {
    for (CellKind kind = CELL_START; kind <= CELL_GOAL; kind++) {
        const Span list = options->lists[kind];
        const bool found =
            kind == CELL_START ? puzzle->start.row != MISSING : puzzle->goal_count > 0;
        if (list.at < list.end && !found)
            context_fail(context, "no cell is the %s, '%s'; correct it, or give '' for none",
                         LIST_NAMES[kind], excerpt_of(list).text);
    }
}

/* The ends fall to the corners only where nothing in the input could be an end. */
static bool corners_are_a_guess(const Source *source, const Legend *legend, const Puzzle *puzzle) {
    const Span *lists = source->options->lists;
    if (puzzle_has_any_end(puzzle) || lists[CELL_START].at || lists[CELL_GOAL].at) return false;
    if (legend->style == LEGEND_IMAGE) return has_margin(source->context, &puzzle->grid);
    return puzzle->appearance == APPEARS_MARKED || (legend_count(legend) && may_hide_ends(legend));
}

static bool read_unpacked(Context *context, Span input, const ReadOptions *options,
                          Puzzle *puzzle) {
    bool guess = false;
    /* Regular text is by far the commonest input, so it is tried before all else. */
    if (options->any_given || !regular_read(context, input, puzzle)) {
        Source source;
        Legend legend;
        source_open(context, input, options, &source);
        if (read_source(&source, &legend, puzzle)) {
            check_markers_found(context, options, puzzle);
            guess = corners_are_a_guess(&source, &legend, puzzle);
        }
        legend_close(&legend);
        source_close(&source);
    }
    if (!puzzle_has_any_end(puzzle) && !guess) {
        puzzle->start = (Cell){0, 0};
        puzzle_set_goal(puzzle, (Cell){puzzle->grid.rows - 1, puzzle->grid.cols - 1});
    }
    return context_ok(context);
}

static bool apply_ends(Context *context, const int64_t *ends, Puzzle *puzzle) {
    const Grid *grid = &puzzle->grid;
    for (size_t i = 0; i < 4; i += 2) {
        if (!grid_holds(grid, ends[i] - 1, ends[i + 1] - 1))
            return context_fail(context,
                                "ends puts the %s in row %" PRId64 ", column %" PRId64
                                ", outside the grid of %d x %d",
                                i ? "goal" : "start", ends[i], ends[i + 1], grid->rows, grid->cols);
    }
    puzzle->start = (Cell){(int32_t)ends[0] - 1, (int32_t)ends[1] - 1};
    puzzle_set_goal(puzzle, (Cell){(int32_t)ends[2] - 1, (int32_t)ends[3] - 1});
    return true;
}

bool read_puzzle(Context *context, Span input, const ReadOptions *options, Puzzle *puzzle) {
    *puzzle = puzzle_blank();
    const bool packed = packed_has_magic(input);
    if (packed && options->any_given)
        return context_fail(context,
                            "%s says how to read text, but this is a packed puzzle; leave it out",
                            options->any_given);
    return (packed ? packed_read(context, input, puzzle)
                   : read_unpacked(context, input, options, puzzle)) &&
           (!options->ends[0] || apply_ends(context, options->ends, puzzle));
}

bool read_census(Context *context, Span input, ReadOptions options, Census *census) {
    options.takes_census = true;
    *census = (Census){.cells = puzzle_blank()};
    Source source;
    Legend legend;
    source_open(context, input, &options, &source);
    Span text = source.text;
    const bool found = read_source(&source, &legend, &census->cells) && legend_count(&legend);
    if (found) census_count(census, &legend);
    if (found && options.format && !options.skip) {
        const Span first = take_line(context, &text);
        const LegendEntry *entries = legend.entries.bytes;
        const Header header = header_parse(&source, first);
        census->starts_like_header = entries->first.at < first.end && header.count > 1 &&
                                     header.cols == census->cells.grid.cols;
    }
    legend_close(&legend);
    source_close(&source);
    return context_forgive(context) && found;
}

ArtSighting find_line_art(Context *context, Span input) {
    static const ReadOptions automatic;
    ArtSighting sighting = {false, MISSING};
    Source source;
    Dialect art;
    const uint8_t *start =
        source_open(context, input, &automatic, &source) ? line_art_start(&source) : NULL;
    sighting.found = start;
    if (start && line_art_find(rows_of_text(&source), &art) && !art.header_lines &&
        line_art_is_whole(&art))
        sighting.skip = (int64_t)source_position(&source, start).line - 1;
    source_close(&source);
    return sighting;
}
