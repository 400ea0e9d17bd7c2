#include "read/picture/walls.h"

#include "read/rooms/maze.h"

/* The highest that the lines of squared paper have. See ridge_of. */
enum { PAPER_RIDGE = WHOLE * 2 / 5 };

typedef struct {
    const Picture *picture;
    const Lattice *lattice;
    double thickness;
    Ends *ends;
    int32_t gaps[FOUR_MOVES]; /* in each side of the border */
    Flaw flaw;
    size_t open_sides, lined_sides; /* inner ones; and those of them that show a trace of a line */
    int32_t most_ridge;
    Box most_lined;
} Tracing;

static void note_flaw(Tracing *tracing, FlawKind kind, Box box) {
    if (!tracing->flaw.kind || kind == FLAW_OFF_LATTICE) tracing->flaw = flaw_in(kind, box);
}

static bool is_tracing(const Tracing *tracing) {
    return tracing->flaw.kind != FLAW_OFF_LATTICE && context_ok(tracing->picture->context);
}

/* A cell without its rim, into which the walls around it may have blurred. */
static Box box_of_cell(const Lattice *lattice, Cell cell) {
    return box_within(lattice_box(lattice, cell), lattice->of_rooms ? 10 : 7);
}

/* Colour may hide a wall or a gap alike, so the places that it covers have no say. */
static bool is_mostly_dark(const Tracing *tracing, Survey survey) {
    const int32_t twentieths = tracing->lattice->is_doubtful ? 19 : 15;
    return survey.dark &&
           20 * (int64_t)survey.dark >= twentieths * (int64_t)(survey.all - survey.coloured);
}

/* The share of dark pixels in a box, among those that have no colour. */
static double darkness_of(const Tracing *tracing, Box box) {
    const Interval xs = box.on[AXIS_X];
    int32_t dark = 0;
    int32_t plain = 0;
    for (int32_t y = box.on[AXIS_Y].from;
         y < box.on[AXIS_Y].to &&
         context_tick(tracing->picture->context, (size_t)interval_size(xs));
         y++) {
        for (int32_t x = xs.from; x < xs.to; x++) {
            dark += *shade_at(tracing->picture, x, y) == SHADE_WALL;
            plain += *shade_at(tracing->picture, x, y) <= SHADE_WALL;
        }
    }
    return (double)dark / max_int(plain, 1);
}

/* A dark mark such as a letter may stand in an open cell, but not one that reaches across it. */
static void check_open_cell(Tracing *tracing, Box box) {
    const Survey wide = survey_box(tracing->picture, box, AXIS_X);
    if (!wide.dark) return;
    const Survey high = survey_box(tracing->picture, box, AXIS_Y);
    if (10 * wide.dark >= 9 * wide.all || 10 * high.dark >= 9 * high.all ||
        (tracing->lattice->is_doubtful && min_int(wide.dark, high.dark) + 1 > tracing->thickness))
        note_flaw(tracing, FLAW_OFF_LATTICE, box);
}

/* A gap may be narrower than its room, as under a thick border, if its middle third is clear. */
static bool is_clear(const Tracing *tracing, Survey survey, Box box, Axis along) {
    if (4 * survey.dark <= survey.all - survey.coloured) return true;
    const int32_t third = interval_size(box.on[along]) / 3;
    box.on[along] = (Interval){box.on[along].from + third, box.on[along].to - third};
    return !tracing->lattice->is_doubtful && !survey_box(tracing->picture, box, along).dark;
}

static Colour grey_of_colour(Colour colour) {
    const uint8_t grey = (uint8_t)((3 * colour.of[0] + 6 * colour.of[1] + colour.of[2]) / 10);
    return (Colour){{grey, grey, grey}};
}

/* By how much a side stands out from the rooms on both sides of it, as a part of the contrast
 * between floor and wall. A wall must do so in grey, since JPEG shifts the colours at a mark's
 * edge, and towards its own colour, unlike the floor between two dark marks. */
static int32_t ridge_of(const Picture *picture, Box box, Axis across, bool wall) {
    const Interval line = box.on[across];
    const Palette palette = wall ? (Palette){grey_of_colour(picture->palette.floor),
                                             grey_of_colour(picture->palette.wall)}
                                 : picture->palette;
    Box strip = box;
    Colour beside[2];
    for (size_t i = 0; i < 2; i++) {
        strip.on[across] =
            i ? (Interval){line.to, line.to + 1} : (Interval){line.from - 1, line.from};
        beside[i] = mean_colour(picture, strip);
        if (wall) beside[i] = grey_of_colour(beside[i]);
    }
    int32_t ridge = 0;
    for (int32_t at = line.from; at < line.to; at++) {
        strip.on[across] = (Interval){at, at + 1};
        Colour colour = mean_colour(picture, strip);
        if (2 * colour_distance(colour, picture->palette.wall) < COLOUR_TOLERANCE) return WHOLE;
        if (wall) colour = grey_of_colour(colour);
        for (size_t i = 0; i < CHANNELS; i++) {
            const int32_t one = colour.of[i] - beside[0].of[i];
            const int32_t other = colour.of[i] - beside[1].of[i];
            const bool light_wall = palette.wall.of[i] > palette.floor.of[i];
            const int32_t lighter = wall && !light_wall ? 0 : min_int(one, other);
            const int32_t darker = wall && light_wall ? 0 : min_int(-one, -other);
            const int32_t height = max_int(lighter, darker);
            ridge = max_int(ridge, min_int(height, colour_distance(colour, palette.floor)));
        }
    }
    return ridge * WHOLE / max_int(colour_distance(palette.floor, palette.wall), 1);
}

