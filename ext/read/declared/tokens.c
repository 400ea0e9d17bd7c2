#include "read/declared/tokens.h"

Tokens tokens_open(const Source *source, const Legend *legend) {
    Tokens tokens = {.lines = lines_open(source, legend)};
    Span text = tokens.lines.rest;
    tokens.brackets = source_skip(source, &text, IS_SPACE).kind & IS_OPENER;
    tokens.rest = tokens.brackets ? text : (Span){text.at, text.at};
    return tokens;
}

static Token mark(TokenKind kind, const uint8_t *at) { return (Token){kind, {at, at}}; }

static Token refuse(const Tokens *tokens, const uint8_t *at, const char *message) {
    source_fail(tokens->lines.source, at, "%s", message);
    return mark(TOKEN_TEXT_END, at);
}

static bool is_separator(Char c) { return c.code == ',' || c.code == ';'; }

/* Passes what lies between two fields, and returns the character after it. That is one comma or
 * semicolon among blanks, or blanks alone. On a line, a tab parts fields as a comma does. */
static Char skip_token_gap(Tokens *tokens, bool follows_item, bool *empty_field) {
    size_t separators = !follows_item;
    size_t tabs = !follows_item;
    bool any_separator = false;
    for (;;) {
        Span rest = tokens->rest;
        const Char c = source_take(tokens->lines.source, &rest);
        if (!(c.kind & IS_SPACE) && !is_separator(c)) {
            *empty_field = separators > 1 ||
                           (tabs > 1 && !any_separator && !tokens->brackets && !(c.kind & IS_END));
            return c;
        }
        any_separator |= is_separator(c);
        separators += is_separator(c);
        tabs += c.code == '\t';
        tokens->rest = rest;
    }
}

static bool ends_field(Char c) {
    return c.kind & (IS_END | IS_SPACE | IS_BRACKET) || is_separator(c);
}

static Token take_field(Tokens *tokens, Char first) {
    const Source *source = tokens->lines.source;
    Span field = {first.at, first.at};
    const bool quoted = first.kind & IS_QUOTE;
    if (quoted) field.at = source_take(source, &tokens->rest).at + 1;
    for (Span rest = tokens->rest;; tokens->rest = rest) {
        const Char c = source_take(source, &rest);
        field.end = c.at;
        if (quoted && c.code == first.code) {
            tokens->rest = rest;
            break;
        }
        if (quoted && c.kind & (IS_END | IS_NEWLINE))
            return refuse(tokens, first.at, "this quote is never closed");
        if (!quoted && ends_field(c)) break;
        if (is_unseen(c.code) && c.code != '\t' && !source_refuse_unseen(source, c))
            return mark(TOKEN_TEXT_END, c.at);
    }
    const Char next = source_peek(source, tokens->rest);
    if (next.code == ':' && tokens->brackets && !source_refuse_json_object(source, next.at))
        return mark(TOKEN_TEXT_END, next.at);
    if (!ends_field(next))
        return refuse(tokens, next.at, "a separator must follow a closing quote");
    if (field.at == field.end) return refuse(tokens, first.at, "a field is empty; fill it in");
    if (span_equals(field, "...")) return refuse(tokens, first.at, ABRIDGED_ADVICE);
    tokens->in_row = true;
    return (Token){TOKEN_FIELD, field};
}

static Token end_row(Tokens *tokens, const uint8_t *at) {
    tokens->in_row = false;
    tokens->rows++;
    return mark(TOKEN_ROW_END, at);
}

/* Lines of separators alone are what a spreadsheet leaves under its rows. */
static bool has_no_more_fields(const Lines *lines) {
    Span rest = lines->rest;
    Char c;
    while ((c = source_take(lines->source, &rest)).kind & IS_SPACE || is_separator(c) ||
           (c.code == '/' && lines->at_slashes)) {
    }
    return c.kind & IS_END;
}

