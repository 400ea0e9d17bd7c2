#include "read/text.h"

#include "read/detect/declared.h"
#include "read/detect/detect.h"
#include "read/detect/header.h"
#include "read/detect/line_art.h"
#include "read/detect/shape.h"
#include "read/doubts.h"
#include "read/regular/regular.h"
#include "read/rooms/bits.h"
#include "read/scan.h"

static bool read_by_dialect(const Dialect *dialect, Legend *legend, Puzzle *puzzle) {
    const Source *source = legend->source;
    const ReadOptions *options = source->options;
    return scan_cells(dialect, legend, puzzle) && shape_check_spaces(dialect) &&
           (options->takes_census || check_legend_fits(legend, puzzle)) &&
           (!options->bits.option || maze_from_bits(source->context, &options->bits, puzzle)) &&
           header_apply(dialect, puzzle);
}

static size_t count_titles(const Dialect *dialect) {
    size_t count = 0;
    Span line;
    for (Rows titles = dialect->titles; rows_next_filled(&titles, &line);) count++;
    return count;
}

/* In a grid of words or letters, a damaged row looks like a title. Its values give it away. */
static bool has_row_among_titles(const Dialect *dialect, const Legend *legend) {
    const Source *source = legend->source;
    Span line;
    for (Rows titles = dialect->titles; rows_next_filled(&titles, &line);) {
        size_t known = 0;
        size_t all = 0;
        Fields fields = fields_of(source, row_content(source, line));
        for (Span field; has_fields(dialect) && fields_next(&fields, &field); all++)
            known += legend_find(legend, field, 0) != NULL;
        for (Char c; !has_fields(dialect) && !((c = source_take(source, &line)).kind & IS_END);
             all++)
            known += legend_find(legend, line, c.code) != NULL;
        if (2 * known > all) return true;
    }
    return count_titles(dialect) >= dialect->height;
}

static bool has_commas_as_cells(const Legend *legend) {
    const Span none = {NULL, NULL};
    return legend->style == LEGEND_CHARS &&
           (legend_find(legend, none, ',') || legend_find(legend, none, ';'));
}

/* What the automatic reader can cut up, a declared format can too: under a title or a header, in a
 * program's list, or between bars. It is tried where the lines as they stand make no grid. */
static bool read_declared_by_detection(Source *source, Legend *legend, Puzzle *puzzle) {
    Context *context = source->context;
    const Context as_it_stands = *context;
    const LegendStyle style = legend->style;
    context_forgive(context);
    puzzle_clear(context, puzzle);
    legend_close(legend);
    const Format format = format_detect(source);
    Dialect dialect = {.k = MISSING};
    if (legend_open(source, style, legend) && dialect_detect(source, format, &dialect)) {
        const bool suits =
            has_fields(&dialect) == (style == LEGEND_FIELDS) &&
            (has_fields(&dialect) ? dialect.width > 1 : !dialect.rows.listed && !dialect.indexed);
        if (suits && read_by_dialect(&dialect, legend, puzzle) &&
            !has_row_among_titles(&dialect, legend) && !has_commas_as_cells(legend))
            return context_ok(context);
    }
    if (format.name < FORMAT_JSON_OBJECT && context_forgive(context)) *context = as_it_stands;
    return false;
}

bool text_read_declared(Source *source, Legend *legend, Puzzle *puzzle) {
    const ReadOptions *options = source->options;
    const bool fields = options->format == DECLARED_FIELDS;
    if (!legend_open(source, fields ? LEGEND_FIELDS : LEGEND_CHARS, legend)) return false;
    const Rows lines = declared_lines(source, &legend->lists);
    if (options->format == DECLARED_ROOMS) return line_art_read_declared(lines, puzzle);
    const bool exact = options->rows || options->cols || options->pad;
    if (!exact && regular_read_by_legend(legend, lines.rest, puzzle)) return true;
    Dialect dialect;
    bool ambiguous = false;
    if ((fields ? declare_fields(lines, &dialect, &ambiguous) : declare_chars(lines, &dialect)) &&
        read_by_dialect(&dialect, legend, puzzle))
        return true;
    if (exact || ambiguous || source->context->status != STATUS_BAD_INPUT) return false;
    source->text.at = lines.rest.at;
    return read_declared_by_detection(source, legend, puzzle);
}

static bool refuse_without_format(const Source *source, const char *option) {
    const Amounts *amounts = source->options->amounts;
    const bool art = line_art_start(source);
    if (art && (amounts[AMOUNT_COST].source || amounts[AMOUNT_STRENGTH].source))
        return refuse_with_thin_walls(source->context, option);
    return context_fail(source->context, "%s needs a format, %s", option,
                        art ? "which for line art is rooms" : "chars or fields");
}

bool text_read_detected(Source *source, Legend *legend, Puzzle *puzzle) {
    const ReadOptions *options = source->options;
    const char *const option = option_for_formats(options);
    if (!option &&
        !(legend_open(source, LEGEND_USUAL, legend) &&
          lists_change_alphabet(source->context, &legend->lists, options, &source->alphabet)))
        return false;
    if (!option && regular_read_by_legend(legend, source->text, puzzle)) return true;
    const Format format = format_detect(source);
    if (format.name == FORMAT_MOVING_AI && has_lists(options) && !options->needs_format) {
        alphabet_open(&source->alphabet);
        legend_close(legend);
        legend_open(source, LEGEND_MAP, legend);
    } else if (option && format.name < FORMAT_JSON_OBJECT) {
        return refuse_without_format(source, option);
    }
    Dialect dialect;
    if (!context_ok(source->context) || !dialect_detect(source, format, &dialect)) return false;
    source->is_line_art = dialect.style == CELLS_LINE_ART;
    if (source->is_line_art) return line_art_read(&dialect, puzzle);
    if (!read_by_dialect(&dialect, legend, puzzle)) return false;
    if (!source->alphabet.own_walls || legend->spellings[CELL_WALL] ||
        count_titles(&dialect) <= dialect.height)
        return context_ok(source->context);
    return source_fail(source, dialect.rows.rest.at,
                       "most lines are prose, and walls matches no cell of the rest; give the grid "
                       "alone, and list its walls");
}