/* A wall with no ridge is the edge of a dark mark, and a thick one with a low ridge has another
 * colour. An open side with a ridge may be a wall that has faded, or that has another colour. */
static void check_inner_side(Tracing *tracing, Box box, Axis across, bool wall) {
    const int32_t ridge = ridge_of(tracing->picture, box, across, wall);
    if (wall && ridge < (tracing->thickness >= 4 ? WHOLE * 2 / 3 : WHOLE / 6))
        note_flaw(tracing, FLAW_UNCLEAR_SIDE, box);
    if (wall) return;
    tracing->open_sides++;
    tracing->lined_sides += ridge > WHOLE / 24;
    if (ridge > tracing->most_ridge) tracing->most_lined = box;
    tracing->most_ridge = max_int(tracing->most_ridge, ridge);
}

/* Noise makes a ridge of up to a sixth. Faint lines on nine open sides in ten are those of squared
 * paper. */
static void check_inner_sides(Tracing *tracing) {
    const bool squared = 10 * tracing->lined_sides >= 9 * tracing->open_sides;
    if (!tracing->open_sides) tracing->flaw.kind = FLAW_TILES;
    if (tracing->most_ridge > (squared ? PAPER_RIDGE : WHOLE / 6))
        note_flaw(tracing, FLAW_UNCLEAR_SIDE, tracing->most_lined);
}

/* More than squared paper has. It needs a pixel of the picture on both sides of the box. */
static bool has_clear_ridge(const Picture *picture, Box box, Axis across) {
    return box.on[across].from > 0 && box.on[across].to < picture->size[across] &&
           ridge_of(picture, box, across, false) > PAPER_RIDGE;
}

/* A thick border must be solid, or a frame or the paper's edge could close its gaps. A gap with a
 * ridge may be a wall that has faded, unless a coloured mark lies in it. */
static void check_border_side(Tracing *tracing, Box box, Axis across, Interval line, bool wall) {
    const Picture *picture = tracing->picture;
    if (!wall && !survey_box(picture, box, other_axis(across)).coloured &&
        has_clear_ridge(picture, box, across))
        note_flaw(tracing, FLAW_UNCLEAR_SIDE, box);
    box.on[across] = line;
    if (wall && interval_size(line) >= 3 && darkness_of(tracing, box) < 0.55)
        note_flaw(tracing, FLAW_OFF_LATTICE, box);
}

static void trace_side(Tracing *tracing, Cell room, Move move) {
    const Axis across = MOVES[move].down ? AXIS_Y : AXIS_X;
    const int32_t number =
        (across == AXIS_Y ? room.row : room.col) + (move == MOVE_DOWN || move == MOVE_RIGHT);
    const Interval line = lattice_line(tracing->lattice, across, number);
    const int32_t reach = tracing->lattice->pitch[across] - tracing->thickness >= 4;
    Box box = box_of_cell(tracing->lattice, room);
    box.on[across] = (Interval){line.from - reach, line.to + reach};
    const Survey survey = survey_box(tracing->picture, box, other_axis(across));
    const bool wall = is_mostly_dark(tracing, survey);
    if (!wall && !is_clear(tracing, survey, box, other_axis(across)))
        note_flaw(tracing, FLAW_OFF_LATTICE, box);
    const bool border = side_is_border(&tracing->ends->puzzle->grid, room, move);
    if (border) {
        check_border_side(tracing, box, across, line, wall);
    } else {
        check_inner_side(tracing, box, across, wall);
    }
    tracing->gaps[move] += !wall && border;
    maze_set_side(tracing->picture->context, tracing->ends, room, move,
                  wall ? CELL_WALL : CELL_OPEN);
}

static void trace_room(Tracing *tracing, Cell room) {
    check_open_cell(tracing, box_of_cell(tracing->lattice, room));
    if (!room.row) trace_side(tracing, room, MOVE_UP);
    if (!room.col) trace_side(tracing, room, MOVE_LEFT);
    trace_side(tracing, room, MOVE_DOWN);
    trace_side(tracing, room, MOVE_RIGHT);
}

