/* A route is a way that someone else found, such as a player. */
#ifndef WALLBREAK_ROUTE_H
#define WALLBREAK_ROUTE_H

#include "puzzle/model.h"
#include "puzzle/route_reader.h"
#include "text/utf.h"

typedef enum {
    FAULT_NONE,
    FAULT_OFF_GRID,
    FAULT_HARD_WALL,
    FAULT_CORNER,
    FAULT_NO_MOVE, /* what is written there is none */
    FAULT_NO_BREAK_LEFT,
    FAULT_OFF_GOAL,
    FAULT_GAVE_UP /* the route claims that there is no path */
} FaultKind;

typedef struct {
    FaultKind kind;
    int32_t number;        /* of the move, from 1; for FAULT_OFF_GOAL, of the last one */
    Cell cell;             /* that the move enters, or else where the route stands */
    int64_t breaks;        /* that were spent before the move */
    Move move;             /* if the place is readable */
    Unreadable unreadable; /* if not */
    uint32_t character;    /* the first one there */
} Fault;

typedef struct {
    Path path;   /* as far as it can be followed, which is through any wall. Release its moves */
    Fault fault; /* the first place that is unreadable, or else the first fault */
    Cost legal;  /* up to the first move that is illegal or unreadable */
    size_t legal_moves;
    bool claims_no_path;
} Route;

static inline bool route_is_legal(const Route *route) {
    return route->fault.kind == FAULT_NONE || route->fault.kind == FAULT_OFF_GOAL ||
           route->claims_no_path;
}

/* A wall that the route has broken stays broken. A claim that there is no path is a fault, until a
 * caller that knows better says so with route_settle_claim. */
INTERNAL bool route_follow(Context *context, const Puzzle *puzzle, Span text, Route *route);

static inline void route_settle_claim(Route *route, bool has_path) {
    if (route->claims_no_path && !has_path) route->fault.kind = FAULT_NONE;
}

/* Appends a sentence about a fault, or nothing for FAULT_NONE. */
INTERNAL bool fault_describe(Context *context, const Puzzle *puzzle, Fault fault, Buffer *text);

#endif
