#include "read/detect/brackets.h"

#include "read/detect/header.h"
#include "read/detect/line_art.h"
#include "read/detect/shape.h"

/* Skips to the next bracket that is outside quotes. */
static Char skip_to_bracket(const Source *source, Span *rest) {
    Char c;
    while ((c = source_skip_to(source, rest, IS_BRACKET | IS_QUOTE)).kind & IS_QUOTE) {
        /* Most quotes hold one character, and a comma follows. */
        const uint8_t *const first = rest->at;
        for (const uint8_t *at = first; rest->end - at > 5 && at[0] == c.code && at[1] != c.code &&
                                        at[2] == c.code && at[3] == ',' &&
                                        context_tick(source->context, 2);)
            rest->at = at += 4 + (at[4] == ' ');
        if (rest->at == first && !take_quoted(source, rest).at) rest->at = rest->end;
    }
    return c;
}

/* Skips the "new int[]" that C# and Java put before a list. */
static Char skip_to_item(const Source *source, Span *rest) {
    source_skip(source, rest, IS_SPACE);
    Span ahead = *rest;
    if (span_take(&ahead, "new")) {
        source_skip(source, &ahead, IS_SPACE | IS_LETTER | IS_DIGIT);
        if (span_take(&ahead, "[")) source_skip(source, &ahead, IS_DIGIT);
        if (span_take(&ahead, "]") && source_skip(source, &ahead, IS_SPACE).code == '{') {
            *rest = ahead;
        }
    }
    return source_peek(source, *rest);
}

static bool refuse_unclosed(const Source *source, Char found, uint32_t closer) {
    if (found.kind & IS_END) {
        return source_fail(source, found.at,
                           "the bracket '%c' is missing; the text may be cut short", (char)closer);
    }
    if (span_starts_with((Span){found.at, source->text.end}, "..."))
        return source_fail(source, found.at, ABRIDGED_ADVICE);
    return source_fail(source, found.at, "%s stands where a row or the bracket '%c' should",
                       char_name(found.code).text, (char)closer);
}

/* A row is a list of cells or, within an outer pair, a string. */
static bool cut_item(Rows *rows, Span *row) {
    const Source *source = rows->source;
    const Char first = skip_to_item(source, &rows->rest);
    rows->listed = first.kind & IS_OPENER;
    if (rows->listed) {
        source_take(source, &rows->rest);
        row->at = rows->rest.at;
        const Char last = skip_to_bracket(source, &rows->rest);
        if (last.kind & IS_OPENER) {
            return source_fail(source, last.at,
                               "the brackets nest too deep; a grid has two levels, rows and cells");
        }
        if (last.code != closer_of(first.code))
            return refuse_unclosed(source, last, closer_of(first.code));
        row->end = source_take(source, &rows->rest).at;
    } else {
        if (!rows->mark || rows->literal || !(first.kind & IS_QUOTE)) return false;
        *row = take_quoted(source, &rows->rest);
        if (!row->at) return source_fail(source, first.at, "this quote is never closed");
    }
    if (is_one_of(source_skip(source, &rows->rest, IS_SPACE).code, rows->literal ? ",;" : ","))
        source_take(source, &rows->rest);
    return true;
}

/* Skips a declaration such as "int map[6][4] =" or "np.array(", and counts the calls left open. */
static bool skip_declaration(const Source *source, Span *rest, size_t *calls) {
    Char c = source_skip(source, rest, IS_SPACE);
    if (!(c.kind & (IS_LETTER | IS_OPENER))) {
        return source_fail(source, c.at, "%s stands before the brackets; only a name may",
                           char_name(c.code).text);
    }
    size_t equals = 0;
    for (bool named = false;; named = c.kind & (IS_LETTER | IS_DIGIT) || c.code == '>') {
        const Span before = *rest;
        c = source_take(source, rest);
        Span inside = *rest;
        const bool empty = c.code == '[' && source_skip(source, &inside, IS_SEPARATOR).code == ']';
        if (c.code == '[' && (named || empty) && skip_to_bracket(source, &inside).code == ']') {
            rest->at = inside.at + 1;
            c.kind = IS_LETTER; /* a subscript goes on with the name */
        } else if (c.code == '(' && named) {
            ++*calls;
        } else if (c.kind & IS_OPENER) {
            *rest = before;
            return true;
        } else if (c.code == '=' && ++equals > 1) {
            return source_fail(source, c.at, "a second '=' before the grid; give k after it");
        } else if (c.kind & (IS_NEWLINE | IS_END) &&
                   !(source_skip(source, rest, IS_SPACE).kind & IS_OPENER)) {
            return source_fail(source, c.at, "no rows in brackets follow, so the grid is empty");
        }
    }
}

/* Decides whether the first pair holds the rows or is the first of them. */
static bool open_outer_pair(Rows *rows) {
    const Source *source = rows->source;
    Span inside = rows->rest;
    const Char opener = source_take(source, &inside);
    const Char first = skip_to_item(source, &inside);
    Span after = inside;
    const Char last = skip_to_bracket(source, &after);
    const Span content = source_trim(source, (Span){inside.at, last.at});
    source_take(source, &after);
    source_skip(source, &after, IS_SPACE | IS_SEPARATOR);
    const bool lone = last.kind & IS_CLOSER && !(skip_to_item(source, &after).kind & IS_OPENER);

    if (first.kind & IS_OPENER || (first.kind & IS_QUOTE && (lone || last.kind & IS_OPENER))) {
        rows->rest = inside;
        rows->mark = closer_of(opener.code);
    } else if (lone) {
        Span rest = content;
        for (Char c; !((c = source_take(source, &rest)).kind & IS_END);) {
            if (!(c.kind & IS_NEWLINE) && !(c.code == ';' && c.kind & IS_SEPARATOR)) continue;
            return source_fail(source, c.at,
                               "one pair of brackets could hold one row or several; put each row "
                               "in a pair of its own");
        }
    }
    return true;
}

