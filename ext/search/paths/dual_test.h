/* A search from one end skips each label that the relaxed lengths from the other end show to be
 * useless.
 *
 * Why that is exact, whatever the multiplier: a way from the other end with length m and b breaks
 * has the relaxed length m + multiplier * b, which is no less than the least one of the cell where
 * it ends. So the length and breaks that a label has left must come to that much. */
#ifndef WALLBREAK_DUAL_TEST_H
#define WALLBREAK_DUAL_TEST_H

#include "search/lagrange/relaxation.h"
#include "search/tiles/field.h"

typedef struct {
    enum { TEST_IDLE, TEST_ON_CELLS, TEST_ON_TILES } kind;
    const Query *query;
    Relaxation cells;
    uint16_t most_slack; /* on cells: by how much the goal's own label passes */
    Field tiles;
} DualTest;

/* `query` is that of the search, and must outlive the test. With `frees_a_wall`, the other end's
 * way may enter one wall for no breaks. Call dual_test_close afterwards, whatever the outcome. */
INTERNAL void dual_test_open(Context *context, DualTest *test, const Query *query, Length longest,
                             bool frees_a_wall);

/* It is then idle, and may be closed again. */
INTERNAL void dual_test_close(Context *context, DualTest *test);

/* `left` is the most that the rest of a path may add to the label's length. */
static inline bool passes_dual_test(const DualTest *test, Label label, Length left) {
    if (test->kind == TEST_IDLE) return true;
    const Puzzle *puzzle = &test->query->puzzle;
    int64_t breaks_left = puzzle->rules.k - label.breaks;
    if (test->kind == TEST_ON_CELLS) {
        /* No move raises a label's slack. These lengths are kept modulo 65536, so a negative slack
         * shows as a high one. If it passes even so, only time is lost. */
        const uint64_t means = left + (uint64_t)(test->cells.multiplier * breaks_left);
        return (uint16_t)(means - test->cells.to_go[padded_index(&puzzle->grid, label.cell)]) <=
               test->most_slack;
    }
    /* A field counts the label's cell, and so does a label from the start. One from the goals does
     * not, and what it has left leaves out the start. */
    const Field *field = &test->tiles;
    const bool forward = test->query->direction == FROM_START;
    breaks_left += forward ? grid_strength(&puzzle->grid, label.cell) : 0;
    return field_length(field, label.cell) <=
           field_units_within(field, left) +
               field_move(field, 0, forward ? label.cell : puzzle->start) +
               field->tiles.multiplier * min_int64(breaks_left, INT32_MAX);
}

#endif
