#include "read/picture/frame.h"

#include "base/buffer.h"

typedef struct {
    int32_t x, y;
} Pixel;

static void take_pixel(const Picture *picture, Pixel pixel, Buffer *patch) {
    if (is_wall(picture, pixel.x, pixel.y) &&
        buffer_append(picture->context, patch, &pixel, sizeof pixel))
        *shade_at(picture, pixel.x, pixel.y) = SHADE_OTHER;
}

/* Rubs out the pixels that touch one another, from the seed on. It puts them back unless they run
 * along a whole side of the box, and reach no deeper than a sixth of it, as ticks and a title bar
 * do. */
static bool remove_if_shallow(const Picture *picture, Box box, Pixel seed, Buffer *patch) {
    const Interval xs = box.on[AXIS_X];
    const Interval ys = box.on[AXIS_Y];
    const int32_t deepest = min_int(interval_size(xs), interval_size(ys)) / 6;
    bool shallow = true;
    Box extent = {{{seed.x, seed.x}, {seed.y, seed.y}}};
    patch->size = 0;
    take_pixel(picture, seed, patch);
    for (size_t i = 0;
         shallow && i < patch->size / sizeof seed && context_tick(picture->context, 32); i++) {
        const Pixel at = ((const Pixel *)patch->bytes)[i];
        shallow = min_int(min_int(at.x - xs.from, xs.to - at.x),
                          min_int(at.y - ys.from, ys.to - at.y)) <= deepest;
        extent = box_union(extent, box_at(at.x, at.y));
        for (int32_t near = 0; near < 9; near++)
            take_pixel(picture, (Pixel){at.x + near % 3 - 1, at.y + near / 3 - 1}, patch);
    }
    shallow &= interval_size(extent.on[AXIS_X]) >= interval_size(xs) ||
               interval_size(extent.on[AXIS_Y]) >= interval_size(ys);
    const Pixel *pixels = patch->bytes;
    for (size_t i = 0;
         !shallow && i < patch->size / sizeof seed && context_tick(picture->context, 2); i++)
        *shade_at(picture, pixels[i].x, pixels[i].y) = SHADE_WALL;
    return shallow;
}

bool frame_remove(const Picture *picture, Box box) {
    const Interval xs = box.on[AXIS_X];
    const Interval ys = box.on[AXIS_Y];
    const Pixel seeds[] = {{xs.from, interval_middle(ys)},
                           {xs.to - 1, interval_middle(ys)},
                           {interval_middle(xs), ys.from},
                           {interval_middle(xs), ys.to - 1}};
    Buffer patch = {0};
    bool removed = false;
    for (size_t i = 0; i < COUNT(seeds); i++)
        removed |= remove_if_shallow(picture, box, seeds[i], &patch);
    context_release(picture->context, patch.bytes);
    return removed;
}