static void trace_block(Tracing *tracing, Cell block) {
    Puzzle *puzzle = tracing->ends->puzzle;
    const Box box = box_of_cell(tracing->lattice, block);
    const double darkness =
        darkness_of(tracing, box_within(lattice_box(tracing->lattice, block), 4));
    if (darkness > 0.6) {
        /* A dot can fill the middle of a block, but not its corners. */
        if (tracing->thickness >= 5 && darkness_of(tracing, box) < 0.78)
            note_flaw(tracing, FLAW_MARKED_WALL, box);
        set_bit(puzzle->owned.walls, grid_bit(&puzzle->grid, block));
        return;
    }
    if (darkness > 0.4) note_flaw(tracing, FLAW_OFF_LATTICE, box);
    if (tracing->thickness >= 5) check_open_cell(tracing, box);
    for (Move move = 0; move < (Move)FOUR_MOVES; move++) {
        if (!side_is_border(&puzzle->grid, block, move)) continue;
        tracing->gaps[move]++;
        ends_add_exit(tracing->ends, block);
    }
}

/* Whether a wall runs along three quarters of a box. A faint line needs a ridge, which grey paper
 * lacks. */
static bool holds_wall(const Tracing *tracing, Box box, Axis along) {
    const Picture *picture = tracing->picture;
    const Axis across = other_axis(along);
    const Survey survey = survey_box(picture, box, along);
    const int32_t length = interval_size(box.on[along]);
    if (4 * survey.dark > 3 * length) return true;
    box.on[across] = (Interval){box.on[across].from - 1, box.on[across].to + 1};
    return tracing->lattice->of_rooms && survey.all == length &&
           4 * (survey.dark + survey.faint) > 3 * length && has_clear_ridge(picture, box, across);
}

/* Where a side of the border is missing, the margin was cut at an inner wall. The walls that cross
 * that one then go on outside. */
static void check_beyond_border(Tracing *tracing, Move move) {
    const Lattice *lattice = tracing->lattice;
    const Axis outward = MOVES[move].down ? AXIS_Y : AXIS_X;
    const Axis along = other_axis(outward);
    const int32_t reach = max_int((int32_t)(lattice->pitch[outward] * 0.6), 1);
    const int32_t first = lattice_line(lattice, outward, 0).from;
    const int32_t end = lattice_line(lattice, outward, lattice_cells(lattice, outward)).to;
    Box box;
    box.on[outward] = move == MOVE_UP || move == MOVE_LEFT ? (Interval){first - reach, first}
                                                           : (Interval){end, end + reach};
    const int32_t cells = lattice_cells(lattice, along);
    for (int32_t i = 0; i < cells + lattice->of_rooms && context_tick(tracing->picture->context, 8);
         i++) {
        box.on[along] =
            lattice->of_rooms
                ? lattice_line(lattice, along, i)
                : box_of_cell(lattice, along == AXIS_X ? (Cell){0, i} : (Cell){i, 0}).on[along];
        if (holds_wall(tracing, box, outward)) note_flaw(tracing, FLAW_OUTSIDE, box);
    }
    /* Any image fits blocks of one pixel, so those need a border that is all but closed. */
    const int32_t most_gaps =
        !lattice->of_rooms && tracing->thickness < 2 ? max_int(cells / 4, 1) : cells / 2;
    box.on[along] = lattice_cell(lattice, along, cells / 2);
    box.on[outward] = lattice_line(
        lattice, outward, box.on[outward].from < first ? 0 : lattice_cells(lattice, outward));
    if (tracing->gaps[move] > most_gaps) note_flaw(tracing, FLAW_OPEN_BORDER, box);
}

Flaw walls_read(const Picture *picture, const Outline *outline, const Lattice *lattice,
                Puzzle *puzzle, Ends *ends) {
    Context *context = picture->context;
    const int32_t rows = lattice_cells(lattice, AXIS_Y);
    const int32_t cols = lattice_cells(lattice, AXIS_X);
    Tracing tracing = {picture, lattice, outline->thickness, .ends = ends};
    if (lattice->of_rooms) {
        maze_open(context, ends, (size_t)rows, (size_t)cols, puzzle);
    } else {
        puzzle->grid = (Grid){.stride = (size_t)cols, .rows = rows, .cols = cols};
        puzzle->grid.walls = puzzle->owned.walls =
            context_allocate_zeros(context, grid_plane_bytes(&puzzle->grid));
        ends_open(context, ends, puzzle);
    }
    for (Cell cell = {0, 0}; cell.row < rows && is_tracing(&tracing); cell.row++) {
        for (cell.col = 0; cell.col < cols && is_tracing(&tracing); cell.col++) {
            (lattice->of_rooms ? trace_room : trace_block)(&tracing, cell);
            context_tick(context, 64);
        }
    }
    if (lattice->of_rooms && is_tracing(&tracing)) check_inner_sides(&tracing);
    for (Move move = 0; move < (Move)FOUR_MOVES && is_tracing(&tracing); move++)
        check_beyond_border(&tracing, move);
    return tracing.flaw;
}
