/* A profile has a number for each place on an axis. Its peaks are some of the lattice's lines, and
 * the gaps between those must all be multiples of one pitch. The other lines are filled in. */
#include "read/picture/lattice.h"

typedef struct {
    const Outline *outline;
    int32_t *at[AXES]; /* by the place in the picture */
} Profiles;

/* For rooms: the pixels of walls that cross the axis. Those along it give only short runs. */
static void add_long_run(void *data, const PixelRun *run) {
    const Profiles *profiles = data;
    if (run->dark && interval_size(run->along) > 2 * profiles->outline->thickness)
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

static void find_wall_lines(Context *context, const int32_t *profile, Interval range, bool all,
                            Buffer *found) {
    const int32_t most = highest_of(context, profile, range);
    const int32_t floor = floor_of(context, profile, range, most);
    const int32_t threshold = floor + (all ? 0 : (most - floor) / 8);
    for (int32_t i = range.from, from = i; i < range.to && context_tick(context, 2); i++) {
        if (profile[i] <= threshold) {
            from = i + 1;
        } else if (i + 1 == range.to || profile[i + 1] <= threshold) {
            buffer_append(context, found, &(Interval){from, i + 1}, sizeof(Interval));
        }
    }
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
        int64_t turns = 0;
        int64_t moment = 0;
        for (int32_t j = 0; j <= reach; j++) {
            turns += profile[i + j];
            moment += (int64_t)j * profile[i + j];
        }
        const int32_t edge = i + (int32_t)((moment + turns / 2) / max_int64(turns, 1));
        buffer_append(context, found, &(Interval){edge, edge}, sizeof(Interval));
        i += reach;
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

/* The least gap. Those beside the border count only if there are no others, since a border may be
 * thicker to one side. */
static double least_gap(Context *context, Peaks peaks) {
    const size_t left_out = peaks.gaps > 2;
    double least = gap_after(peaks, 0) + gap_after(peaks, peaks.gaps - 1);
    for (size_t i = left_out; i + left_out < peaks.gaps && context_tick(context, 4); i++)
        least = gap_after(peaks, i) < least ? gap_after(peaks, i) : least;
    return least;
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

/* Returns false too if a gap is no multiple of the pitch. */
static bool fill_in_lines(Context *context, Peaks peaks, double pitch, double width,
                          Buffer *lines) {
    for (size_t i = 0; i < peaks.gaps; i++) {
        const Interval first = peaks.lines[i];
        const double gap = gap_after(peaks, i);
        const int32_t steps = steps_in(gap, pitch);
        const double extra =
            (interval_size(first) + interval_size(peaks.lines[i + 1])) / 2.0 - width;
        const double slack = 1 + pitch / 10 + (extra > 0 ? extra : 0);
        const double error = gap > steps * pitch ? gap - steps * pitch : steps * pitch - gap;
        if (error > slack || error > pitch / 3) return false;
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

static bool lay_out(Context *context, const Outline *outline, const Buffer found[AXES], bool square,
                    Lattice *lattice) {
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
    if (square ? ratio < 1.5 : !lattice->of_rooms && ratio > 1.25) return false;
    if (square) pitch[other_axis(finer)] = pitch[finer];
    /* Corridors must be wider than walls, and by more than rounding can make them. */
    if (lattice->of_rooms && pitch[finer] - 2 * thickness < (thickness > 9 ? thickness / 12 : 0.75))
        return false;
    for (Axis axis = 0; axis < AXES; axis++) {
        if (!fill_in_lines(context, peaks[axis], pitch[axis], lattice->of_rooms ? thickness : 0,
                           &lattice->lines[axis]))
            return false;
    }
    return true;
}

bool lattice_open(const Picture *picture, const Outline *outline, LatticeTry which,
                  Lattice *lattice) {
    Context *context = picture->context;
    *lattice = (Lattice){.of_rooms = which != TRY_BLOCKS};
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
            find_wall_lines(context, profiles.at[axis], range, which >= TRY_ALL_LINES,
                            &found[axis]);
        } else {
            find_block_edges(context, profiles.at[axis], range, outline->thickness, &found[axis]);
        }
    }
    const bool square = which == TRY_LONG_LINES_SQUARE || which == TRY_ALL_LINES_SQUARE;
    const bool fits = context_ok(context) && lay_out(context, outline, found, square, lattice);
    for (Axis axis = 0; axis < AXES; axis++) {
        context_release(context, profiles.at[axis]);
        context_release(context, found[axis].bytes);
    }
    return fits && context_ok(context);
}

void lattice_close(Context *context, Lattice *lattice) {
    for (Axis axis = 0; axis < AXES; axis++) context_release(context, lattice->lines[axis].bytes);
}

int32_t lattice_cell_at(const Lattice *lattice, Axis axis, int32_t place) {
    int32_t low = 0;
    for (int32_t high = lattice_cells(lattice, axis) - 1; low < high;) {
        const int32_t middle = high - (high - low) / 2;
        if (interval_middle(lattice_line(lattice, axis, middle)) <= place) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}
