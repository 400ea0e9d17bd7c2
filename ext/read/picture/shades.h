/* The pixels of a picture, each as one of a few shades, and ways to look at them. */
#ifndef WALLBREAK_SHADES_H
#define WALLBREAK_SHADES_H

#include "read/source.h"

/* Only dark pixels are walls. A faint one is from half to three quarters of white. */
typedef enum { SHADE_LIGHT, SHADE_FAINT, SHADE_DARK, SHADE_GREEN, SHADE_RED, SHADE_COLOURED } Shade;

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

typedef struct {
    Context *context;
    uint8_t *shades; /* in row order */
    uint8_t *tints;  /* likewise, as Hues. A grey image has none */
    int32_t size[AXES];
    size_t faint;         /* pixels of that shade */
    bool may_have_stains; /* it has tints, but few in dark pixels, so its walls are grey */
} Picture;

/* Release the picture whatever the outcome. */
INTERNAL bool shades_read(const Source *source, Picture *picture);
INTERNAL void shades_release(Picture *picture);

static inline uint8_t *shade_at(const Picture *picture, int32_t x, int32_t y) {
    assert(x >= 0 && x < picture->size[AXIS_X] && y >= 0 && y < picture->size[AXIS_Y]);
    return &picture->shades[(size_t)y * (size_t)picture->size[AXIS_X] + (size_t)x];
}

/* It takes places outside the picture too. */
static inline bool is_dark(const Picture *picture, int32_t x, int32_t y) {
    return x >= 0 && x < picture->size[AXIS_X] && y >= 0 && y < picture->size[AXIS_Y] &&
           *shade_at(picture, x, y) == SHADE_DARK;
}

/* As many pixels in a row or a column as are all dark, or all not. */
typedef struct {
    Axis axis;      /* along which it goes */
    int32_t across; /* its place on the other one */
    Interval along;
    bool dark;
} PixelRun;

typedef void RunVisitor(void *data, const PixelRun *run);

/* Visits the runs of both axes within a box, in one pass in row order. */
INTERNAL bool visit_runs(const Picture *picture, Box box, RunVisitor *visit, void *data);

/* What a box looks like along one axis. Each place there counts once, by the first of these that
 * any pixel across the box has. */
typedef struct {
    int32_t dark, coloured, faint;
    int32_t all;
    int32_t stained;   /* dark places whose dark pixels are all green or red, among grey walls */
    bool other_colour; /* than green or red */
} Survey;

/* The box is cut to the picture. A speck is a dark pixel with none around it. */
INTERNAL Survey survey_box(const Picture *picture, Box box, Axis axis, bool ignores_specks);

#endif
