#include "read/regular/regular.h"

#include "read/detect/header.h"
#include "read/detect/titles.h"
#include "read/regular/match.h"

/* Removes a first line of up to three numbers, with one space between them. */
static Header take_plain_header(Span *text) {
    int64_t numbers[3] = {0, 0, MISSING};
    size_t count = 0;
    do {
        if ((numbers[count++] = source_take_number(text)) == MISSING) return (Header){0};
    } while (count < COUNT(numbers) && span_take(text, " "));
    if (!span_take(text, "\n") && !span_take(text, "\r\n")) return (Header){0};
    return (Header){count, numbers[0], numbers[count > 1], numbers[2]};
}

/* What stands above the rows. */
typedef struct {
    Span title; /* empty if there is none */
    Header header;
} Top;

/* Under either there must be a row to a line. A title with fewer bytes than a row has cells is no
 * row. Under a list, a header could be a row of three cells. */
static bool suits_top(const Template *template, const Top *top) {
    if (!top->header.count && !span_size(top->title)) return true;
    return template->first == template->text.at && template->first[template->period - 1] != '/' &&
           span_size(top->title) < template->cols && (!template->legend || template->cols > 3) &&
           (!top->header.count || header_matches(&top->header, template->rows, template->cols));
}

static bool suits_format(const Template *template) {
    const Legend *legend = template->legend;
    if (!legend || legend->style == LEGEND_USUAL) return true;
    const bool at_slashes = template->first[template->period - 1] == '/';
    return !(at_slashes && (legend->lists.hold_slash || legend->source->options->skip)) &&
           !legend->lists.odd_word.at &&
           (legend->style == LEGEND_FIELDS
                ? template->pitch > 1
                : template->pitch == 1 && template->first == template->text.at);
}

static bool read_rows(Context *context, const Legend *legend, Span text, const Top *top,
                      Puzzle *puzzle) {
    Template template;
    if (!template_find(context, legend, text, &template) ||
        (uint64_t) template.rows * template.cols > GRID_MAX_CELLS || !suits_top(&template, top) ||
        !suits_format(&template))
        return false;
    if (!template_match(context, &template, puzzle)) {
        puzzle_clear(context, puzzle);
        return false;
    }
    const bool digits = template.wall == '1' && !puzzle->grid.hard && !puzzle_has_any_end(puzzle);
    puzzle->appearance = digits ? APPEARS_AS_DIGITS : APPEARS_PLAIN;
    puzzle->from_regular_text = true;
    if (top->header.count) puzzle->rules.k = top->header.k;
    return true;
}

static bool read_under_title(Context *context, const Legend *legend, Span title, Span text,
                             Puzzle *puzzle) {
    Top top = {title, .header.count = 0};
    if (read_rows(context, legend, text, &top, puzzle)) return true;
    if (legend && legend->style != LEGEND_USUAL) return false;
    top.header = take_plain_header(&text);
    return top.header.count && read_rows(context, legend, text, &top, puzzle);
}

bool regular_read(Context *context, Span text, Puzzle *puzzle) {
    span_take(&text, UTF8_BOM);
    return read_under_title(context, NULL, (Span){NULL, NULL}, text, puzzle);
}

bool regular_read_by_legend(const Legend *legend, Span text, Puzzle *puzzle) {
    const Source *source = legend->source;
    const ReadOptions *options = source->options;
    if (options->avoids_stride || options->takes_census || options->bits.option) return false;
    Span rest = text;
    const bool may_have_title =
        legend->style == LEGEND_USUAL && source_peek(source, text).kind & IS_LETTER;
    const Span title =
        may_have_title ? take_line(source->context, &rest) : (Span){text.at, text.at};
    if (may_have_title && reads_as_prose(source, title) &&
        !source_holds(source, title, IS_OPENER | IS_HARD | IS_SEPARATOR | IS_QUOTE))
        return read_under_title(source->context, legend, title, rest, puzzle);
    /* With no option, regular_read has tried that. */
    return options->any_given &&
           read_under_title(source->context, legend, (Span){NULL, NULL}, text, puzzle);
}
