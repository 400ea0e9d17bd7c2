#include "puzzle/route_reader.h"

static void next_token(RouteReader *reader) {
    reader->before = reader->token;
    reader->token = reader->after;
    reader->after = route_token(&reader->lexer);
}

/* A count goes with the nearer of the two moves around it, and never across a comma. */
static bool count_can_trail(const RouteReader *reader) {
    const RouteToken *count = &reader->token;
    return count->kind == TOKEN_COUNT && reader->before.kind == TOKEN_MOVE &&
           count->gap < GAP_COMMA &&
           (count->starts_with_x || reader->after.kind != TOKEN_MOVE ||
            count->gap <= reader->after.gap);
}

static bool count_can_lead(const RouteReader *reader) {
    const RouteToken *count = &reader->token;
    return count->kind == TOKEN_COUNT && !count->starts_with_x &&
           reader->after.kind == TOKEN_MOVE && reader->after.gap < GAP_COMMA &&
           (reader->before.kind != TOKEN_MOVE || reader->after.gap <= count->gap);
}

/* The counts decide together on which side of their moves they stand. One that fits neither side
 * is reported when it is read. In R2D, nothing decides. */
static void place_counts(RouteReader *reader) {
    bool lead = true;
    bool trail = true;
    for (RouteReader ahead = *reader; lead && trail && ahead.token.kind; next_token(&ahead)) {
        if (ahead.token.kind != TOKEN_COUNT) continue;
        lead = count_can_lead(&ahead);
        trail = count_can_trail(&ahead);
    }
    reader->counts_lead = lead && !trail;
    reader->counts_trail = trail && !lead;
}

/* Whether the route's widest gaps part it into groups with one letter each, and digits stand beside
 * some of those letters, as in R3 D3. */
static bool looks_counted(const RouteReader *reader) {
    RouteGap widest = GAP_NONE;
    for (RouteReader ahead = *reader; ahead.after.kind; next_token(&ahead)) {
        if (ahead.after.gap > widest) widest = ahead.after.gap;
    }
    bool counted = false;
    size_t letters = 0;
    size_t digits = 0;
    for (RouteReader ahead = *reader; widest && ahead.token.kind; next_token(&ahead)) {
        letters += ahead.token.spelling == SPELT_AS_LETTER;
        digits += ahead.token.spelling == SPELT_AS_DIGIT;
        if (ahead.after.kind && ahead.after.gap < widest) continue;
        if (letters != 1) return false;
        counted |= digits > 0;
        letters = digits = 0;
    }
    return counted;
}

static bool has_any_digit(Context *context, Span text) {
    while (text.at < text.end && !span_starts_with_digit(text) && context_tick(context, 1))
        text.at++;
    return text.at < text.end;
}

static bool refuse_token(RouteReader *reader, Unreadable why) {
    reader->unreadable = why;
    return false;
}

void route_reader_open(Context *context, RouteReader *reader, const Puzzle *puzzle, Span text) {
    *reader = (RouteReader){.lexer = {context, text, .moves = puzzle->rules.moves}};
    next_token(reader);
    next_token(reader);
    reader->lists_cells = reader->token.kind == TOKEN_CELL;
    if (reader->lists_cells) {
        const Cell first = reader->cell = reader->token.cell;
        const Cell start = puzzle->start;
        if (!same_cell(first, start) && !same_cell(first, (Cell){start.row + 1, start.col + 1}))
            refuse_token(reader, UNREADABLE_START);
        next_token(reader);
    } else if (has_any_digit(context, text)) {
        place_counts(reader);
        reader->digits_may_be_counts = puzzle->rules.moves == EIGHT_MOVES && looks_counted(reader);
    }
}

static bool read_listed_cell(RouteReader *reader, MoveRun *run) {
    if (reader->token.kind != TOKEN_CELL) return refuse_token(reader, UNREADABLE_LIST);
    *run = (MoveRun){0, 1};
    while (run->move < reader->lexer.moves &&
           !same_cell(cell_after(reader->cell, run->move), reader->token.cell))
        run->move++;
    if (run->move == reader->lexer.moves) return refuse_token(reader, UNREADABLE_CELL);
    reader->cell = reader->token.cell;
    next_token(reader);
    return true;
}

/* W is west, and to some people up. A digit beside a word may be a count, and an arrow to the right
 * between words or letters may only part them. */
static bool spellings_clash(uint32_t all) {
    return (all & SPELT_AS_COMPASS && all & (SPELT_AS_LETTER | SPELT_AS_DIGIT)) ||
           (all & SPELT_AS_DIGIT && all & ~(uint32_t)(SPELT_AS_DIGIT | SPELT_AS_LETTER)) ||
           (all & SPELT_AS_RIGHT_ARROW && all & ~(uint32_t)(SPELT_AS_RIGHT_ARROW | SPELT_AS_ARROW));
}

/* Whether the token and the next one stand by themselves as NE, NW, SE or SW. */
static bool may_name_diagonal(const RouteReader *reader) {
    const RouteToken *first = &reader->token;
    const RouteToken *second = &reader->after;
    if (reader->lexer.moves != EIGHT_MOVES || first->spelling != SPELT_AS_COMPASS ||
        second->spelling != SPELT_AS_COMPASS || second->gap || !MOVES[first->move].down ||
        MOVES[second->move].down || (reader->before.kind == TOKEN_MOVE && !first->gap))
        return false;
    RouteLexer ahead = reader->lexer;
    const RouteToken third = route_token(&ahead);
    return third.kind != TOKEN_MOVE || third.gap;
}

static Unreadable why_no_move(const RouteReader *reader) {
    const RouteToken *token = &reader->token;
    if (token->kind == TOKEN_COUNT) return UNREADABLE_COUNT;
    if (token->kind == TOKEN_CELL) return UNREADABLE_MIX;
    if (token->kind != TOKEN_MOVE)
        return token->spelling ? UNREADABLE_DIAGONAL : UNREADABLE_CHARACTER;
    if (token->spelling == SPELT_AS_DIGIT && reader->digits_may_be_counts) return UNREADABLE_DIGIT;
    if (spellings_clash(reader->spellings | token->spelling)) return UNREADABLE_MIX;
    return may_name_diagonal(reader) ? UNREADABLE_TWO_LETTERS : READABLE;
}

bool route_reader_next(RouteReader *reader, MoveRun *run) {
    if (reader->unreadable) return false;
    if (reader->token.kind == TOKEN_END)
        return refuse_token(reader, reader->lexer.open_brackets ? UNREADABLE_BRACKETS : READABLE);
    if (reader->lists_cells) return read_listed_cell(reader, run);
    run->count = 1;
    if (reader->counts_lead && count_can_lead(reader)) {
        run->count = reader->token.count;
        next_token(reader);
    }
    reader->unreadable = why_no_move(reader);
    if (reader->unreadable) return false;
    reader->spellings |= reader->token.spelling;
    run->move = reader->token.move;
    next_token(reader);
    if (reader->counts_trail && count_can_trail(reader)) {
        run->count = reader->token.count;
        next_token(reader);
    }
    return true;
}
