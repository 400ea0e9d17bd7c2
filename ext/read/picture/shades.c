#include "read/picture/shades.h"

#include "read/netpbm.h"

bool picture_open(const Source *source, Picture *picture) {
    Context *context = source->context;
    *picture = (Picture){.context = context};
    Image image;
    if (!image_open(source, &image)) return false;
    picture->size[AXIS_X] = (int32_t)image.cols;
    picture->size[AXIS_Y] = (int32_t)image.rows;
    Colour *at = picture->pixels =
        context_allocate(context, (size_t)(image.rows * image.cols) * sizeof *at);
    picture->shades = context_allocate(context, (size_t)(image.rows * image.cols));
    for (size_t row = 0; picture->shades && row < (size_t)image.rows;
         row++, image_end_row(&image)) {
        for (size_t col = 0; col < (size_t)image.cols; col++, at++) {
            if (image_take_pixel(&image, row, col) == MISSING) return false;
            for (size_t i = 0; i < CHANNELS; i++) {
                const uint32_t sample = (uint32_t)image.samples[image.channels > 1 ? i : 0];
                at->of[i] = (uint8_t)((sample ^ image.bitmap) * UINT8_MAX / (uint32_t)image.most);
            }
        }
    }
    return picture->shades && image_finish(&image);
}

/* Compression tints a wall beside a mark, so the nearer a pixel is to the wall, the more tint it
 * may have. */
static Shade shade_of(Blend blend) {
    if (blend.aside >= max_int(COLOUR_TOLERANCE, min_int(blend.along, WHOLE) / 2) ||
        blend.along < -WHOLE / 4)
        return SHADE_OTHER;
    return blend.along >= WHOLE / 2   ? SHADE_WALL
           : blend.along >= WHOLE / 4 ? SHADE_FAINT
                                      : SHADE_FLOOR;
}

void picture_use_palette(Picture *picture, Palette palette) {
    const Colour *pixels = picture->pixels;
    const size_t count = (size_t)picture->size[AXIS_X] * (size_t)picture->size[AXIS_Y];
    picture->palette = palette;
    picture->faint = 0;
    for (size_t i = 0; i < count && context_tick(picture->context, 8); i++) {
        const bool same = i && !memcmp(&pixels[i], &pixels[i - 1], sizeof *pixels);
        picture->shades[i] =
            same ? picture->shades[i - 1] : (uint8_t)shade_of(blend_of(&palette, pixels[i]));
        picture->faint += picture->shades[i] == SHADE_FAINT;
    }
}

void picture_release(Picture *picture) {
    context_release(picture->context, picture->shades);
    context_release(picture->context, picture->pixels);
}

static inline bool is_speck(const Picture *picture, int32_t x, int32_t y) {
    const uint8_t *shade = shade_at(picture, x, y);
    if (!x || x + 1 == picture->size[AXIS_X] || (shade[-1] == *shade && shade[1] == *shade))
        return false;
    const uint8_t ground = *shade == SHADE_WALL ? SHADE_FLOOR : SHADE_WALL;
    int32_t size = 0;
    for (int32_t i = 0; i < 9 && size <= picture->largest_speck; i++) {
        const int32_t near_y = y + i / 3 - 1;
        size += near_y < 0 || near_y == picture->size[AXIS_Y] ||
                *shade_at(picture, x + i % 3 - 1, near_y) != ground;
    }
    return size <= picture->largest_speck && *shade != SHADE_OTHER;
}

Colour mean_colour(const Picture *picture, Box box) {
    const Interval xs = box.on[AXIS_X];
    uint64_t sums[CHANNELS] = {0};
    for (int32_t y = box.on[AXIS_Y].from;
         y < box.on[AXIS_Y].to && context_tick(picture->context, 8 + (size_t)interval_size(xs));
         y++) {
        for (int32_t x = xs.from; x < xs.to; x++) {
            const uint8_t *shade = shade_at(picture, x, y);
            Colour colour = picture->pixels[shade - picture->shades];
            if (is_speck(picture, x, y))
                colour = *shade == SHADE_WALL ? picture->palette.floor : picture->palette.wall;
            for (size_t i = 0; i < CHANNELS; i++) sums[i] += colour.of[i];
        }
    }
    const uint64_t area = (uint64_t)box_area(box);
    return (Colour){
        {(uint8_t)(sums[0] / area), (uint8_t)(sums[1] / area), (uint8_t)(sums[2] / area)}};
}

bool visit_runs(const Picture *picture, Box box, RunVisitor *visit, void *data) {
    Context *context = picture->context;
    const Interval xs = box.on[AXIS_X];
    const Interval ys = box.on[AXIS_Y];
    /* For each column, where its present run began, from the top of the box. */
    int32_t *began = context_allocate_zeros(context, (size_t)interval_size(xs) * sizeof *began);
    for (int32_t y = ys.from; y < ys.to && context_ok(context); y++) {
        const uint8_t *const row = shade_at(picture, 0, y);
        const uint8_t *const below = y + 1 < ys.to ? shade_at(picture, 0, y + 1) : NULL;
        for (int32_t x = xs.from, from = x; x < xs.to && context_tick(context, 4); x++) {
            const bool dark = row[x] == SHADE_WALL;
            if (x + 1 == xs.to || (row[x + 1] == SHADE_WALL) != dark) {
                visit(data, &(PixelRun){AXIS_X, y, {from, x + 1}, dark});
                from = x + 1;
            }
            if (!below || (below[x] == SHADE_WALL) != dark) {
                visit(data, &(PixelRun){AXIS_Y, x, {ys.from + began[x - xs.from], y + 1}, dark});
                began[x - xs.from] = y + 1 - ys.from;
            }
        }
    }
    context_release(context, began);
    return context_ok(context);
}

Survey survey_box(const Picture *picture, Box box, Axis axis) {
    for (Axis cut = 0; cut < AXES; cut++)
        box.on[cut] =
            (Interval){max_int(box.on[cut].from, 0), min_int(box.on[cut].to, picture->size[cut])};
    const Axis across = other_axis(axis);
    Survey survey = {.all = 0};
    int32_t at[AXES];
    for (at[axis] = box.on[axis].from; at[axis] < box.on[axis].to; at[axis]++, survey.all++) {
        uint32_t seen = 0;
        for (at[across] = box.on[across].from;
             at[across] < box.on[across].to && !(seen >> SHADE_WALL & 1); at[across]++) {
            if (!context_tick(picture->context, 4)) return survey;
            const uint8_t shade = *shade_at(picture, at[AXIS_X], at[AXIS_Y]);
            if (shade != SHADE_WALL || !is_speck(picture, at[AXIS_X], at[AXIS_Y]))
                seen |= 1U << shade;
        }
        survey.dark += (seen >> SHADE_WALL & 1) != 0;
        survey.coloured += seen >> SHADE_WALL == 1U << (SHADE_OTHER - SHADE_WALL);
        survey.faint += seen >> SHADE_FAINT == 1;
    }
    return survey;
}
