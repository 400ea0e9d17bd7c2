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
static bool is_mostly_dark(Survey survey) {
    return survey.dark && 4 * survey.dark >= 3 * (survey.all - survey.coloured);
}

/* A dark mark such as a letter may stand in an open cell, but not one that reaches across it. In a
 * few large rooms, marks are more likely the walls of a finer lattice. */
static void check_open_cell(Tracing *tracing, Box box, bool few_rooms) {
    const Survey wide = survey_along(tracing, box, AXIS_X);
    if (!wide.dark) return;
    const Survey high = survey_along(tracing, box, AXIS_Y);
    if (10 * wide.dark >= 9 * wide.all || 10 * high.dark >= 9 * high.all ||
        (few_rooms && min_int(wide.dark, high.dark) + 1 > tracing->thickness))
        note_flaw(tracing, FLAW_OFF_LATTICE, box);
}

static uint8_t shade_in_middle(const Tracing *tracing, Cell room) {
    const Box box = box_of_cell(tracing->lattice, room);
    return *shade_at(tracing->picture, interval_middle(box.on[AXIS_X]),
                     interval_middle(box.on[AXIS_Y]));
}

/* An open side that is all colour or all grey may be a wall that is not dark enough to count,
 * unless that shade goes on into a room. In the border, green and red mark an end. */
static void check_open_side(Tracing *tracing, Survey survey, Box box, Cell room, Move move) {
    const bool border = side_is_border(&tracing->ends->puzzle->grid, room, move);
    tracing->gaps[move] += border;
    if (4 * survey.dark > survey.all - survey.coloured) note_flaw(tracing, FLAW_OFF_LATTICE, box);
    if (10 * (survey.coloured + survey.faint) < 9 * survey.all ||
        shade_in_middle(tracing, room) != SHADE_LIGHT ||
        (!border && shade_in_middle(tracing, cell_after(room, move)) != SHADE_LIGHT))
        return;
    if (survey.coloured > survey.faint) {
        if (!border || survey.other_colour) note_flaw(tracing, FLAW_COLOURED_WALL, box);
    } else if (tracing->thickness < 2) {
        note_flaw(tracing, FLAW_FAINT_WALL,
                  box); /* such a thin wall fades if it lies between two pixels */
    }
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
    const bool wall = is_mostly_dark(survey);
    if (!wall) check_open_side(tracing, survey, box, room, move);
    maze_set_side(tracing->picture->context, tracing->ends, room, move,
                  wall ? CELL_WALL : CELL_OPEN);
}

static void trace_room(Tracing *tracing, Cell room, bool few_rooms) {
    check_open_cell(tracing, box_of_cell(tracing->lattice, room), few_rooms);
    if (!room.row) trace_side(tracing, room, MOVE_UP);
    if (!room.col) trace_side(tracing, room, MOVE_LEFT);
    trace_side(tracing, room, MOVE_DOWN);
    trace_side(tracing, room, MOVE_RIGHT);
}

/* A block is a wall if both lines through its middle are dark. */
static void trace_block(Tracing *tracing, Cell block) {
    Puzzle *puzzle = tracing->ends->puzzle;
    const Box box = box_of_cell(tracing->lattice, block);
    bool wall = true;
    for (Axis axis = 0; axis < AXES && wall; axis++) {
        Box line = box;
        const int32_t middle = interval_middle(box.on[other_axis(axis)]);
        line.on[other_axis(axis)] = (Interval){middle, middle + 1};
        wall = is_mostly_dark(survey_along(tracing, line, axis));
    }
    if (wall) {
        set_bit(puzzle->owned.walls, grid_bit(&puzzle->grid, block));
        return;
    }
    check_open_cell(tracing, box, false);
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
    enum { FEW_ROOMS = 16 };
    Context *context = picture->context;
    const int32_t rows = lattice_cells(lattice, AXIS_Y);
    const int32_t cols = lattice_cells(lattice, AXIS_X);
    const bool few_rooms = (int64_t)rows * cols < FEW_ROOMS;
    Tracing tracing = {picture, lattice, outline->thickness,
                       outline->thickness >= (lattice->of_rooms ? 1 + few_rooms : 3), .ends = ends};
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
            if (lattice->of_rooms) trace_room(&tracing, cell, few_rooms);
            if (!lattice->of_rooms) trace_block(&tracing, cell);
            context_tick(context, 64);
        }
    }
    for (Move move = 0; move < (Move)FOUR_MOVES && is_tracing(&tracing); move++)
        check_beyond_border(&tracing, move);
    return tracing.flaw;
}
