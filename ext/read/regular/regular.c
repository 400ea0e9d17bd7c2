#include "read/regular/regular.h"

#include "read/automatic/header.h"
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

/* Under a header there must be a row to a line. */
static bool suits_header(const Template *template, const Header *header) {
    return template->first == template->text.at && template->first[template->period - 1] != '/' &&
           header_matches(header, template->rows, template->cols);
}

/* `header` is NULL if there is none. */
static bool read_rows(Context *context, Span text, const Header *header, Puzzle *puzzle) {
    Template template;
    if (!template_find(context, text, &template) ||
        (uint64_t) template.rows * template.cols > GRID_MAX_CELLS ||
        (header && !suits_header(&template, header)))
        return false;
    if (!template_match(context, &template, puzzle)) {
        puzzle_release(context, puzzle);
        *puzzle = puzzle_blank();
        return false;
    }
    const bool digits = template.wall == '1' && !puzzle->grid.hard && !puzzle_has_any_end(puzzle);
    puzzle->appearance = digits ? APPEARS_AS_DIGITS : APPEARS_PLAIN;
    puzzle->from_regular_text = true;
    if (header) puzzle->rules.k = header->k;
    return true;
}

bool regular_read(Context *context, Span text, Puzzle *puzzle) {
    span_take(&text, UTF8_BOM);
    if (read_rows(context, text, NULL, puzzle)) return true;
    const Header header = take_plain_header(&text);
    return header.count && read_rows(context, text, &header, puzzle);
}
