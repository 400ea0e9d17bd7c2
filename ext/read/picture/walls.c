#include "read/picture/walls.h"

#include "read/rooms/maze.h"

typedef struct {
    const Picture *picture;
    const Lattice *lattice;
    double thickness;
    bool ignores_specks;
    Ends *ends;
    int32_t gaps[FOUR_MOVES]; /* in each side of the border */
    Flaw flaw;
} Tracing;

static void note_flaw(Tracing *tracing, FlawKind kind, Box box) {
    if (!tracing->flaw.kind || kind == FLAW_OFF_LATTICE)
        tracing->flaw =
            (Flaw){kind, interval_middle(box.on[AXIS_X]), interval_middle(box.on[AXIS_Y])};
}

static bool is_tracing(const Tracing *tracing) {
    return tracing->flaw.kind != FLAW_OFF_LATTICE && context_ok(tracing->picture->context);
}

/* A cell without its rim, into which the walls around it may have blurred. */
static Interval inside_of(const Lattice *lattice, Axis axis, int32_t number) {
    const Interval cell = lattice_cell(lattice, axis, number);
    const int32_t size = interval_size(cell);
    const int32_t rim = max_int(size / (lattice->of_rooms ? 10 : 5), size >= 3);
    return (Interval){cell.from + rim, cell.to - rim};
}

static Box box_of_cell(const Lattice *lattice, Cell cell) {
    return (Box){{inside_of(lattice, AXIS_X, cell.col), inside_of(lattice, AXIS_Y, cell.row)}};
}

static Survey survey_along(const Tracing *tracing, Box box, Axis axis) {
    return survey_box(tracing->picture, box, axis, tracing->ignores_specks);
}

/* Colour may hide a wall or a gap alike, so the places that it covers have no say. */
static bool is_mostly_dark(const Tracing *tracing, Survey survey) {
    const int32_t twentieths = tracing->lattice->is_doubtful ? 19 : 15;
    return survey.dark &&
           20 * (int64_t)survey.dark >= twentieths * (int64_t)(survey.all - survey.coloured);
}

/* A dark mark such as a letter may stand in an open cell, but not one that reaches across it. */
static void check_open_cell(Tracing *tracing, Box box) {
    const Survey wide = survey_along(tracing, box, AXIS_X);
    if (!wide.dark) return;
    const Survey high = survey_along(tracing, box, AXIS_Y);
    if (10 * wide.dark >= 9 * wide.all || 10 * high.dark >= 9 * high.all ||
        (tracing->lattice->is_doubtful && min_int(wide.dark, high.dark) + 1 > tracing->thickness))
        note_flaw(tracing, FLAW_OFF_LATTICE, box);
}

/* Whether its middle is grey or coloured. */
static bool is_tinted(const Tracing *tracing, Cell room) {
    const Box box = box_of_cell(tracing->lattice, room);
    const uint8_t shade = *shade_at(tracing->picture, interval_middle(box.on[AXIS_X]),
                                    interval_middle(box.on[AXIS_Y]));
    return shade != SHADE_LIGHT && shade != SHADE_DARK;
}

/* A gap may be narrower than its room, as under a thick border, if its middle third is clear. */
static bool is_clear(const Tracing *tracing, Survey survey, Box box, Axis along) {
    if (4 * survey.dark <= survey.all - survey.coloured) return true;
    const int32_t third = interval_size(box.on[along]) / 3;
    box.on[along] = (Interval){box.on[along].from + third, box.on[along].to - third};
    return !tracing->lattice->is_doubtful && !survey_along(tracing, box, along).dark;
}

/* An open side that is all colour or all grey may be a wall that is not dark enough to count,
 * unless that shade goes on into a room. In the border, green and red mark an end. */
