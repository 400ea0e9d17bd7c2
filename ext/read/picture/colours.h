/* The main colours of an image, and any other colour in terms of two of those. */
#ifndef WALLBREAK_COLOURS_H
#define WALLBREAK_COLOURS_H

#include "base/context.h"

enum { CHANNELS = 3, WHOLE = 256, MOST_PALETTES = 7 };

/* Two colours are one if no channel differs by this much: noise and compression stay under it. */
enum { COLOUR_TOLERANCE = 64 };

typedef struct {
    uint8_t of[CHANNELS];
} Colour;

typedef struct {
    Colour floor, wall;
} Palette;

/* Smoothing and scaling only mix the floor and the wall. So they change `along`, and not `aside`.
 */
typedef struct {
    int32_t along; /* from 0 at the floor's colour to WHOLE at the wall's */
    int32_t aside; /* in levels, from the nearest such mix */
} Blend;

INTERNAL Blend blend_of(const Palette *palette, Colour colour);

/* The most by which a channel differs. */
INTERNAL int32_t colour_distance(Colour a, Colour b);

/* Gives each pair of the three commonest colours both ways round, with the darker as the wall
 * first. Black on white comes last, since two large marks can be commoner than thin walls. Returns
 * how many palettes that makes. */
INTERNAL size_t palettes_find(Context *context, const Colour *pixels, size_t count,
                              Palette *palettes);

#endif
