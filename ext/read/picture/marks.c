#include "read/picture/marks.h"

typedef enum { MARK_OTHER, MARK_GREEN, MARK_RED, MARK_KINDS } MarkKind;

/* A tint is a colour that no mix of floor and wall has. A tone is a change towards the other of
 * those two colours, or away from it. Relief is the range of tones within a cell, which uneven
 * light leaves as it is. Blurred walls give each cell some tone, so the three are judged apart. */
enum { TINT, TONE, RELIEF, MEASURES };

typedef struct {
    uint8_t strength[MEASURES]; /* in levels, of the strongest patch */
    Colour colour;              /* of the patch with the most tint */
    uint8_t middle;             /* how far the cell's middle is from its ground */
    bool on_wall;
    uint32_t amount; /* summed over all patches */
} Ink;

/* What the open cells look like, or the walls. */
typedef struct {
    Palette palette;         /* its floor is the usual colour of those cells */
    int32_t usual[MEASURES]; /* the strengths of noise: four cells in five have no more */
} Ground;

typedef struct {
    const Picture *picture;
    const Lattice *lattice;
    const Grid *grid;
    Ink *inks;
    Ground grounds[2]; /* by `on_wall` */
} Marks;

/* Goes over a box in overlapping square patches, whose means hide noise. Only those within `inner`
 * count for the tone. */
static Ink measure_ink(const Marks *marks, bool on_wall, Box box, Box inner, int32_t side) {
    const Palette *palette = &marks->grounds[on_wall].palette;
    const int32_t contrast = colour_distance(palette->floor, palette->wall);
    const int32_t step = (side + 1) / 2;
    Ink ink = {.colour = palette->floor, .on_wall = on_wall};
    Interval tones = {UINT8_MAX, -UINT8_MAX};
    for (int32_t y = box.on[AXIS_Y].from; y + side <= box.on[AXIS_Y].to; y += step) {
        for (int32_t x = box.on[AXIS_X].from; x + side <= box.on[AXIS_X].to; x += step) {
            const Colour colour =
                mean_colour(marks->picture, (Box){{{x, x + side}, {y, y + side}}});
            const Blend blend = blend_of(palette, colour);
            const bool within =
                box_holds(inner, x, y) && box_holds(inner, x + side - 1, y + side - 1);
            const int32_t tone = within * blend.along * contrast / WHOLE;
            if (within) tones = (Interval){min_int(tones.from, tone), max_int(tones.to, tone)};
            const int32_t found[MEASURES] = {blend.aside, difference(tone, 0),
                                             interval_size(tones)};
            if (found[TINT] > ink.strength[TINT]) ink.colour = colour;
            for (size_t i = 0; i < MEASURES; i++)
                ink.strength[i] = (uint8_t)min_int(max_int(ink.strength[i], found[i]), UINT8_MAX);
            ink.amount += (uint32_t)(found[TINT] + found[TONE]);
        }
    }
    return ink;
}

/* A fifth of the cell. A patch of over eight pixels would hide a small letter. */
static int32_t patch_side(Box box) {
    const int32_t cell = min_int(interval_size(box.on[AXIS_X]), interval_size(box.on[AXIS_Y]));
    return min_int((cell + 4) / 5, 8);
}

/* The least level that so many of the counted values keep within. */
static int32_t level_of(const size_t *counts, size_t wanted) {
    int32_t level = 0;
    for (size_t below = counts[0]; below < wanted;) below += counts[++level];
    return level;
}

/* Measures the ground of the walls or of the open cells, and then their ink. Returns whether half
 * of those cells have the palette's colour. */
