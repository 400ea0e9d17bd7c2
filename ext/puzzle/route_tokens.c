#include "puzzle/route_tokens.h"

#include "text/utf.h"

static bool is_ascii_among(uint32_t code, const char *characters) {
    return code && code < 0x80 && strchr(characters, (int)code);
}

static RouteGap gap_of_character(uint32_t code) {
    if (code == ',' || code == ';' || code == '\n') return GAP_COMMA;
    const bool curly_quote = code >= 0x2018 && code <= 0x201F;
    return is_ascii_among(code, " \t\v\f\r\"'`*_()[]{}") || curly_quote || code == 0xA0 ||
                   code == 0xFEFF || code == 0xFE0F /* which makes an arrow an emoji */
               ? GAP_BLANK
               : GAP_NONE;
}

/* Removes a word of lower-case letters and blanks, in any case. */
static inline bool take_spelled(Span *text, const char *word) {
    if (text->at == text->end || (*text->at | 0x20) != *word) return false;
    const size_t size = strlen(word);
    if (span_size(*text) < size || !span_is_spelled(span_of(text->at, size), word)) return false;
    text->at += size;
    return true;
}

static bool take_digits(Context *context, Span *text, int32_t *number) {
    const bool any = span_starts_with_digit(*text);
    for (*number = 0; span_starts_with_digit(*text) && context_tick(context, 2); text->at++)
        *number = (int32_t)min_int64((int64_t)*number * 10 + (*text->at - '0'), INT32_MAX);
    return any;
}

static void skip_white_space(Context *context, Span *text) {
    while (text->at < text->end && is_white_space(*text->at) && context_tick(context, 2))
        text->at++;
}

/* Removes a pair of numbers in brackets. */
static bool take_cell(Context *context, Span *text, Cell *cell) {
    Span rest = *text;
    const bool round = span_take(&rest, "(");
    if (!round && !span_take(&rest, "[")) return false;
    int32_t *const parts[] = {&cell->row, &cell->col};
    for (size_t i = 0; i < COUNT(parts); i++) {
        skip_white_space(context, &rest);
        const bool negative = span_take(&rest, "-");
        if (!take_digits(context, &rest, parts[i])) return false;
        span_take(&rest, ".0"); /* as JSON writes a float */
        if (negative) *parts[i] = -*parts[i];
        skip_white_space(context, &rest);
        if (!span_take(&rest, !i ? "," : round ? ")" : "]")) return false;
    }
    *text = rest;
    return true;
}

/* Removes all up to the next token. Returns true if that is a cell, which it removes too. */
static bool skip_route_gap(RouteLexer *lexer, RouteToken *token) {
    for (Span rest = lexer->rest; rest.at < rest.end && context_tick(lexer->context, 8);
         lexer->rest = rest) {
        if (*rest.at >= 'A' && *rest.at <= 'Z') break; /* the usual case, and so the quickest */
        if (take_cell(lexer->context, &lexer->rest, &token->cell)) return true;
        const uint32_t code = utf8_take(&rest);
        const RouteGap gap = gap_of_character(code);
        if (!gap) break;
        if (gap > token->gap) token->gap = gap;
        if (lexer->open_brackets >= 0)
            lexer->open_brackets += is_ascii_among(code, "([{") - is_ascii_among(code, ")]}");
    }
    return false;
}

static bool move_towards(int32_t down, int32_t right, Move *move) {
    for (*move = 0; *move < (Move)EIGHT_MOVES; ++*move) {
        if (MOVES[*move].down == down && MOVES[*move].right == right) return true;
    }
    return false;
}

static bool take_direction(Span *text, Move *move) {
    static const char *const words[] = {"down",  "left", "right", "up",
                                        "south", "west", "east",  "north"};
    for (size_t i = 0; i < COUNT(words); i++) {
        *move = (Move)(i % FOUR_MOVES);
        if (take_spelled(text, words[i])) return true;
    }
    return false;
}

/* Two directions at a right angle, as in up-left and northeast, are one diagonal move. */
static bool take_move_word(Span *text, Move *move) {
    if (!take_direction(text, move)) return false;
    Span rest = *text;
    Move second = 0;
    if (!span_take(&rest, "-")) span_take(&rest, "_");
    if (take_direction(&rest, &second) && !MOVES[*move].down != !MOVES[second].down) {
        move_towards(MOVES[*move].down + MOVES[second].down,
                     MOVES[*move].right + MOVES[second].right, move);
        *text = rest;
    }
    return true;
}

