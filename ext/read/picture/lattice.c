/* A profile has a number for each place on an axis. Its peaks are some of the lattice's lines, and
 * the gaps between those must all be multiples of one pitch. The other lines are filled in. */
#include "read/picture/lattice.h"

enum { FEW_ROOMS = 16 };

typedef struct {
    const Outline *outline;
    int32_t *at[AXES]; /* by the place in the picture */
} Profiles;

/* For rooms: the pixels of walls that cross the axis. */
static void add_long_run(void *data, const PixelRun *run) {
    const Profiles *profiles = data;
    if (run_is_along_wall(run, profiles->outline->thickness))
        profiles->at[other_axis(run->axis)][run->across] += interval_size(run->along);
}

/* For blocks: the turns between dark and light. */
static void add_turn(void *data, const PixelRun *run) {
    const Profiles *profiles = data;
    if (run->along.from > profiles->outline->box.on[run->axis].from)
        profiles->at[run->axis][run->along.from]++;
}

static int32_t highest_of(Context *context, const int32_t *profile, Interval range) {
    int32_t most = 0;
    for (int32_t i = range.from; i < range.to && context_tick(context, 1); i++)
        most = max_int(most, profile[i]);
    return most;
}

/* What the profile has in the corridors, which is more than 0 under a thick border. It is the least
 * value that a third of all places keep within. */
static int32_t floor_of(Context *context, const int32_t *profile, Interval range, int32_t most) {
    int32_t least = 0;
    while (least < most && context_ok(context)) {
        const int32_t middle = least + (most - least) / 2;
        int32_t within = 0;
        for (int32_t i = range.from; i < range.to && context_tick(context, 1); i++)
            within += profile[i] <= middle;
        if (3 * within >= interval_size(range)) {
            most = middle;
        } else {
            least = middle + 1;
        }
    }
    return least;
}

/* Noise may split a line, but no corridor is narrower than half a wall. */
static void find_wall_lines(Context *context, const int32_t *profile, Interval range,
                            double thickness, bool all, Buffer *found) {
    const int32_t most = highest_of(context, profile, range);
    const int32_t floor = floor_of(context, profile, range, most);
    const int32_t threshold = floor + (all ? 0 : (most - floor) / 8);
    Interval line = {0, 0};
    for (int32_t i = range.from; i < range.to && context_tick(context, 2); i++) {
        if (profile[i] <= threshold) continue;
        if (line.to && i - line.to > thickness / 2) {
            buffer_append(context, found, &line, sizeof line);
            line.to = 0;
        }
        line = (Interval){line.to ? line.from : i, i + 1};
    }
    if (line.to) buffer_append(context, found, &line, sizeof line);
}

/* Turns that are under half a block apart are one edge, which blur has spread. */
static void find_block_edges(Context *context, const int32_t *profile, Interval range, double block,
                             Buffer *found) {
    const int32_t threshold = highest_of(context, profile, range) / 8;
    const int32_t reach = (int32_t)(block / 2 - 0.01);
    buffer_append(context, found, &(Interval){range.from, range.from}, sizeof(Interval));
    for (int32_t i = range.from + reach + 1; i < range.to - reach && context_tick(context, 2);
         i++) {
        if (profile[i] <= threshold) continue;
        int32_t edge = i;
        for (int32_t next = i + 1; next <= i + reach; next++) {
            if (profile[next] > profile[edge]) edge = next;
        }
        buffer_append(context, found, &(Interval){edge, edge}, sizeof(Interval));
        i = edge + reach;
    }
    buffer_append(context, found, &(Interval){range.to, range.to}, sizeof(Interval));
}

typedef struct {
    const Interval *lines;
    size_t gaps;
} Peaks;

static double gap_after(Peaks peaks, size_t line) {
    const Interval *lines = peaks.lines + line;
    return (lines[1].from - lines[0].from + lines[1].to - lines[0].to) / 2.0;
}

static int32_t steps_in(double gap, double pitch) {
    return max_int((int32_t)(gap / pitch + 0.5), 1);
}

/* The least gap. A border may be thicker to one side, so a gap beside it counts only if it is
 * clearly less than the others. */