static void check_open_side(Tracing *tracing, Survey survey, Box box, Cell room, Move move) {
    const bool border = side_is_border(&tracing->ends->puzzle->grid, room, move);
    tracing->gaps[move] += border;
    if (10 * (survey.dark + survey.coloured + survey.faint) < 9 * survey.all ||
        is_tinted(tracing, room) || (!border && is_tinted(tracing, cell_after(room, move))))
        return;
    if (survey.coloured > survey.faint) {
        if (!border || survey.other_colour) note_flaw(tracing, FLAW_COLOURED_WALL, box);
    } else if (tracing->thickness < 3) {
        note_flaw(tracing, FLAW_FAINT_WALL,
                  box); /* such a thin wall fades if it lies between two pixels */
    }
}

static void check_wall(Tracing *tracing, Survey survey, Box box) {
    if (2 * survey.stained > survey.dark) note_flaw(tracing, FLAW_STAINED_WALL, box);
}

static void trace_side(Tracing *tracing, Cell room, Move move) {
    const Axis across = MOVES[move].down ? AXIS_Y : AXIS_X;
    const int32_t number =
        (across == AXIS_Y ? room.row : room.col) + (move == MOVE_DOWN || move == MOVE_RIGHT);
    const Interval line = lattice_line(tracing->lattice, across, number);
    const int32_t reach = tracing->lattice->pitch[across] - tracing->thickness >= 4;
    Box box = box_of_cell(tracing->lattice, room);
    box.on[across] = (Interval){line.from - reach, line.to + reach};
    const Survey survey = survey_along(tracing, box, other_axis(across));
    const bool wall = is_mostly_dark(tracing, survey);
    if (!wall && !is_clear(tracing, survey, box, other_axis(across)))
        note_flaw(tracing, FLAW_OFF_LATTICE, box);
    if (wall && !side_is_border(&tracing->ends->puzzle->grid, room, move))
        check_wall(tracing, survey, box);
    if (!wall) check_open_side(tracing, survey, box, room, move);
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

/* The share of dark pixels in a block, among those that have no colour. */
static double darkness_of_block(const Tracing *tracing, Cell block) {
    const Interval xs = lattice_cell(tracing->lattice, AXIS_X, block.col);
    const Interval ys = lattice_cell(tracing->lattice, AXIS_Y, block.row);
    const int32_t rim = min_int(interval_size(xs), interval_size(ys)) / 4;
    int32_t dark = 0;
    int32_t plain = 0;
    for (int32_t y = ys.from + rim;
         y < ys.to - rim && context_tick(tracing->picture->context, (size_t)interval_size(xs));
         y++) {
        for (int32_t x = xs.from + rim; x < xs.to - rim; x++) {
            dark += *shade_at(tracing->picture, x, y) == SHADE_DARK;
            plain += *shade_at(tracing->picture, x, y) <= SHADE_DARK;
        }
    }
    return (double)dark / max_int(plain, 1);
}

static void trace_block(Tracing *tracing, Cell block) {
    Puzzle *puzzle = tracing->ends->puzzle;
    const Box box = box_of_cell(tracing->lattice, block);
    const double darkness = darkness_of_block(tracing, block);
    if (darkness > 0.6) {
        if (tracing->picture->may_have_stains)
            check_wall(tracing, survey_along(tracing, box, AXIS_X), box);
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
            lattice->of_rooms ? lattice_line(lattice, along, i) : inside_of(lattice, along, i);
        if (survey_along(tracing, box, outward).dark == reach)
            note_flaw(tracing, FLAW_OUTSIDE, box);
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
    /* An isolated pixel is noise, unless a whole wall could be as small. */
    const double least_thickness = !lattice->of_rooms ? 3 : lattice->is_doubtful ? 2 : 1;
    Tracing tracing = {picture, lattice, outline->thickness, outline->thickness >= least_thickness,
                       .ends = ends};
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
    for (Move move = 0; move < (Move)FOUR_MOVES && is_tracing(&tracing); move++)
        check_beyond_border(&tracing, move);
    return tracing.flaw;
}
