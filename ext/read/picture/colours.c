#include "read/picture/colours.h"

enum { LEVELS = 16, BINS = LEVELS * LEVELS * LEVELS, MAIN_COLOURS = 3 };

Blend blend_of(const Palette *palette, Colour colour) {
    const uint8_t *floor = palette->floor.of;
    const uint8_t *wall = palette->wall.of;
    int32_t product = 0;
    int32_t square = 1;
    for (size_t i = 0; i < CHANNELS; i++) {
        product += (colour.of[i] - floor[i]) * (wall[i] - floor[i]);
        square += (wall[i] - floor[i]) * (wall[i] - floor[i]);
    }
    const int32_t along = product * WHOLE / square;
    int32_t most = 0;
    int32_t least = 0;
    for (size_t i = 0; i < CHANNELS; i++) {
        const int32_t rest = colour.of[i] - floor[i] - along * (wall[i] - floor[i]) / WHOLE;
        most = max_int(most, rest);
        least = min_int(least, rest);
    }
    return (Blend){along, most - least};
}

int32_t colour_distance(Colour a, Colour b) {
    return max_int(difference(a.of[0], b.of[0]),
                   max_int(difference(a.of[1], b.of[1]), difference(a.of[2], b.of[2])));
}

typedef struct {
    uint64_t count, sums[CHANNELS];
} Bin;

static Colour mean_of_bin(const Bin *bin) {
    Colour mean = {{0}};
    for (size_t i = 0; i < CHANNELS && bin->count; i++)
        mean.of[i] = (uint8_t)(bin->sums[i] / bin->count);
    return mean;
}

/* Most pixels of a thin, smoothed line are mixes. So the wall's colour is the one that only a
 * quarter of the ink goes beyond. A pale mix has little ink, or a line's halo would outvote it. */
static Palette deepen_wall(const Bin *bins, Palette palette) {
    enum { STEP = 8 };
    Bin steps[4 * WHOLE / STEP] = {{0}};
    uint64_t all = 0;
    for (const Bin *bin = bins; bin < bins + BINS; bin++) {
        const Blend blend = bin->count ? blend_of(&palette, mean_of_bin(bin)) : (Blend){0, 0};
        if (blend.along < WHOLE / 2 || blend.aside >= COLOUR_TOLERANCE) continue;
        Bin *step = &steps[min_size((size_t)blend.along / STEP, COUNT(steps) - 1)];
        for (size_t i = 0; i < CHANNELS; i++) step->sums[i] += bin->sums[i];
        step->count += bin->count;
        all += bin->count * (uint64_t)(step - steps);
    }
    size_t step = COUNT(steps) - 1;
    for (uint64_t beyond = steps[step].count * step; 4 * beyond < all;
         beyond += steps[step].count * step)
        step--;
    return (Palette){palette.floor, mean_of_bin(&steps[step])};
}

size_t palettes_find(Context *context, const Colour *pixels, size_t count, Palette *palettes) {
    Bin *bins = context_allocate_zeros(context, BINS * sizeof *bins);
    for (const Colour *pixel = pixels; pixel < pixels + count && context_tick(context, 4);
         pixel++) {
        Bin *bin = &bins[(pixel->of[0] / LEVELS * LEVELS + pixel->of[1] / LEVELS) * LEVELS +
                         pixel->of[2] / LEVELS];
        bin->count++;
        for (size_t i = 0; i < CHANNELS; i++) bin->sums[i] += pixel->of[i];
    }
    const Palette grey = {{{UINT8_MAX, UINT8_MAX, UINT8_MAX}}, {{0}}};
    Colour commonest[MAIN_COLOURS];
    size_t made = 0;
    for (size_t found = 0; found < MAIN_COLOURS && context_ok(context); found++) {
        const Bin *best = &(Bin){0};
        for (const Bin *bin = bins; bin < bins + BINS; bin++) {
            bool better = bin->count > best->count;
            for (size_t i = 0; i < found && better; i++)
                better = colour_distance(mean_of_bin(bin), commonest[i]) >= COLOUR_TOLERANCE;
            if (better) best = bin;
        }
        if (!best->count) break;
        const Colour next = commonest[found] = mean_of_bin(best);
        for (size_t i = 0; i < found; i++) {
            const bool darker = blend_of(&grey, next).along > blend_of(&grey, commonest[i]).along;
            palettes[made + !darker] = deepen_wall(bins, (Palette){commonest[i], next});
            palettes[made + darker] = deepen_wall(bins, (Palette){next, commonest[i]});
            made += 2;
        }
    }
    context_release(context, bins);
    palettes[made] = grey;
    return made + 1;
}