static bool spell_character(uint32_t code, RouteToken *token) {
    /* Each is in the order of MOVES. */
    static const struct {
        Spelling spelling;
        uint32_t codes[EIGHT_MOVES];
    } sets[] = {{SPELT_AS_LETTER, {'D', 'L', 'R', 'U'}},
                {SPELT_AS_DIGIT, {[FOUR_MOVES] = '1', '3', '7', '9'}},
                {SPELT_AS_COMPASS, {'S', 'W', 'E', 'N'}},
                {SPELT_AS_ARROW, {'V', '<', '>', '^'}},
                {SPELT_AS_ARROW, {0x2193, 0x2190, 0x2192, 0x2191, 0x2199, 0x2198, 0x2196, 0x2197}},
                {SPELT_AS_ARROW, {0x2B07, 0x2B05, 0x27A1, 0x2B06}}};
    const uint32_t upper_case = code >= 'a' && code <= 'z' ? code - 'a' + 'A' : code;
    for (size_t i = 0; i < COUNT(sets) && code; i++) {
        for (token->move = 0; token->move < (Move)EIGHT_MOVES; token->move++) {
            if (sets[i].codes[token->move] != upper_case) continue;
            token->spelling = sets[i].spelling == SPELT_AS_ARROW && token->move == MOVE_RIGHT
                                  ? SPELT_AS_RIGHT_ARROW
                                  : sets[i].spelling;
            return true;
        }
    }
    return false;
}

static bool take_times_sign(Span *text) {
    return take_spelled(text, "x") || span_take(text, "\xC3\x97");
}

/* 2, x2 or 2x. With diagonal moves, digits are a count only beside an x, and 3x2 is a move twice.
 */
static bool take_count(RouteLexer *lexer, RouteToken *token) {
    Span rest = lexer->rest;
    token->starts_with_x = take_times_sign(&rest);
    if (token->starts_with_x) span_take(&rest, " ");
    const bool needs_x = lexer->moves == EIGHT_MOVES && !token->starts_with_x;
    /* A row of digits that has proved to be moves is not read again for each of them. */
    if (needs_x && !token->gap && lexer->last.spelling == SPELT_AS_DIGIT) return false;
    if (!take_digits(lexer->context, &rest, &token->count)) return false;
    Span after = rest;
    const bool ends_with_x =
        !token->starts_with_x && take_times_sign(&after) && !span_starts_with_digit(after);
    if (needs_x && !ends_with_x) return false;
    lexer->rest = ends_with_x ? after : rest;
    return true;
}

/* An arrow may part two tokens. → can do that only after a cell, since it is a move too. */
static bool take_link(RouteLexer *lexer) {
    const RouteToken *last = &lexer->last;
    return last->kind != TOKEN_END && !(last->spelling & (SPELT_AS_ARROW | SPELT_AS_RIGHT_ARROW)) &&
           (span_take(&lexer->rest, "->") ||
            (last->kind == TOKEN_CELL && span_take(&lexer->rest, "\xE2\x86\x92")));
}

/* Removes a full stop and all that follows it, if that is no token. */
static bool take_full_stop(RouteLexer *lexer) {
    RouteLexer after = *lexer;
    RouteToken token = {0};
    if (!span_take(&after.rest, ".") || skip_route_gap(&after, &token) || span_size(after.rest))
        return false;
    *lexer = after;
    return true;
}

static RouteTokenKind take_token(RouteLexer *lexer, RouteToken *token) {
    if (skip_route_gap(lexer, token)) return TOKEN_CELL;
    const bool linked = take_link(lexer);
    if (linked) token->gap = GAP_COMMA;
    if (linked && skip_route_gap(lexer, token)) return TOKEN_CELL;
    if (!span_size(lexer->rest) || take_full_stop(lexer) || !context_tick(lexer->context, 16)) {
        token->character = '-';
        return linked ? TOKEN_OTHER : TOKEN_END;
    }
    Span after = lexer->rest;
    token->character = utf8_take(&after);
    if (take_count(lexer, token)) return TOKEN_COUNT;
    if (take_move_word(&lexer->rest, &token->move)) {
        token->spelling = SPELT_AS_WORD;
    } else {
        lexer->rest = after;
        if (!spell_character(token->character, token)) return TOKEN_OTHER;
    }
    return token->move < lexer->moves ? TOKEN_MOVE : TOKEN_OTHER;
}

RouteToken route_token(RouteLexer *lexer) {
    RouteToken token = {0};
    token.kind = take_token(lexer, &token);
    return lexer->last = token;
}

bool claims_no_path(Context *context, Span text) {
    static const char *const claims[] = {"no path",    "none",        "impossible",
                                         "infeasible", "unreachable", "-1"};
    RouteLexer lexer = {context, text, .moves = FOUR_MOVES};
    RouteToken token = {0};
    if (skip_route_gap(&lexer, &token)) return false;
    for (size_t i = 0; i < COUNT(claims); i++) {
        if (take_spelled(&lexer.rest, claims[i]))
            return route_token(&lexer).kind == TOKEN_END && !lexer.open_brackets;
    }
    return false;
}