static bool measure_cells(Marks *marks, bool walls) {
    Context *context = marks->picture->context;
    const Grid *grid = marks->grid;
    const Palette given = marks->picture->palette;
    Ground *ground = &marks->grounds[walls];
    ground->palette = walls ? (Palette){given.wall, given.floor} : given;
    size_t counts[CHANNELS + MEASURES][UINT8_MAX + 1] = {{0}};
    size_t all = 0;
    size_t plain = 0;
    for (size_t i = 0; i < grid_cells(grid) && context_tick(context, 32); i++) {
        if (grid_wall(grid, grid_cell(grid, i)) != walls) continue;
        const Colour mean = mean_colour(
            marks->picture, box_within(lattice_box(marks->lattice, grid_cell(grid, i)), 4));
        all++;
        if (colour_distance(mean, ground->palette.floor) >= COLOUR_TOLERANCE) continue;
        for (size_t channel = 0; channel < CHANNELS; channel++) counts[channel][mean.of[channel]]++;
        plain++;
    }
    for (size_t i = 0; i < CHANNELS; i++)
        ground->palette.floor.of[i] = (uint8_t)level_of(counts[i], (plain + 1) / 2);
    for (size_t i = 0; i < grid_cells(grid) && context_tick(context, 32); i++) {
        if (grid_wall(grid, grid_cell(grid, i)) != walls) continue;
        const Box box = lattice_box(marks->lattice, grid_cell(grid, i));
        Ink *ink = &marks->inks[i];
        *ink = measure_ink(marks, walls, walls ? box_within(box, 5) : box, box_within(box, 5),
                           patch_side(box));
        ink->middle = (uint8_t)colour_distance(mean_colour(marks->picture, box_within(box, 3)),
                                               ground->palette.floor);
        for (size_t measure = 0; measure < MEASURES; measure++)
            counts[CHANNELS + measure][ink->strength[measure]]++;
    }
    /* In a tiny maze, the two ends are more than a fifth of the cells. */
    const size_t unmarked = all - min_size(all, max_size(all / 5, 2));
    for (size_t i = 0; i < MEASURES && context_ok(context); i++)
        ground->usual[i] = level_of(counts[CHANNELS + i], unmarked);
    return 2 * plain >= all;
}

/* 0 for noise, 1 for what may be a mark, and 2 for a mark. A person sees 6 levels on a clean
 * ground, and a relief is the difference of two such. Noise seldom reaches twice its usual
 * strength, and has no tint over the tolerance. */
static int certainty_of(const Marks *marks, const Ink *ink) {
    const int32_t *usual = marks->grounds[ink->on_wall].usual;
    int certainty = ink->strength[TINT] > COLOUR_TOLERANCE;
    for (size_t i = 0; i < MEASURES; i++) {
        const int32_t visible = i == RELIEF ? 12 : 6;
        certainty = max_int(certainty, (ink->strength[i] > visible + 2 * usual[i]) +
                                           (ink->strength[i] > 2 * visible + 3 * usual[i]));
    }
    return certainty;
}

/* Green is the hues from 75 to 165 degrees, and red those within 24 degrees of 0. The colour
 * must also have more of that than the floor. */
static MarkKind kind_of_ink(const Marks *marks, const Ink *ink) {
    const uint8_t *is = ink->colour.of;
    const uint8_t *floor = marks->grounds[false].palette.floor.of;
    const int32_t spread =
        max_int(is[0], max_int(is[1], is[2])) - min_int(is[0], min_int(is[1], is[2]));
    const int32_t green = is[1] - max_int(is[0], is[2]);
    const int32_t red = is[0] - max_int(is[1], is[2]);
    if (ink->strength[TINT] <= 6 + marks->grounds[false].usual[TINT]) return MARK_OTHER;
    if (4 * green >= spread && green > max_int(floor[1] - max_int(floor[0], floor[2]), 0))
        return MARK_GREEN;
    return 5 * red >= 3 * spread && red > max_int(floor[0] - max_int(floor[1], floor[2]), 0)
               ? MARK_RED
               : MARK_OTHER;
}

/* Whether the cell only has the rim of a neighbour's mark, or the stains that compression
 * leaves around one. */
static bool is_spill(const Marks *marks, Cell cell) {
    const Ink *own = &marks->inks[grid_index(marks->grid, cell)];
    const bool off_centre = 4 * own->middle < 3 * max_int(own->strength[TINT], own->strength[TONE]);
    for (int32_t i = 0; i < 9; i++) {
        const Cell near = {cell.row + i / 3 - 1, cell.col + i % 3 - 1};
        if (!grid_holds(marks->grid, near.row, near.col)) continue;
        const Ink *other = &marks->inks[grid_index(marks->grid, near)];
        const int32_t share =
            off_centre && kind_of_ink(marks, own) == kind_of_ink(marks, other) ? 2 : 5;
        if (other->amount > own->amount && share * own->middle < other->middle &&
            certainty_of(marks, other) == 2)
            return true;
    }
    return false;
}

