/* A bundle is all the ways from the start to a goal that keep within a length and a number of
 * breaks. It takes two searches, however many ways there are.
 *
 * The first runs back from the goals, and leaves each cell's curve. The second runs from the start,
 * and keeps only the labels that some point of their cell's curve completes within both limits.
 *
 * Why it is exact: the usual pruning drops a label only for one in its cell that is no longer and
 * breaks no more, and whatever completes the first completes that one too. So each cell of the
 * bundle gets a label, and so does the shortest way through it. */
#ifndef WALLBREAK_BUNDLE_H
#define WALLBREAK_BUNDLE_H

#include "search/bundle/curves.h"
#include "search/bundle/wave.h"

typedef struct {
    Cost limit;
    Curves curves;
    Wave wave; /* the second search. The bundle has been passed once it has no labels */
} Bundle;

/* Runs the first search, and begins the second. A good price for a break speeds that up; 0 stands
 * for none. Call bundle_close afterwards, whatever the outcome. */
INTERNAL bool bundle_open(Context *context, Bundle *bundle, const Puzzle *puzzle, Cost limit,
                          int32_t price);
INTERNAL void bundle_close(Context *context, Bundle *bundle);

/* Goes on to the labels of the next length. After a failure, none is left. */
INTERNAL void bundle_advance(Context *context, Bundle *bundle);

/* The breaks that a label has spent, its own cell included. */
static inline int32_t bundle_breaks(const Bundle *bundle, WaveLabel label) {
    return bundle->limit.breaks + 1 - label_budget(label);
}

/* The most breaks with which a way can be in a label's cell at the present length, and still keep
 * within the limits. Negative if it cannot. */
static inline int32_t bundle_most_breaks(Bundle *bundle, WaveLabel label) {
    const int32_t cells_left = bundle->limit.length - bundle->wave.length + 1;
    const Cost onward = curve_cut_to_length(&bundle->curves, label.place, cells_left);
    if (!onward.length) return MISSING;
    return bundle->limit.breaks - onward.breaks + label_wall(label);
}

/* The length of the shortest way that goes on from a label. It drops the longer ones, so
 * bundle_most_breaks is then only good for telling whether a label leads anywhere. */
static inline int32_t bundle_shortest_through(Bundle *bundle, WaveLabel label) {
    return bundle->wave.length - 1 +
           curve_cut_to_breaks(&bundle->curves, label.place, label_breaks_left(label)).length;
}

#endif
