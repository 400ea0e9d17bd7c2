#include "read/regular/template.h"

#include "read/regular/equal_bytes.h"
#include "read/split.h"

/* The punctuation of a form, as patterns. A '_' stands for any white space, a '~' for spaces, and a
 * '$' for one line end. A '"' stands for the quote that the text opens with, single or double. */
typedef struct {
    const char *before, *between_cells, *between_rows, *after;
} Punctuation;

static const Punctuation IN_LINES[] = {
    {"", "", "$", ""},
    {"", "", "/", ""},
    {"", " ~", "~$", "~"},
    {"", ",~", "$", ""},
    {"", ",~", ",$", ","},
    {"", ";", "$", ""},
    {"", "\t", "$", ""},
    {"\"", "\",~\"", "\"$\"", "\""},
    {0},
};

static const Punctuation IN_BRACKETS[] = {
    {"[_[_", ",_", "_],_[_", "_]_]"},
    {"[_\"", "", "\",_\"", "\"_]"},
    {"[_[_\"", "\",_\"", "\"_],_[_\"", "\"_]_]"},
    {"[[", " ", "]_[", "]]"},
    {"{_{_", ",_", "_},_{_", "_}_}"},
    {0},
};

/* A text's own punctuation. */
typedef struct {
    Span before, between_cells, between_rows, after;
} Found;

/* The bytes that can be part of a pattern above. */
static const bool PUNCTUATION[256] = {
    [' '] = true, ['\t'] = true, ['\r'] = true, ['\n'] = true, [','] = true,
    [';'] = true, ['/'] = true,  ['['] = true,  [']'] = true,  ['{'] = true,
    ['}'] = true, ['\''] = true, ['"'] = true};

/* The punctuation around a place in the text, as far as a block reaches to either side. */
static inline Span punctuation_at(Span text, const uint8_t *at) {
    Span run = {at, at};
    while (run.at > text.at && PUNCTUATION[run.at[-1]] && at - run.at < BLOCK_BYTES) run.at--;
    while (run.end < text.end && PUNCTUATION[*run.end] && run.end - at < BLOCK_BYTES) run.end++;
    return run;
}

static inline bool fits_pattern(Span run, const char *pattern, uint8_t quote) {
    for (; *pattern; pattern++) {
        if (*pattern == '_') {
            while (run.at < run.end && *run.at <= ' ') run.at++;
        } else if (*pattern == '~') {
            while (run.at < run.end && *run.at == ' ') run.at++;
        } else {
            if (*pattern == '$') span_take(&run, "\r");
            const int wanted = *pattern == '$' ? '\n' : *pattern == '"' ? quote : *pattern;
            if (run.at == run.end || *run.at++ != wanted) return false;
        }
    }
    return run.at == run.end;
}

/* `before` is the punctuation before the first cell. */
static inline bool is_list(Span before) {
    return span_size(before) && (*before.at == '[' || *before.at == '{');
}

static bool is_known_form(const Found *found) {
    const bool listed = is_list(found->before);
    const uint8_t quote = span_size(found->before) && found->before.end[-1] == '\'' ? '\'' : '"';
    for (const Punctuation *form = listed ? IN_BRACKETS : IN_LINES; form->before; form++) {
        if (fits_pattern(found->between_cells, form->between_cells, quote) &&
            fits_pattern(found->between_rows, form->between_rows, quote) &&
            fits_pattern(found->before, form->before, quote) &&
            fits_pattern(found->after, form->after, quote))
            return true;
    }
    return false;
}

/* What follows the first digit of a number such as 1.0, or nothing. */
static Span decimals_after(Span cells) {
    Span number = {cells.at, cells.at + 1};
    if (number.end == cells.end || *number.end != '.' || (*cells.at | 1) != '1')
        return (Span){number.end, number.end};
    while (number.end < cells.end && !PUNCTUATION[*number.end] && span_size(number) < BLOCK_BYTES)
        number.end++;
    return (Span){cells.at + 1, field_is_decimal(number) ? number.end : cells.at + 1};
}

/* A place in the punctuation that follows the first row, or the end of the cells. */
static const uint8_t *find_row_end(Context *context, Span before, Span cells) {
    if (!is_list(before)) return find_either(context, cells, '\n', '/');
    size_t depth = 0;
    for (const uint8_t *at = before.at; at < before.end; at++) depth += *at == *before.at;
    const uint8_t end = depth > 1 ? (uint8_t)closer_of(*before.at) : before.end[-1];
    return find_either(context, cells, end, end);
}

/* Goes by the first cells. Where they do not tell, a wrong guess only fails to match. Returns
 * whether one of them shows that blanks are no cells. */
static bool choose_characters(Span cells, Template *template) {
    enum { LOOKED_AT = 4096 };
    bool any_open = false;
    uint8_t wall = 0;
    cells.end = cells.at + min_size(span_size(cells), LOOKED_AT);
    template->open = '0';
    template->wall = '1';
    for (; cells.at < cells.end && !(any_open && wall); cells.at++) {
        if ((*cells.at | 1) == '1') return true;
        any_open |= *cells.at == '.';
        if (!PUNCTUATION[*cells.at] && *cells.at != '.' && !wall &&
            is_one_of(*cells.at, USUAL_WALLS))
            wall = *cells.at;
    }
    if (any_open || wall) {
        template->open = '.';
        template->wall = wall ? wall : '#';
    }
    return any_open;
}