/* Reads what may follow the rows: the ends of calls, punctuation and k. */
static bool read_tail(const Source *source, Span rest, size_t calls, int64_t *k) {
    source_skip(source, &rest, IS_SPACE | IS_SEPARATOR);
    if (calls && span_take(&rest, "dtype")) source_skip_to(source, &rest, IS_BRACKET);
    for (; calls; calls--) {
        source_skip(source, &rest, IS_SPACE);
        const Char c = source_take(source, &rest);
        if (c.code != ')') return refuse_unclosed(source, c, ')');
    }
    const Char first = source_skip(source, &rest, IS_SPACE | IS_SEPARATOR);
    if (first.kind & IS_END) return context_ok(source->context);
    if (span_take(&rest, "k") || span_take(&rest, "K")) {
        source_skip(source, &rest, IS_SPACE);
        span_take(&rest, "=");
        source_skip(source, &rest, IS_SPACE);
    }
    *k = source_take_number(&rest);
    if (*k != MISSING) {
        const Char more = source_skip(source, &rest, IS_SPACE | IS_SEPARATOR);
        if (more.kind & IS_END) return context_ok(source->context);
        if (more.code != '.')
            return source_fail(
                source, more.at,
                "%s follows k, where the text should end; delete it and all after it",
                char_name(more.code).text);
    }
    return source_fail(source, first.at,
                       "%s follows the brackets, where only k may, as a whole number; give one "
                       "grid at a time",
                       char_name(first.code).text);
}

/* Walks over all rows once, so that later passes meet no fault of structure. */
static bool check_items(Rows *rows) {
    const Source *source = rows->source;
    size_t count = 0;
    size_t lone_characters = 0;
    const uint8_t *const first = rows->rest.at;
    for (Span row = rows->rest; cut_item(rows, &row); count++) {
        const bool blank = rows->listed ? row_is_empty(source, row) : row.at == row.end;
        if (blank) return source_fail(source, row.at, "row %lu is empty", (unsigned long)count + 1);
        lone_characters += !rows->listed && !(field_cell(source, row).kind & IS_END);
    }
    if (count > 1 && lone_characters == count) {
        return source_fail(source, first,
                           "these strings could be one row or one column; put each row in "
                           "brackets of its own");
    }
    if (!rows->mark) return context_ok(source->context);
    const Char last = source_take(source, &rows->rest);
    return last.code == rows->mark || refuse_unclosed(source, last, rows->mark);
}

bool brackets_detect(Source *source, const uint8_t *line, Dialect *dialect) {
    source->in_list = true;
    Rows rows = {source, {line, source->text.end}, .cut = cut_item};
    size_t calls = 0;
    if (!skip_declaration(source, &rows.rest, &calls) || !open_outer_pair(&rows)) return false;
    Rows after = rows;
    int64_t k = MISSING;
    if (!check_items(&after) || !read_tail(source, after.rest, calls, &k)) return false;

    Rows ahead = rows;
    Span first;
    if (!rows_next(&ahead, &first) || ahead.listed) {
        *dialect = shape_measure(rows, false);
    } else if (!line_art_find(rows, dialect) && !header_measure(rows, false, dialect)) {
        return false;
    }
    if (k != MISSING && dialect->k != MISSING && k != dialect->k)
        return source_fail(source, first.at,
                           "the header gives one k and the end of the text another");
    if (k != MISSING) dialect->k = k;
    /* Only a string of blanks can have been passed over as an empty line. */
    return !dialect->has_empty_lines ||
           source_fail(source, line, "one of the strings is blank, and so no row; delete it");
}

bool brackets_declare(Dialect *dialect) {
    const Source *source = dialect->rows.source;
    const size_t most = (size_t)source->options->rows;
    Rows rows = {source, dialect->rows.rest, cut_item, .listed = true, .literal = true};
    Span inside = rows.rest;
    const Char opener = source_take(source, &inside);
    if (source_skip(source, &inside, IS_SPACE).kind & IS_OPENER) {
        rows.rest = inside;
        rows.mark = closer_of(opener.code);
    }
    dialect->rows = rows;
    for (Span row = inside; (!most || dialect->height < max_size(most, 2)) && cut_item(&rows, &row);
         dialect->height++) {
        if (row_is_empty(source, row)) return source_fail(source, row.at, "this list is empty");
    }
    dialect->flat = !rows.mark && dialect->height == 1;
    if (most && (dialect->flat || dialect->height >= most)) {
        dialect->height = min_size(dialect->height, most);
        return context_ok(source->context);
    }
    if (rows.mark && source_peek(source, rows.rest).code != rows.mark)
        return refuse_unclosed(source, source_peek(source, rows.rest), rows.mark);
    if (rows.mark) source_take(source, &rows.rest);
    const Char more = source_skip(source, &rows.rest, IS_SPACE | IS_SEPARATOR);
    if (more.kind & IS_END) return context_ok(source->context);
    return source_fail(source, more.at, "this follows the last bracket; delete it");
}
