/* Cuts the text of a route into moves, counts and cells. */
#ifndef WALLBREAK_ROUTE_TOKENS_H
#define WALLBREAK_ROUTE_TOKENS_H

#include "base/context.h"
#include "base/span.h"
#include "puzzle/rules.h"

typedef enum { TOKEN_END, TOKEN_MOVE, TOKEN_COUNT, TOKEN_CELL, TOKEN_OTHER } RouteTokenKind;

/* How a move is written. */
typedef enum {
    SPELT_AS_LETTER = 1 << 0, /* D, L, R or U */
    SPELT_AS_DIGIT = 1 << 1,
    SPELT_AS_COMPASS = 1 << 2, /* N, E, S or W */
    SPELT_AS_WORD = 1 << 3,
    SPELT_AS_ARROW = 1 << 4,
    SPELT_AS_RIGHT_ARROW = 1 << 5, /* which might only part two moves */
} Spelling;

/* What parts a token from the one before. Quotes, brackets and emphasis count as blanks. */
typedef enum { GAP_NONE, GAP_BLANK, GAP_COMMA } RouteGap;

typedef struct {
    RouteTokenKind kind;
    RouteGap gap;
    uint32_t character; /* its first */
    Spelling spelling;
    Move move;
    bool starts_with_x; /* as the count x2 does */
    int32_t count;      /* INT32_MAX for that or more */
    Cell cell;          /* as it is written */
} RouteToken;

typedef struct {
    Context *context;
    Span rest;
    Move moves;            /* how many the rules allow */
    int64_t open_brackets; /* negative once one was closed that was not open */
    RouteToken last;
} RouteLexer;

INTERNAL RouteToken route_token(RouteLexer *lexer);

/* Whether the text is a phrase such as "no path", whatever stands around that. */
INTERNAL bool claims_no_path(Context *context, Span text);

#endif
