#include "read/picture/outline.h"

enum { LONGEST_COUNTED_RUN = 1024 };

/* For each row and column, its pixels that lie along a wall. */
typedef struct {
    double thickness;
    int32_t *counts[AXES];
} WallPixels;

static void count_wall_pixels(void *data, const PixelRun *run) {
    const WallPixels *pixels = data;
    if (run_is_along_wall(run, pixels->thickness))
        pixels->counts[other_axis(run->axis)][run->across] += interval_size(run->along);
}

/* The outermost lines that have half as many of those as the darkest one. That leaves out
 * specks, arrows and captions. */
static Interval between_dark_lines(Context *context, const int32_t *counts, int32_t size) {
    int32_t most = 0;
    for (int32_t i = 0; i < size && context_tick(context, 1); i++) most = max_int(most, counts[i]);
    Interval found = {0, most ? size : 0};
    while (found.from < found.to && 2 * counts[found.from] < most && context_tick(context, 1))
        found.from++;
    while (found.from < found.to && 2 * counts[found.to - 1] < most && context_tick(context, 1))
        found.to--;
    return found;
}

static bool cut_margin(const Picture *picture, Outline *outline) {
    Context *context = picture->context;
    Box *box = &outline->box;
    WallPixels pixels = {.thickness = outline->thickness};
    int32_t **counts = pixels.counts;
    for (Axis axis = 0; axis < AXES; axis++) {
        counts[axis] =
            context_allocate_zeros(context, (size_t)picture->size[axis] * sizeof(int32_t));
    }
    if (context_ok(context)) visit_runs(picture, *box, count_wall_pixels, &pixels);
    for (Axis axis = 0; axis < AXES; axis++) {
        if (context_ok(context))
            box->on[axis] = between_dark_lines(context, counts[axis], picture->size[axis]);
        context_release(context, counts[axis]);
    }
    outline->is_large = 4 * interval_size(box->on[AXIS_X]) > picture->size[AXIS_X] ||
                        4 * interval_size(box->on[AXIS_Y]) > picture->size[AXIS_Y];
    return context_ok(context) && interval_size(box->on[AXIS_X]) > 0 &&
           interval_size(box->on[AXIS_Y]) > 0;
}

/* How many runs have each length. The last count holds all longer ones too. */
typedef struct {
    const Picture *picture;
    Box box;
    uint32_t dark[LONGEST_COUNTED_RUN + 1], light[LONGEST_COUNTED_RUN + 1];
    uint32_t across_walls[LONGEST_COUNTED_RUN + 1]; /* dark ones that have another beside them */
    uint64_t dark_pixels;                           /* each is in two runs */
} RunCounts;

static void count_run(void *data, const PixelRun *run) {
    RunCounts *counts = data;
    const int32_t length = min_int(interval_size(run->along), LONGEST_COUNTED_RUN);
    (run->dark ? counts->dark : counts->light)[length]++;
    if (!run->dark) return;
    counts->dark_pixels += (uint64_t)interval_size(run->along);
    const Interval range = counts->box.on[run->axis];
    if (run->along.from == range.from || run->along.to == range.to)
        return; /* the border may be thicker */
    int32_t next[AXES];
    next[run->axis] = interval_middle(run->along);
    next[other_axis(run->axis)] = run->across + 1;
    counts->across_walls[length] += is_wall(counts->picture, next[AXIS_X], next[AXIS_Y]);
}

/* The commonest length. Where walls are no whole number of pixels thick, the next length is common
 * too, and the two are averaged. After the length 1, that may as well be two blocks. */
static double usual_length(const uint32_t *counts) {
    size_t usual = 1;
    for (size_t length = 2; length < LONGEST_COUNTED_RUN; length++) {
        if (counts[length] > counts[usual]) usual = length;
    }
    if (usual == 1) return 1;
    const double shorter = counts[usual - 1];
    const double longer = counts[usual + 1];
    return (double)usual + (longer - shorter) / (shorter + counts[usual] + longer);
}

static bool measure_walls(const Picture *picture, Outline *outline) {
    RunCounts *counts = context_allocate_zeros(picture->context, sizeof *counts);
    if (!counts) return false;
    counts->picture = picture;
    counts->box = outline->box;
    visit_runs(picture, outline->box, count_run, counts);
    outline->thickness = usual_length(counts->across_walls);
    uint64_t thin_pixels = 0;
    uint64_t narrow = 0;
    uint64_t corridors = 0;
    for (size_t length = 1; length <= LONGEST_COUNTED_RUN; length++) {
        const bool two_blocks = (double)length < 2.5 * outline->thickness;
        thin_pixels += two_blocks ? length * counts->dark[length] : 0;
        narrow += two_blocks ? counts->light[length] : 0;
        corridors += counts->light[length];
    }
    outline->walls_are_thin = 6 * thin_pixels >= counts->dark_pixels;
    outline->has_narrow_corridors = 8 * narrow >= corridors;
    context_release(picture->context, counts);
    return context_ok(picture->context);
}

/* The margin may hold writing, so the walls are measured again without it. */
bool outline_find(const Picture *picture, Outline *outline) {
    outline->box = picture_box(picture);
    return measure_walls(picture, outline) && cut_margin(picture, outline) &&
           measure_walls(picture, outline);
}