static double least_gap(Context *context, Peaks peaks) {
    const double first = gap_after(peaks, 0);
    const double last = gap_after(peaks, peaks.gaps - 1);
    const double outer = first < last ? first : last;
    double least = 2 * outer;
    for (size_t i = 1; i + 1 < peaks.gaps && context_tick(context, 4); i++)
        least = gap_after(peaks, i) < least ? gap_after(peaks, i) : least;
    return least > 1.6 * outer ? outer : least;
}

/* A rough pitch tells the steps only in short gaps. Their mean is good for the long ones too. */
static double refine_pitch(Context *context, Peaks peaks, double pitch) {
    double length = 0;
    double steps = 0;
    for (size_t i = 0; i < peaks.gaps && context_tick(context, 8); i++) {
        if (steps_in(gap_after(peaks, i), pitch) > 2) continue;
        length += gap_after(peaks, i);
        steps += steps_in(gap_after(peaks, i), pitch);
    }
    return steps > 0 ? length / steps : pitch;
}

/* A line that is too wide has swallowed a dark room. Only the border may be much thicker than
 * usual. */
static bool lines_are_thin(Context *context, Peaks peaks, double pitch, double thickness) {
    for (size_t i = 0; i <= peaks.gaps && context_tick(context, 4); i++) {
        const int32_t width = interval_size(peaks.lines[i]);
        const bool border = !i || i == peaks.gaps;
        if (width > 1.5 * thickness + 2 && !(border && width < 0.6 * pitch)) return false;
    }
    return true;
}

/* Returns false too if a gap is no multiple of the pitch. */
static bool fill_in_lines(Context *context, Peaks peaks, double pitch, double width,
                          Buffer *lines) {
    for (size_t i = 0; i < peaks.gaps; i++) {
        const Interval first = peaks.lines[i];
        const double gap = gap_after(peaks, i);
        const int32_t steps = steps_in(gap, pitch);
        const double extra =
            (interval_size(first) + interval_size(peaks.lines[i + 1])) / 2.0 - width;
        const double slack = 1.5 + pitch / 10 + (extra > 0 ? extra : 0);
        const double error = gap > steps * pitch ? gap - steps * pitch : steps * pitch - gap;
        if (error > slack || error > pitch * 0.4) return false;
        if (steps == 2 && gap < 2 * pitch && gap <= 3)
            return false; /* it may be one step, rounded up */
        Interval line = first;
        for (int32_t step = 1; step <= steps; step++) {
            if (!buffer_append(context, lines, &line, sizeof line) || !context_tick(context, 16))
                return false;
            const int32_t end = line.to;
            line.from = (int32_t)((first.from + first.to - width) / 2 + gap * step / steps + 0.5);
            line = step < steps ? (Interval){line.from, line.from + (int32_t)(width + 0.5)}
                                : peaks.lines[i + 1];
            if (line.from <= end) return false;
        }
    }
    return buffer_append(context, lines, &peaks.lines[peaks.gaps], sizeof(Interval));
}

/* Small blocks can absorb any error of a pixel, but the errors must not add up. */
static bool is_even(Context *context, const Lattice *lattice, Axis axis) {
    const int32_t cells = lattice_cells(lattice, axis);
    const int32_t first = lattice_line(lattice, axis, 0).from;
    const double pitch = (double)(lattice_line(lattice, axis, cells).from - first) / cells;
    for (int32_t i = 1; i < cells && context_tick(context, 4); i++) {
        const double error = lattice_line(lattice, axis, i).from - first - i * pitch;
        if ((error > 0 ? error : -error) > 1 + pitch / 8) return false;
    }
    return true;
}

/* By how much rounding or smoothing can make the corridors of blocks wider than their walls. */
static double slack_of_blocks(const Picture *picture, double period, double thickness) {
    if (!picture->faint) return thickness < 1.5 ? 0.75 : 1.5;
    return period > 24 ? period / 12 : 2;
}

/* The corridors between lines are wider than that. Smoothing can make the usual thickness too
 * small, so thick lines are measured again. */
static bool fits_thickness(const Picture *picture, Peaks peaks, double pitch, double thickness,
                           bool of_rooms) {
    const double slack = slack_of_blocks(picture, of_rooms ? pitch : 2 * pitch, thickness);
    if (!of_rooms) return 2 * (pitch - thickness) < slack + (picture->faint ? 0.5 : 0);
    double widths = 0;
    for (size_t i = 1; i < peaks.gaps && thickness >= 4 && context_tick(picture->context, 2); i++)
        widths += (double)interval_size(peaks.lines[i]) / (double)(peaks.gaps - 1);
    return pitch - 2 * (widths > thickness ? widths : thickness) >= slack;
}

