/* A route is a way that someone else found, such as a player: the letters of its moves, or a JSON
 * list of its cells. */
#ifndef WALLBREAK_ROUTE_H
#define WALLBREAK_ROUTE_H

#include "puzzle/model.h"
#include "text/utf.h"

typedef enum {
    FAULT_NONE = OBSTACLE_NONE,
    FAULT_OFF_GRID = OBSTACLE_EDGE,
    FAULT_HARD_WALL = OBSTACLE_HARD_WALL,
    FAULT_CORNER = OBSTACLE_CORNER,
    FAULT_NO_MOVE, /* what is written there is none */
    FAULT_NO_BREAK_LEFT,
    FAULT_OFF_GOAL
} FaultKind;

/* Why it is no move. */
typedef enum { UNREADABLE_LETTER, UNREADABLE_LIST, UNREADABLE_START, UNREADABLE_CELL } Unreadable;

typedef struct {
    FaultKind kind;
    int32_t number;        /* of the move, from 1; for FAULT_OFF_GOAL, of the last one */
    Cell cell;             /* that it enters, or else where the route stands */
    int64_t breaks;        /* that were spent before it */
    Move move;             /* if it is one */
    Unreadable unreadable; /* if not */
    uint32_t character;    /* that wrote it, among letters */
} Fault;

typedef struct {
    Path path;   /* as far as it can be followed, which is through any wall. Release its moves */
    Fault fault; /* the first one */
    Cost legal;  /* up to the first illegal move */
} Route;

static inline bool route_is_legal(const Route *route) {
    return route->fault.kind == FAULT_NONE || route->fault.kind == FAULT_OFF_GOAL;
}

static inline size_t route_legal_moves(const Route *route) {
    return route_is_legal(route) ? route->path.move_count : (size_t)route->fault.number - 1;
}

INTERNAL bool route_follow(Context *context, const Puzzle *puzzle, Span text, Route *route);

/* Appends a sentence about a fault, or nothing for FAULT_NONE. */
INTERNAL bool fault_describe(Context *context, const Puzzle *puzzle, Fault fault, Buffer *text);

#endif
