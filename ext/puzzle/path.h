/* A path through a puzzle, and what it costs. */
#ifndef WALLBREAK_PATH_H
#define WALLBREAK_PATH_H

#include "base/context.h"
#include "puzzle/rules.h"

/* The length counts cells, both ends included. It is 0 where there is no path. */
typedef struct {
    int32_t length, breaks;
} Cost;

typedef struct {
    Cost cost;
    /* One fewer than the length, and room for one more. The owner releases them. NULL if there is
     * no path. */
    Move *moves;
} Path;

static inline size_t path_move_count(const Path *path) {
    return path->moves ? (size_t)path->cost.length - 1 : 0;
}

/* Writes each move's letter in its place, and returns them, with no NUL after. */
static inline char *path_spell(Context *context, const Path *path) {
    char *const letters = (char *)path->moves;
    const size_t count = path_move_count(path);
    for (size_t from = 0; from < count; from += POLL_WORK) {
        const size_t to = min_size(from + POLL_WORK, count);
        for (size_t i = from; i < to; i++) letters[i] = MOVES[path->moves[i]].letter;
        if (!context_tick(context, to - from)) break;
    }
    return letters;
}

#endif
