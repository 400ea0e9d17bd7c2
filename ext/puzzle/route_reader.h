/* Reads a route as people and language models write it. Where it could mean two things, it is
 * unreadable. */
#ifndef WALLBREAK_ROUTE_READER_H
#define WALLBREAK_ROUTE_READER_H

#include "puzzle/puzzle.h"
#include "puzzle/route_tokens.h"

/* Why a place in a route is no move. */
typedef enum {
    READABLE,
    UNREADABLE_CHARACTER,
    UNREADABLE_DIAGONAL,    /* the rules have none */
    UNREADABLE_MIX,         /* the spelling clashes with that of earlier moves */
    UNREADABLE_COUNT,       /* a count belongs clearly to no move */
    UNREADABLE_DIGIT,       /* a diagonal move, or a count */
    UNREADABLE_TWO_LETTERS, /* such as NE: a diagonal move, or two straight ones */
    UNREADABLE_BRACKETS,
    UNREADABLE_LIST,  /* something else stands among cells */
    UNREADABLE_START, /* the first cell is not the start */
    UNREADABLE_CELL,  /* no move leads there */
} Unreadable;

typedef struct {
    RouteLexer lexer;
    RouteToken before, token, after; /* `token` is the next to use */
    bool counts_lead, counts_trail;  /* at most one of these is true */
    bool digits_may_be_counts;
    uint32_t spellings; /* a union of the Spellings so far */
    bool lists_cells;
    Cell cell; /* in a list, the last one, as it is written */
    Unreadable unreadable;
} RouteReader;

/* One move, so many times. */
typedef struct {
    Move move;
    int32_t count;
} MoveRun;

INTERNAL void route_reader_open(Context *context, RouteReader *reader, const Puzzle *puzzle,
                                Span text);

/* Returns false at the end, and at a `token` that is `unreadable`. */
INTERNAL bool route_reader_next(RouteReader *reader, MoveRun *run);

#endif
