/* The textbook search for terrain: Dijkstra's algorithm over each cell and number of breaks. It
 * keeps a length as a + b * sqrt(2), and compares two by squaring. Slow, and plainly right. */
#ifndef TESTS_DIJKSTRA_H
#define TESTS_DIJKSTRA_H

#include "support/level.h"

/* `a` is negative where there is no path. */
typedef struct {
    int64_t a, b;
} Exact;

static inline Exact exact_plus(Exact x, Exact y) { return (Exact){x.a + y.a, x.b + y.b}; }
static inline bool exact_same(Exact x, Exact y) { return x.a == y.a && x.b == y.b; }

/* The cell that move number `move` of "DLRU1379" leads to, or MISSING if the rules forbid it. */
int level_step(const Level *level, int from, int move);

/* What that move adds to the length. */
Exact step_length(const Level *level, int to, int move);

/* And to the breaks. */
int step_breaks(const Level *level, int to, int move);

/* For each cell and number of breaks, the least length that moves add with at most so many: from
 * the start to the cell, or from the cell to a goal. Free `lengths`. */
typedef struct {
    Exact *lengths;
    int most_breaks; /* k, or less if more are of no use */
} Field;

Field field_from_start(const Level *level);
Field field_to_goals(const Level *level);

static inline size_t field_state(const Field *field, int cell, int breaks) {
    return (size_t)cell * (size_t)(field->most_breaks + 1) + (size_t)breaks;
}

static inline Exact field_at(const Field *field, int cell, int breaks) {
    return breaks < 0 ? (Exact){-1, 0} : field->lengths[field_state(field, cell, breaks)];
}

#endif
