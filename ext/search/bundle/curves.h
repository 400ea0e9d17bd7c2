/* For each cell, its trade-off curve to the goals: each Cost of a way on that no other beats in
 * both length and breaks. Such a Cost counts the cell itself, and its wall.
 *
 * A curve is a stack. The shortest way lies at the bottom, and the one with the fewest breaks on
 * top:
 *
 *     top[place] = {length 31, 0 breaks} -> {25, 1} -> {9, 3} -> none
 *
 * A search from the start comes to a cell with ever less length to spare and ever more breaks. So
 * it takes Costs off the top, and never needs one of them again. */
#ifndef WALLBREAK_CURVES_H
#define WALLBREAK_CURVES_H

#include "base/buffer.h"
#include "puzzle/path.h"

typedef struct {
    Cost cost;
    uint32_t below; /* a point's number */
} CurvePoint;

/* The points under the top ones lie in blocks, since one array would take three times their size
 * while it grows. Number 0 is under every curve, and has a length of 0. */
enum { CURVE_BLOCK = 1 << 14, CURVE_LOOKAHEAD = 1024 /* bytes */ };

typedef struct {
    CurvePoint *top; /* for each place in the frame */
    uint32_t points; /* in the blocks */
    Buffer blocks;   /* a pointer to each */
} Curves;

/* Call curves_close afterwards, whatever the outcome. */
INTERNAL bool curves_open(Context *context, Curves *curves, size_t places);
INTERNAL void curves_close(Context *context, Curves *curves);

INTERNAL bool curves_add_block(Context *context, Curves *curves);

static inline CurvePoint *curve_point(const Curves *curves, uint32_t number) {
    return ((CurvePoint **)curves->blocks.bytes)[number / CURVE_BLOCK] + number % CURVE_BLOCK;
}

static inline void curve_push(Context *context, Curves *curves, uint32_t place, Cost cost) {
    CurvePoint *top = &curves->top[place];
    if (top->cost.length) {
        if (curves->points % CURVE_BLOCK == 0 && !curves_add_block(context, curves)) return;
        *curve_point(curves, curves->points) = *top;
        top->below = curves->points++;
    }
    top->cost = cost;
}

/* Points are taken off in about the reverse of the order in which they were put on. */
static inline CurvePoint curve_below(const Curves *curves, CurvePoint point) {
    const CurvePoint *below = curve_point(curves, point.below);
    prefetch(below, -CURVE_LOOKAHEAD);
    return *below;
}

/* The way with the fewest breaks among those of at most this length. Its length is 0 if there is
 * none. Longer ones are dropped. */
static inline Cost curve_cut_to_length(Curves *curves, uint32_t place, int32_t length) {
    assert(length >= 0);
    CurvePoint *top = &curves->top[place];
    while (top->cost.length > length) *top = curve_below(curves, *top);
    return top->cost;
}

/* The shortest way with at most so many breaks, which the top one must keep to. Longer ones are
 * dropped. */
static inline Cost curve_cut_to_breaks(Curves *curves, uint32_t place, int32_t breaks) {
    CurvePoint *top = &curves->top[place];
    assert(top->cost.length && top->cost.breaks <= breaks);
    while (top->below && top->cost.breaks < breaks &&
           curve_below(curves, *top).cost.breaks <= breaks) {
        *top = curve_below(curves, *top);
    }
    return top->cost;
}

#endif
