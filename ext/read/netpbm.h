/* Netpbm images: bitmaps (P1, P4), grey maps (P2, P5) and colour maps (P3, P6), in text or raw. An
 * Image is a cursor over the pixels: copy it to look ahead. */
#ifndef WALLBREAK_NETPBM_H
#define WALLBREAK_NETPBM_H

#include "read/source.h"

typedef struct {
    const Source *source;
    Span rest; /* in a raw image, it stays at the start of the present row */
    bool raw, bitmap;
    size_t channels;
    int64_t rows, cols, most;
    int64_t samples[3]; /* of the last pixel */
} Image;

/* Whether a text begins as a Netpbm image does, of any kind. */
INTERNAL bool netpbm_has_magic(Span text);

/* Reads the header of such a text. */
INTERNAL bool image_open(const Source *source, Image *image);

static inline size_t image_row_bytes(const Image *image) {
    return image->bitmap
               ? ((size_t)image->cols + 7) / 8
               : (size_t)image->cols * image->channels * (image->most > UINT8_MAX ? 2 : 1);
}

/* The next pixel's value: its grey, or in a bitmap 1 for black. MISSING on failure. */
INTERNAL int64_t image_take_pixel(Image *image, size_t row, size_t col);

static inline void image_end_row(Image *image) {
    if (image->raw) image->rest.at += image_row_bytes(image);
}

/* Fails if more follows the last pixel. */
INTERNAL bool image_finish(Image *image);

#endif