static Token next_on_lines(Tokens *tokens) {
    if (!tokens->in_row &&
        (has_no_more_fields(&tokens->lines) || !lines_next(&tokens->lines, &tokens->rest))) {
        return mark(TOKEN_TEXT_END, tokens->rest.end);
    }
    const uint8_t *const gap = tokens->rest.at;
    bool empty_field = false;
    const Char c = skip_token_gap(tokens, tokens->in_row, &empty_field);
    if (c.kind & IS_END && !tokens->in_row) {
        lines_refuse_empty(&tokens->lines, gap, tokens->rows);
        return mark(TOKEN_TEXT_END, gap);
    }
    if (empty_field) return refuse(tokens, gap, "a field is empty; fill it in");
    if (c.kind & IS_END) return end_row(tokens, c.at);
    if (!(c.kind & IS_BRACKET)) return take_field(tokens, c);
    return refuse(
        tokens, c.at,
        "a bracket stands among the fields; delete what comes before a list, or quote the field");
}

static Token next_in_brackets(Tokens *tokens) {
    const Source *source = tokens->lines.source;
    for (bool follows_item = tokens->in_row || tokens->rows;;) {
        const uint8_t *const gap = tokens->rest.at;
        bool empty_field = false;
        const Char c = skip_token_gap(tokens, follows_item, &empty_field);
        if (empty_field) return refuse(tokens, gap, "a field is empty; fill it in");
        if (c.kind & IS_END) {
            return tokens->depth ? refuse(tokens, c.at,
                                          "a closing bracket is missing; the text may be cut short")
                                 : mark(TOKEN_TEXT_END, c.at);
        }
        const bool after_all = !tokens->depth && tokens->row_depth == MAX_LIST_DEPTH;
        if (after_all || (!tokens->depth && !(c.kind & IS_OPENER)))
            return refuse(tokens, c.at, "this follows the last bracket; delete it");
        if (!(c.kind & IS_BRACKET)) {
            if (!tokens->row_depth) tokens->row_depth = tokens->depth;
            if (tokens->depth == tokens->row_depth) return take_field(tokens, c);
            return refuse(tokens, c.at,
                          span_starts_with(tokens->rest, "...")
                              ? ABRIDGED_ADVICE
                              : "a field stands outside the brackets of a row");
        }
        source_take(source, &tokens->rest);
        if (c.kind & IS_OPENER) {
            if (tokens->in_row || tokens->depth == MAX_LIST_DEPTH)
                return refuse(tokens, c.at,
                              "the brackets nest too deep; a grid has two levels, rows and cells");
            tokens->closers[tokens->depth++] = closer_of(c.code);
            follows_item = false;
            continue;
        }
        if (c.code != tokens->closers[--tokens->depth])
            return refuse(tokens, c.at, "this bracket does not match the one that is open");
        if (tokens->in_row) return end_row(tokens, c.at);
        if (!follows_item) return refuse(tokens, c.at, "this list is empty");
    }
}

/* A shortcut for the usual field within a row: one separator with at most one space, then letters,
 * digits, a sign or one point, then a separator again. For any other, it takes nothing. */
static bool take_usual_field(Tokens *tokens, Span *field) {
    enum { LONGEST = 32 };
    const uint16_t *kinds = tokens->lines.source->alphabet.kinds;
    const uint8_t *at = tokens->rest.at;
    if (!tokens->in_row || span_size(tokens->rest) < LONGEST + 3) return false;
    const uint8_t separator = *at++;
    if (separator != ',' && separator != ';' && separator != ' ' && separator != '\t') return false;
    field->at = at += *at == ' ';
    bool point = false;
    for (; at < field->at + LONGEST && *at < 128; at++) {
        if (!(kinds[*at] & (IS_DIGIT | IS_LETTER)) && *at != '-' && *at != '+' &&
            (*at != '.' || point))
            break;
        point |= *at == '.';
    }
    if (at == field->at || *at != separator) return false;
    tokens->rest.at = field->end = at;
    return context_tick(tokens->lines.source->context, 16);
}

Token tokens_next(Tokens *tokens) {
    Span field;
    if (take_usual_field(tokens, &field)) return (Token){TOKEN_FIELD, field};
    const Token token = tokens->brackets ? next_in_brackets(tokens) : next_on_lines(tokens);
    return context_ok(tokens->lines.source->context) ? token : mark(TOKEN_TEXT_END, token.text.at);
}
