#include "read/picture/shades.h"

#include "read/netpbm.h"

static uint8_t shade_of(const Image *image, int64_t value) {
    if (image->hue) return (uint8_t)(SHADE_GREEN + (image->hue - HUE_GREEN));
    const int64_t grey = image->bitmap ? 1 - value : value;
    return 2 * grey < image->most       ? SHADE_DARK
           : 4 * grey < 3 * image->most ? SHADE_FAINT
                                        : SHADE_LIGHT;
}

bool shades_read(const Source *source, Picture *picture) {
    Context *context = source->context;
    *picture = (Picture){.context = context};
    Image image;
    if (!image_open(source, &image)) return false;
    picture->size[AXIS_X] = (int32_t)image.cols;
    picture->size[AXIS_Y] = (int32_t)image.rows;
    const size_t pixels = (size_t)(image.rows * image.cols);
    uint8_t *tint = picture->tints = image.channels > 1 ? context_allocate(context, pixels) : NULL;
    uint8_t *at = picture->shades = context_allocate(context, pixels);
    size_t dark = 0;
    size_t dark_and_tinted = 0;
    for (size_t row = 0; at && row < (size_t)image.rows; row++, image_end_row(&image)) {
        for (size_t col = 0; col < (size_t)image.cols; col++) {
            const int64_t value = image_take_pixel(&image, row, col);
            if (value == MISSING) return false;
            if (tint) *tint++ = (uint8_t)image.tint;
            *at = shade_of(&image, value);
            dark += *at == SHADE_DARK;
            dark_and_tinted += *at == SHADE_DARK && image.tint;
            picture->faint += *at++ == SHADE_FAINT;
        }
    }
    picture->may_have_stains = picture->tints && 4 * dark_and_tinted < dark;
    return at && image_finish(&image);
}

void shades_release(Picture *picture) {
    context_release(picture->context, picture->shades);
    context_release(picture->context, picture->tints);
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
            const bool dark = row[x] == SHADE_DARK;
            if (x + 1 == xs.to || (row[x + 1] == SHADE_DARK) != dark) {
                visit(data, &(PixelRun){AXIS_X, y, {from, x + 1}, dark});
                from = x + 1;
            }
            if (!below || (below[x] == SHADE_DARK) != dark) {
                visit(data, &(PixelRun){AXIS_Y, x, {ys.from + began[x - xs.from], y + 1}, dark});
                began[x - xs.from] = y + 1 - ys.from;
            }
        }
    }
    context_release(context, began);
    return context_ok(context);
}

/* Whether a dark pixel is green or red where the walls are grey. It may be the rim of a mark. */
static bool is_stained(const Picture *picture, int32_t x, int32_t y) {
    if (!picture->may_have_stains) return false;
    const uint8_t tint = picture->tints[shade_at(picture, x, y) - picture->shades];
    return tint == HUE_GREEN || tint == HUE_RED;
}

static bool is_speck(const Picture *picture, int32_t x, int32_t y) {
    for (int32_t i = 0; i < 9; i++) {
        if (i != 4 && is_dark(picture, x + i % 3 - 1, y + i / 3 - 1)) return false;
    }
    return true;
}

Survey survey_box(const Picture *picture, Box box, Axis axis, bool ignores_specks) {
    for (Axis cut = 0; cut < AXES; cut++)
        box.on[cut] =
            (Interval){max_int(box.on[cut].from, 0), min_int(box.on[cut].to, picture->size[cut])};
    const Axis across = other_axis(axis);
    Survey survey = {.all = 0};
    int32_t at[AXES];
    for (at[axis] = box.on[axis].from; at[axis] < box.on[axis].to; at[axis]++, survey.all++) {
        uint32_t seen = 0;
        bool unstained = false;
        for (at[across] = box.on[across].from; at[across] < box.on[across].to; at[across]++) {
            if (!context_tick(picture->context, 4)) return survey;
            const uint8_t shade = *shade_at(picture, at[AXIS_X], at[AXIS_Y]);
            if (shade == SHADE_DARK && ignores_specks && is_speck(picture, at[AXIS_X], at[AXIS_Y]))
                continue;
            seen |= 1U << shade;
            unstained = shade == SHADE_DARK && !is_stained(picture, at[AXIS_X], at[AXIS_Y]);
            if (unstained) break;
        }
        if (seen >> SHADE_DARK & 1) {
            survey.dark++;
            survey.stained += !unstained;
        } else if (seen >> SHADE_GREEN) {
            survey.coloured++;
            survey.other_colour |= seen >> SHADE_COLOURED;
        } else {
            survey.faint += (seen >> SHADE_FAINT & 1) != 0;
        }
    }
    return survey;
}