/* Without a format, other characters than these could make a row a title, a header or a list. */
CellKind template_kind(const Template *template, uint8_t byte) {
    const Legend *legend = template->legend;
    if (!legend)
        return is_one_of(byte, START_LETTERS)  ? CELL_START
               : is_one_of(byte, GOAL_LETTERS) ? CELL_GOAL
               : byte == 'H'                   ? CELL_HARD
                                               : CELL_KINDS;
    if (byte <= ' ' || byte > '~' || PUNCTUATION[byte] || is_one_of(byte, "()|\\"))
        return CELL_KINDS;
    const Meaning meaning = legend_peek(legend, byte);
    const bool safe = legend->style != LEGEND_USUAL ||
                      (legend->source->alphabet.kinds[byte] & IS_LETTER
                           ? meaning.kind != CELL_OPEN
                           : meaning.kind <= CELL_WALL && is_one_of(byte, "01.#@*"));
    return safe && !has_terrain(meaning) ? meaning.kind : CELL_KINDS;
}

/* Returns whether the first cells hold one character for open cells, and one for walls. */
static bool choose_by_legend(Template *template) {
    enum { LOOKED_AT = 1024 };
    uint8_t found[2] = {0, 0};
    for (size_t i = 0, row = 0, col = 0;
         i < LOOKED_AT && row < template->rows && !(found[0] && found[1]); i++) {
        const uint8_t byte = template->first[row * template->period + col * template->pitch];
        if (++col == template->cols) col = 0, row++;
        if (byte && (byte == found[0] || byte == found[1])) continue;
        const CellKind kind = template_kind(template, byte);
        if (kind == CELL_KINDS || (kind <= CELL_WALL && found[kind])) return false;
        if (kind <= CELL_WALL) found[kind] = byte;
    }
    template->open = found[CELL_OPEN];
    template->wall = found[CELL_WALL];
    const bool digits[2] = {(found[0] | 1) == '1', (found[1] | 1) == '1'};
    const bool any_bytes = template->legend->style != LEGEND_USUAL && !template->decimals;
    return found[0] && found[1] &&
           (any_bytes || (digits[0] == digits[1] && (digits[0] || !template->decimals)));
}

/* Where the last cell of a row stands, if it is followed by these decimals and then by `end`. */
static const uint8_t *last_cell_before(const uint8_t *end, Span decimals) {
    if (end < decimals.end) return NULL;
    const uint8_t *const after_cell = end - span_size(decimals);
    return spans_equal((Span){after_cell, end}, decimals) ? after_cell - 1 : NULL;
}

bool template_find(Context *context, const Legend *legend, Span text, Template *template) {
    Span content = text;
    while (content.at < content.end && (content.end[-1] == '\n' || content.end[-1] == '\r') &&
           text.end - content.end < BLOCK_BYTES)
        content.end--;
    Found found = {punctuation_at(content, content.at),
                   .after = punctuation_at(content, content.end)};
    const Span cells = {found.before.end, found.after.at};
    if (cells.at >= cells.end) return false;

    const Span decimals = decimals_after(cells);
    found.between_rows = punctuation_at(cells, find_row_end(context, found.before, cells));
    const uint8_t *const end_of_row = last_cell_before(found.between_rows.at, decimals);
    const uint8_t *const end_of_grid = last_cell_before(cells.end, decimals);
    if (!end_of_row || !end_of_grid) return false;
    found.between_cells = punctuation_at((Span){cells.at, end_of_row + 1},
                                         end_of_row > cells.at ? decimals.end : cells.at + 1);
    *template = (Template){text,
                           cells.at,
                           .pitch = 1 + span_size(decimals) + span_size(found.between_cells),
                           .gap = span_size(decimals) + span_size(found.between_rows),
                           .period = (size_t)(found.between_rows.end - cells.at),
                           .decimals = span_size(decimals),
                           .legend = legend};
    const size_t across = (size_t)(end_of_row - cells.at);
    const size_t down = (size_t)(end_of_grid - end_of_row);
    template->cols = across / template->pitch + 1;
    template->rows = down / template->period + 1;
    if (across % template->pitch || down % template->period || template->pitch > BLOCK_BYTES / 2 ||
        template->gap > BLOCK_BYTES)
        return false;

    /* In the other forms, a grid of one row, or of one or two columns, may be ambiguous. */
    const bool plain = template->pitch == 1 && !span_size(found.before);
    const bool blanks_are_no_cells =
        legend ? choose_by_legend(template) : choose_characters(cells, template);
    if (legend && !blanks_are_no_cells) return false;
    if (plain && template->rows == 1) return !span_size(found.after);
    return is_known_form(&found) &&
           (plain || (template->cols > 2 && (blanks_are_no_cells || template->pitch == 1)));
}
