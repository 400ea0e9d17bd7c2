/* The pixels of a picture, each as one of a few shades, and ways to look at them. */
#ifndef WALLBREAK_SHADES_H
#define WALLBREAK_SHADES_H

#include "read/picture/box.h"
#include "read/picture/colours.h"
#include "read/source.h"

/* A faint pixel is from a quarter to half of the way from the floor's colour to the wall's. Below,
 * "dark" means the wall's colour, even where the walls are lighter than the floor. */
typedef enum { SHADE_FLOOR, SHADE_FAINT, SHADE_WALL, SHADE_OTHER } Shade;

typedef struct {
    Context *context;
    Colour *pixels;  /* in row order */
    uint8_t *shades; /* likewise */
    int32_t size[AXES];
    Palette palette;
    size_t faint; /* pixels of that shade */
    /* A speck is a few dark pixels among light ones, or the other way round. Means and surveys take
     * one of up to so many pixels for what is around it. */
    int32_t largest_speck;
} Picture;

/* Release the picture whatever the outcome. It has no shades until it is given a palette. */
INTERNAL bool picture_open(const Source *source, Picture *picture);
INTERNAL void picture_use_palette(Picture *picture, Palette palette);
INTERNAL void picture_release(Picture *picture);

/* The box must lie in the picture, and not be empty. */
INTERNAL Colour mean_colour(const Picture *picture, Box box);

static inline Box picture_box(const Picture *picture) {
    return (Box){{{0, picture->size[AXIS_X]}, {0, picture->size[AXIS_Y]}}};
}

static inline uint8_t *shade_at(const Picture *picture, int32_t x, int32_t y) {
    assert(box_holds(picture_box(picture), x, y));
    return &picture->shades[(size_t)y * (size_t)picture->size[AXIS_X] + (size_t)x];
}

/* It takes places outside the picture too. */
static inline bool is_wall(const Picture *picture, int32_t x, int32_t y) {
    return box_holds(picture_box(picture), x, y) && *shade_at(picture, x, y) == SHADE_WALL;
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
} Survey;

/* The box is cut to the picture. */
INTERNAL Survey survey_box(const Picture *picture, Box box, Axis axis);

#endif
