/* A route is a string of moves that someone else found, such as a player. */
#ifndef WALLBREAK_ROUTE_H
#define WALLBREAK_ROUTE_H

#include "base/utf.h"
#include "puzzle/puzzle.h"

/* Appends a sentence about the route's first fault, or nothing if it is legal. */
INTERNAL bool route_check(Context *context, const Puzzle *puzzle, Span route, Buffer *fault);

#endif
