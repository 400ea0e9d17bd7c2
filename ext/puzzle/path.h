/* A path through a puzzle, and what it costs. */
#ifndef WALLBREAK_PATH_H
#define WALLBREAK_PATH_H

#include "puzzle/length.h"

typedef struct {
    Length length;
    int64_t breaks;
} Cost;

static inline Cost cost_plus(Cost a, Cost b) {
    return (Cost){a.length + b.length, a.breaks + b.breaks};
}

typedef struct {
    Cost cost;
    Move *moves; /* with room for one more. The owner releases them. NULL if there is no path */
    size_t move_count;
} Path;

/* Writes each move's letter in its place, and returns them, with no NUL after. */
static inline char *path_spell(Context *context, const Path *path) {
    char *const letters = (char *)path->moves;
    const size_t count = path->move_count;
    for (size_t from = 0; from < count; from += POLL_WORK) {
        const size_t to = min_size(from + POLL_WORK, count);
        for (size_t i = from; i < to; i++) letters[i] = MOVES[path->moves[i]].letter;
        if (!context_tick(context, to - from)) break;
    }
    return letters;
}

#endif
