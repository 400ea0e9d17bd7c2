/* A path through a puzzle, and what it costs. */
#ifndef WALLBREAK_PATH_H
#define WALLBREAK_PATH_H

#include "puzzle/rules.h"

/* The length counts cells, both ends included. It is 0 where there is no path. */
typedef struct {
    int32_t length, breaks;
} Cost;

typedef struct {
    Cost cost;
    Move *moves; /* one fewer than the length, for the owner to release; NULL if there is no path */
} Path;

static inline size_t path_move_count(const Path *path) {
    return path->moves ? (size_t)path->cost.length - 1 : 0;
}

/* Writes each move's letter in its place, and returns them, with no NUL after. */
static inline char *path_spell(const Path *path) {
    char *const letters = (char *)path->moves;
    const size_t count = path_move_count(path);
    for (size_t i = 0; i < count; i++) letters[i] = MOVES[path->moves[i]].letter;
    return letters;
}

#endif
