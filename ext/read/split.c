#include "read/split.h"

bool row_is_empty(const Source *source, Span row) {
    return source_skip(source, &row, IS_SPACE | IS_SEPARATOR).kind & IS_END;
}

bool holds_word(const Source *source, Span line) {
    uint32_t before = 0;
    source_skip_to(source, &line, IS_LETTER);
    for (Char c; !((c = source_take(source, &line)).kind & IS_END); before = c.kind) {
        const bool cells = before & (IS_MARKER | IS_WALL) && c.kind & (IS_MARKER | IS_WALL);
        if (before & c.kind & IS_LETTER && !cells) return true;
    }
    return false;
}

Span row_content(const Source *source, Span row) {
    row = source_trim(source, row);
    if (row.at < row.end && row.end[-1] < 128 &&
        source->alphabet.kinds[row.end[-1]] & IS_SEPARATOR) {
        row.end--;
        row = source_trim(source, row);
    }
    return row;
}

Span take_quoted(const Source *source, Span *span) {
    const uint8_t quote = (uint8_t)source_take(source, span).code;
    const Span inside = {span->at, find_either(source->context, *span, quote, quote)};
    if (inside.end == span->end) return (Span){NULL, NULL};
    span->at = inside.end + 1;
    return inside;
}

Span row_unquote(const Source *source, Span row) {
    Span rest = row;
    if (!(source_skip(source, &rest, IS_SPACE).kind & IS_QUOTE)) return row;
    rest = row_content(source, rest);
    const Span inside = take_quoted(source, &rest);
    return inside.at && rest.at == rest.end ? inside : row;
}

Fields fields_of(const Source *source, Span content) {
    Span rest = content;
    Char c;
    while ((c = source_skip_to(source, &rest, IS_SEPARATOR | IS_QUOTE)).kind & IS_QUOTE) {
        take_quoted(source, &rest);
    }
    return (Fields){source, content, .separator = c.code};
}

/* Passes blanks and one separator. It stops in front of an empty field. */
static void skip_any_gap(Fields *fields, bool follows_field) {
    const uint8_t *second_tab = NULL;
    size_t tabs = !follows_field;
    bool parted = !follows_field;
    bool any_separator = false;
    Char c;
    for (Span rest = fields->rest;; parted |= any_separator) {
        c = source_take(fields->source, &rest);
        if (!(c.kind & IS_SPACE) && (parted || !is_one_of(c.code, ",;"))) break;
        any_separator |= !(c.kind & IS_SPACE);
        if (c.code == '\t' && ++tabs == 2) second_tab = c.at;
    }
    fields->done = c.kind & IS_END;
    const bool empty = second_tab && !any_separator && !fields->in_list && !fields->done;
    fields->rest.at = empty ? second_tab : c.at;
}

Fields fields_by_any(const Source *source, Span row, bool in_list) {
    Fields fields = {source, row, ANY_SEPARATOR, false, in_list};
    skip_any_gap(&fields, false);
    return fields;
}

static bool ends_field(Char c) {
    return c.kind & (IS_END | IS_SPACE | IS_BRACKET) || c.code == ',' || c.code == ';';
}

static bool next_by_any(Fields *fields, Span *field) {
    const Source *source = fields->source;
    Span rest = fields->rest;
    const Char first = source_take(source, &rest);
    const bool quoted = first.kind & IS_QUOTE;
    *field = (Span){quoted ? rest.at : first.at, NULL};
    Char c = quoted ? source_take(source, &rest) : first;
    for (; quoted ? c.code != first.code : !ends_field(c); c = source_take(source, &rest)) {
        if (c.kind & (IS_END | IS_NEWLINE))
            return source_fail(source, first.at, "this quote is never closed");
        if (is_unseen(c.code) && c.code != '\t') return source_refuse_unseen(source, c);
    }
    field->end = c.at;
    if (quoted) c = source_take(source, &rest);
    if (!ends_field(c)) return source_fail(source, c.at, "a separator must follow a closing quote");
    if (first.kind & IS_BRACKET)
        return source_fail(source, first.at,
                           "a bracket stands among the fields; delete what comes before a list, or "
                           "quote the field");
    fields->rest.at = c.at;
    skip_any_gap(fields, true);
    return true;
}

/* Two tabs enclose an empty field, as in a spreadsheet. Other runs of blanks are one gap. */
static void skip_gap(Fields *fields) {
    for (size_t tabs = 0;;) {
        Span rest = fields->rest;
        const Char c = source_take(fields->source, &rest);
        fields->done = c.kind & IS_END;
        if (!(c.kind & IS_SPACE) || (c.code == '\t' && ++tabs > 1)) return;
        if (c.kind & IS_NEWLINE) source_skip(fields->source, &rest, IS_SPACE);
        fields->rest = rest;
    }
}

bool fields_next(Fields *fields, Span *field) {
    if (fields->done) return false;
    if (fields->separator == ANY_SEPARATOR) return next_by_any(fields, field);
    const Source *source = fields->source;
    const uint8_t *const first = fields->rest.at;
    Span rest = fields->rest;
    Span quoted = {NULL, NULL};
    const Char lead = source_skip(source, &rest, fields->separator ? IS_SPACE : 0);
    if (lead.kind & IS_QUOTE) quoted = take_quoted(source, &rest);

    /* Finds the end of the field, and of its last character that is no blank. */
    const uint8_t *const after_quote = rest.at;
    const uint8_t *last = rest.at;
    Char c;
    while (!((c = source_take(source, &rest)).kind & IS_END)) {
        if (fields->separator ? c.code == fields->separator : c.kind & IS_SPACE) break;
        if (!(c.kind & IS_SPACE)) last = rest.at;
    }
    *field = quoted.at && last == after_quote ? quoted : (Span){lead.at, last};
    if (lead.at == last && c.at - first == 1 && *first == ' ') *field = (Span){first, c.at};

    fields->done = c.kind & IS_END;
    fields->rest.at = fields->separator ? rest.at : c.at;
    if (!fields->separator) {
        if (c.at == first) fields->rest = rest;
        skip_gap(fields);
    } else if ((c = source_skip(source, &rest, IS_SPACE)).code != fields->separator &&
               !(c.kind & IS_END)) {
        fields->rest = rest; /* the lexer's pieces start at a field */
    }
    return true;
}

size_t fields_count(Fields fields) {
    size_t count = 0;
    for (Span field; fields_next(&fields, &field);) count++;
    return count;
}

static size_t skip_zeros(Span *span) {
    const uint8_t *first = span->at;
    while (span->at < span->end && *span->at == '0') span->at++;
    return (size_t)(span->at - first);
}

bool field_is_decimal(Span field) {
    enum { LONGEST_DECIMAL = 64 };
    if (span_size(field) < 2 || span_size(field) > LONGEST_DECIMAL) return false;
    if (*field.at < '0' || *field.at > '9') return false;
    field.at++;
    const bool point = span_take(&field, ".");
    if (point) skip_zeros(&field);
    if (span_take(&field, "e") || span_take(&field, "E")) {
        const bool sign = span_take(&field, "+") || span_take(&field, "-");
        /* With neither, 1E0 is a row that holds the goal. */
        if (!skip_zeros(&field) || !(point || sign)) return false;
    }
    return field.at == field.end;
}

Char field_cell(const Source *source, Span field) {
    Span rest = field;
    const Char cell = source_take(source, &rest);
    if (rest.at == rest.end || field_is_decimal(field)) return cell;
    return source_peek(source, rest).kind & IS_END ? cell : (Char){field.at, 0, IS_END};
}
