/* Intervals and rectangles, of pixels or of cells. */
#ifndef WALLBREAK_PICTURE_BOX_H
#define WALLBREAK_PICTURE_BOX_H

#include "base/numbers.h"

typedef enum { AXIS_X, AXIS_Y, AXES } Axis;

static inline Axis other_axis(Axis axis) { return axis == AXIS_X ? AXIS_Y : AXIS_X; }

/* From `from` up to, but not including, `to`. */
typedef struct {
    int32_t from, to;
} Interval;

static inline int32_t interval_size(Interval interval) { return interval.to - interval.from; }
static inline int32_t interval_middle(Interval interval) {
    return (interval.from + interval.to) / 2;
}

typedef struct {
    Interval on[AXES];
} Box;

static inline Box box_at(int32_t x, int32_t y) { return (Box){{{x, x + 1}, {y, y + 1}}}; }

static inline int64_t box_area(Box box) {
    return (int64_t)interval_size(box.on[AXIS_X]) * interval_size(box.on[AXIS_Y]);
}

static inline bool box_holds(Box box, int32_t x, int32_t y) {
    return x >= box.on[AXIS_X].from && x < box.on[AXIS_X].to && y >= box.on[AXIS_Y].from &&
           y < box.on[AXIS_Y].to;
}

static inline Box box_union(Box a, Box b) {
    for (Axis axis = 0; axis < AXES; axis++)
        a.on[axis] = (Interval){min_int(a.on[axis].from, b.on[axis].from),
                                max_int(a.on[axis].to, b.on[axis].to)};
    return a;
}

/* Without a rim of this part of each side. */
static inline Box box_within(Box box, int32_t part) {
    for (Axis axis = 0; axis < AXES; axis++) {
        const int32_t size = interval_size(box.on[axis]);
        const int32_t rim = max_int(size / part, size >= 3);
        box.on[axis] = (Interval){box.on[axis].from + rim, box.on[axis].to - rim};
    }
    return box;
}

#endif