static bool lay_out(const Picture *picture, const Outline *outline, const Buffer found[AXES],
                    bool square, Lattice *lattice) {
    Context *context = picture->context;
    const double thickness = outline->thickness;
    double *pitch = lattice->pitch;
    Peaks peaks[AXES];
    for (Axis axis = 0; axis < AXES; axis++) {
        if (found[axis].size < 2 * sizeof(Interval)) return false;
        peaks[axis] = (Peaks){found[axis].bytes, found[axis].size / sizeof(Interval) - 1};
        pitch[axis] = refine_pitch(context, peaks[axis],
                                   lattice->of_rooms ? least_gap(context, peaks[axis]) : thickness);
    }
    const Axis finer = pitch[AXIS_X] < pitch[AXIS_Y] ? AXIS_X : AXIS_Y;
    const double ratio = pitch[other_axis(finer)] / pitch[finer];
    /* Blocks are square. Rooms need not be, unless little else speaks for them. */
    const double most_ratio = !lattice->of_rooms ? 1.12 : lattice->is_doubtful ? 1.25 : 3;
    if (square ? ratio < 1.5 : ratio > most_ratio) return false;
    if (square) pitch[other_axis(finer)] = pitch[finer];
    if (!fits_thickness(picture, peaks[finer], pitch[finer], thickness, lattice->of_rooms))
        return false;
    for (Axis axis = 0; axis < AXES; axis++) {
        if (!lines_are_thin(context, peaks[axis], pitch[axis], thickness) ||
            !fill_in_lines(context, peaks[axis], pitch[axis], lattice->of_rooms ? thickness : 0,
                           &lattice->lines[axis]) ||
            (!lattice->of_rooms && !is_even(context, lattice, axis)))
            return false;
    }
    /* A stray line can halve one pitch. So rooms that are not square need a wall on most lines. */
    const size_t fine_cells = (size_t)lattice_cells(lattice, finer);
    if (!square && ratio > 1.25 && fine_cells > 6 && 3 * peaks[finer].gaps < 2 * fine_cells)
        return false;
    /* A bare frame, or a blot, has no size that could be told. */
    const int32_t cols = lattice_cells(lattice, AXIS_X);
    const int32_t rows = lattice_cells(lattice, AXIS_Y);
    lattice->is_doubtful |= lattice->of_rooms && (int64_t)rows * cols < FEW_ROOMS;
    return lattice->of_rooms ? max_int(rows, cols) > 1 : min_int(rows, cols) >= 3;
}

bool lattice_open(const Picture *picture, const Outline *outline, LatticeTry which,
                  Lattice *lattice) {
    Context *context = picture->context;
    *lattice = (Lattice){.of_rooms = which != TRY_BLOCKS,
                         .is_doubtful = which != TRY_LONG_LINES && which != TRY_BLOCKS};
    Profiles profiles = {.outline = outline};
    Buffer found[AXES] = {{0}};
    for (Axis axis = 0; axis < AXES; axis++)
        profiles.at[axis] =
            context_allocate_zeros(context, (size_t)picture->size[axis] * sizeof(int32_t));
    if (context_ok(context))
        visit_runs(picture, outline->box, lattice->of_rooms ? add_long_run : add_turn, &profiles);
    for (Axis axis = 0; axis < AXES && context_ok(context); axis++) {
        const Interval range = outline->box.on[axis];
        if (lattice->of_rooms) {
            find_wall_lines(context, profiles.at[axis], range, outline->thickness,
                            which >= TRY_ALL_LINES, &found[axis]);
        } else {
            find_block_edges(context, profiles.at[axis], range, outline->thickness, &found[axis]);
        }
    }
    const bool square = which == TRY_LONG_LINES_SQUARE || which == TRY_ALL_LINES_SQUARE;
    const bool fits = context_ok(context) && lay_out(picture, outline, found, square, lattice);
    for (Axis axis = 0; axis < AXES; axis++) {
        context_release(context, profiles.at[axis]);
        context_release(context, found[axis].bytes);
    }
    return fits && context_ok(context);
}

void lattice_close(Context *context, Lattice *lattice) {
    for (Axis axis = 0; axis < AXES; axis++) context_release(context, lattice->lines[axis].bytes);
}