/* In the margin, green or red counts as an arrow or a label within two cells of an exit. */
static Ink ink_beside_exit(const Marks *marks, Cell exit) {
    Box box = lattice_box(marks->lattice, exit);
    const int32_t side = patch_side(box);
    for (Axis axis = 0; axis < AXES; axis++) {
        const int32_t number = axis == AXIS_X ? exit.col : exit.row;
        const int32_t reach = (int32_t)(2 * marks->lattice->pitch[axis]);
        if (!number) box.on[axis].from = max_int(box.on[axis].from - reach, 0);
        if (number + 1 == lattice_cells(marks->lattice, axis))
            box.on[axis].to = min_int(box.on[axis].to + reach, marks->picture->size[axis]);
    }
    return measure_ink(marks, false, box, (Box){0}, side);
}

typedef struct {
    size_t count[MARK_KINDS], doubtful[MARK_KINDS];
    Cell first[MARK_KINDS], last[MARK_KINDS];
    Colour red;
    size_t touching; /* red cells that have a red one above them or to their left */
} MarkCounts;

static void count_mark(const Marks *marks, const Ink *ink, Cell cell, MarkCounts *tally,
                       Ends *ends) {
    const MarkKind kind = kind_of_ink(marks, ink);
    const bool other_red = kind == MARK_RED && tally->count[kind] &&
                           colour_distance(ink->colour, tally->red) >= COLOUR_TOLERANCE;
    if (certainty_of(marks, ink) < 2 || other_red) {
        tally->doubtful[kind]++;
        return;
    }
    if (!tally->count[kind]++) tally->first[kind] = cell;
    tally->last[kind] = cell;
    if (kind != MARK_RED) return;
    tally->red = ink->colour;
    tally->touching += (cell.row && ends_has_goal(ends, (Cell){cell.row - 1, cell.col})) ||
                       (cell.col && ends_has_goal(ends, (Cell){cell.row, cell.col - 1}));
    ends_add_goal(ends, cell);
}

/* Returns whether the marks are clear. Beside green and red, other marks are no ends. */
static bool choose_ends(const MarkCounts *tally, Ends *ends) {
    enum { MOST_TOUCHING = 3 }; /* as in a goal of 2 x 2 cells. More may be a drawn solution */
    const size_t greens = tally->count[MARK_GREEN];
    const size_t reds = tally->count[MARK_RED];
    const size_t others = greens && reds ? 0 : tally->count[MARK_OTHER];
    if (greens > 1 || tally->touching > MOST_TOUCHING || tally->doubtful[MARK_GREEN] ||
        tally->doubtful[MARK_RED] || (tally->doubtful[MARK_OTHER] && !(greens && reds)) ||
        (others && greens + reds + others != 2))
        return false;
    if (greens || others) ends->puzzle->start = tally->first[greens ? MARK_GREEN : MARK_OTHER];
    if (others && !reds) ends_add_goal(ends, tally->last[MARK_OTHER]);
    return true;
}

Flaw marks_read(const Picture *picture, const Lattice *lattice, Ends *ends) {
    Context *context = picture->context;
    const Grid *grid = &ends->puzzle->grid;
    Marks marks = {picture, lattice, grid,
                   .inks = context_allocate(context, grid_cells(grid) * sizeof(Ink))};
    const bool has_floor = measure_cells(&marks, false) && measure_cells(&marks, true);
    Flaw flaw = {.kind = has_floor ? FLAW_NONE : FLAW_NO_LATTICE};
    MarkCounts tally = {.touching = 0};
    for (size_t i = 0; i < grid_cells(grid) && !flaw.kind && context_tick(context, 16); i++) {
        const Cell cell = grid_cell(grid, i);
        const Ink *ink = &marks.inks[i];
        const Ink beside = ends_has_exit(ends, cell) && !certainty_of(&marks, ink)
                               ? ink_beside_exit(&marks, cell)
                               : (Ink){.amount = 0};
        if (grid_wall(grid, cell)) {
            /* What may be a mark is one if it changes the whole middle of the wall. */
            if (certainty_of(&marks, ink) + (2 * ink->middle > COLOUR_TOLERANCE) >= 2 &&
                !is_spill(&marks, cell))
                flaw = flaw_in(FLAW_MARKED_WALL, lattice_box(lattice, cell));
        } else if (beside.strength[TINT] > COLOUR_TOLERANCE && kind_of_ink(&marks, &beside)) {
            count_mark(&marks, &beside, cell, &tally, ends);
        } else if (certainty_of(&marks, ink) && !is_spill(&marks, cell)) {
            count_mark(&marks, ink, cell, &tally, ends);
        }
    }
    if (!flaw.kind && !choose_ends(&tally, ends)) ends->puzzle->appearance = APPEARS_MARKED;
    context_release(context, marks.inks);
    return flaw;
}
