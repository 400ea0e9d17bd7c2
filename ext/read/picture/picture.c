#include "read/picture/picture.h"

#include "puzzle/border.h"
#include "puzzle/sides.h"
#include "read/netpbm.h"
#include "read/picture/frame.h"
#include "read/picture/marks.h"

/* Any image fits small blocks, and so does a damaged drawing in thin lines. So blocks need signs.
 */
static bool may_be_blocks(const Picture *picture, const Outline *outline) {
    const size_t pixels = (size_t)picture->size[AXIS_X] * (size_t)picture->size[AXIS_Y];
    return outline->walls_are_thin && (outline->has_narrow_corridors || outline->thickness >= 6) &&
           (outline->thickness >= 2.5 || 20 * picture->faint < pixels);
}

/* Whether a closed border has hardly a wall that leads inwards, and no end beside it. It may then
 * be a frame. Among blocks it may be a margin, which two exits join to the floor. */
static bool border_stands_alone(Context *context, const Ends *ends) {
    const Grid *grid = &ends->puzzle->grid;
    int32_t touching = 0;
    Grid ring = *grid;
    /* Among blocks, it goes inwards to the first ring that is not all wall. */
    for (int32_t rim = !grid->sides; rim <= 1 || touching == 2 * (ring.rows + ring.cols - 2);
         rim++) {
        ring = (Grid){.rows = grid->rows - 2 * rim, .cols = grid->cols - 2 * rim};
        touching = 0;
        for (Cell at = {0, 0}; at.row < ring.rows && ring.cols > 0 && context_tick(context, 8);
             at = next_on_border(&ring, at)) {
            const Cell cell = {at.row + rim, at.col + rim};
            if (same_cell(cell, ends->puzzle->start) || ends_has_goal(ends, cell)) return false;
            touching += !grid->sides ? grid_wall(grid, cell)
                                     : ((!at.row || at.row + 1 == ring.rows) &&
                                        side_kind(grid, cell, MOVE_RIGHT) == CELL_WALL) +
                                           ((!at.col || at.col + 1 == ring.cols) &&
                                            side_kind(grid, cell, MOVE_DOWN) == CELL_WALL);
        }
        if (grid->sides || !touching) break;
    }
    return touching <= (grid->sides ? 0 : 2) && !count_set_cells(context, grid, ends->exits);
}

typedef struct {
    Flaw flaw;
    bool stands_alone;
} Outcome;

/* The flaw is that of the lattice that came nearest. */
static Outcome try_lattices(const Picture *picture, const Outline *outline, Puzzle *puzzle) {
    Context *context = picture->context;
    Outcome nearest = {.flaw.kind = FLAW_NO_LATTICE};
    const LatticeTry end = may_be_blocks(picture, outline) ? LATTICE_TRIES : TRY_BLOCKS;
    for (LatticeTry which = 0;
         which < end && nearest.flaw.kind && nearest.flaw.kind <= FLAW_OFF_LATTICE; which++) {
        Lattice lattice;
        if (lattice_open(picture, outline, which, &lattice)) {
            Ends ends = {0};
            puzzle_clear(context, puzzle);
            Flaw flaw = walls_read(picture, outline, &lattice, puzzle, &ends);
            if (!flaw.kind && context_ok(context)) flaw = marks_read(picture, &lattice, &ends);
            nearest.stands_alone =
                !flaw.kind && context_ok(context) && border_stands_alone(context, &ends);
            ends_close(context, &ends, puzzle->appearance != APPEARS_MARKED);
            if (flaw.kind != nearest.flaw.kind) nearest.flaw = flaw;
        }
        lattice_close(context, &lattice);
    }
    return nearest;
}

/* A letter of a caption could pass for a maze, on a later try or as one row of rooms. */
static bool is_large(const Picture *picture, const Outline *outline) {
    return 4 * interval_size(outline->box.on[AXIS_X]) > picture->size[AXIS_X] ||
           4 * interval_size(outline->box.on[AXIS_Y]) > picture->size[AXIS_Y];
}

/* The open blocks that have a wall on each of two opposite sides. */
static size_t count_narrow_blocks(Context *context, const Grid *grid) {
    size_t count = 0;
    for (int32_t row = 1; row + 1 < grid->rows; row++) {
        for (int32_t col = 1; col + 1 < grid->cols && context_tick(context, 4); col++)
            count +=
                !grid_wall(grid, (Cell){row, col}) &&
                ((grid_wall(grid, (Cell){row - 1, col}) && grid_wall(grid, (Cell){row + 1, col})) ||
                 (grid_wall(grid, (Cell){row, col - 1}) && grid_wall(grid, (Cell){row, col + 1})));
    }
    return count;
}

/* Small blocks are the pixels of thin lines if under a fifth are walls, or no corridor is one block
 * wide. On a later try, a border with over two gaps that is an eighth open is the inside of a maze
 * whose own border was taken for a frame. */
static bool are_true_blocks(Context *context, const Outline *outline, bool is_first,
                            const Grid *grid) {
    int32_t gaps = 0;
    for (Cell at = {0, 0}; !is_first && at.row < grid->rows && context_tick(context, 4);
         at = next_on_border(grid, at))
        gaps += !grid_wall(grid, at);
    return (gaps <= 2 || 4 * gaps < grid->rows + grid->cols) &&
           (outline->thickness >= 6 ||
            (5 * (size_t)count_set_cells(context, grid, grid->walls) >= grid_cells(grid) &&
             count_narrow_blocks(context, grid)));
}

/* Blocks that are mostly walls, inside a border that stands alone, are a maze in a margin with
 * floor and wall the wrong way round. One row of rooms is a frame if its border stands alone,
 * and on a later try it is a part of one. */
static Outcome try_outline(const Picture *picture, Outline outline, bool is_first, Puzzle *puzzle) {
    const Grid *grid = &puzzle->grid;
    outline.walls_are_thin &= is_first || outline.thickness >= 2.5;
    Outcome outcome = try_lattices(picture, &outline, puzzle);
    if (!outcome.flaw.kind && context_ok(picture->context) &&
        ((outcome.stands_alone &&
          2 * (size_t)count_set_cells(picture->context, grid, grid->walls) > grid_cells(grid)) ||
         ((outcome.stands_alone || !is_first || !is_large(picture, &outline)) &&
          min_int(grid->rows, grid->cols) < 2)))
        outcome.flaw.kind = FLAW_NO_LATTICE;
    if (!outcome.flaw.kind && context_ok(picture->context) && !grid->sides &&
        !are_true_blocks(picture->context, &outline, is_first, grid))
        outcome.flaw.kind = FLAW_NO_LATTICE;
    return outcome;
}

/* Whether a try tells more than the best one so far. A fault also overrules a maze whose border may
 * be a frame. */
static bool is_nearer(FlawKind kind, FlawKind best, bool first_palette) {
    if (!kind) return true;
    if (!best) return kind == FLAW_OFF_LATTICE || kind >= FLAW_UNCLEAR_SIDE;
    return kind > best && (first_palette || kind >= FLAW_UNCLEAR_SIDE);
}

/* Tries each palette, with what is inside up to two frames. */
static Flaw try_palettes(Picture *picture, Puzzle *puzzle) {
    enum { MOST_FRAMES = 2 };
    Context *context = picture->context;
    Palette palettes[MOST_PALETTES];
    const size_t count =
        palettes_find(context, picture->pixels,
                      (size_t)picture->size[AXIS_X] * (size_t)picture->size[AXIS_Y], palettes);
    Flaw nearest = {.kind = FLAW_NO_LATTICE};
    for (size_t i = 0; i < count; i++) {
        picture_use_palette(picture, palettes[i]);
        Outline outline;
        Frame frame = FRAME_OTHER;
        for (size_t frames = 0; frame && frames <= MOST_FRAMES && outline_find(picture, &outline) &&
                                (!(i || frames) || is_large(picture, &outline));
             frames++) {
            Puzzle tried = puzzle_blank();
            const Outcome outcome = try_outline(picture, outline, i < 2 && !frames, &tried);
            const FlawKind kind = outcome.flaw.kind;
            const bool nearer = is_nearer(kind, nearest.kind, !i);
            puzzle_release(context, nearer ? puzzle : &tried);
            if (nearer) *puzzle = tried;
            if (nearer) nearest = outcome.flaw;
            frame = frame_remove(picture, outline.box);
            if (kind ? kind >= FLAW_UNCLEAR_SIDE && !frame
                     : !outcome.stands_alone && frame != FRAME_OF_AXES)
                return nearest;
        }
    }
    return nearest;
}

static void refuse_flaw(Context *context, Flaw flaw) {
    static const char *const causes[] = {
        [FLAW_OFF_LATTICE] = "something is no whole wall of the maze's lattice; mend that",
        [FLAW_OPEN_BORDER] =
            "the maze's border is mostly open, so its size is in doubt; draw a wall around it",
        [FLAW_OUTSIDE] =
            "a wall goes on beyond the maze's border; draw a wall around the whole maze",
        [FLAW_UNCLEAR_SIDE] = "a faint or coloured line lies where a wall of the maze could; draw "
                              "all walls alike, or use a larger picture",
        [FLAW_MARKED_WALL] = "a mark lies on a wall of the maze, or is too like one; draw it in an "
                             "open cell, in a bright colour"};
    if (flaw.kind == FLAW_TILES) {
        context_fail(context, "every side of the picture's lattice is a wall, so it is a tile map "
                              "and no maze; save it with a pixel for each tile");
    } else if (flaw.kind == FLAW_NO_LATTICE) {
        context_fail(context, "the picture's walls fit no even lattice of lines or of square "
                              "blocks, as those of an upright, rectangular maze do");
    } else {
        context_fail(context, "at pixel %d, %d of the picture, %s", flaw.x, flaw.y,
                     causes[flaw.kind]);
    }
}

bool picture_read(const Source *source, Puzzle *puzzle) {
    Context *context = source->context;
    if (!netpbm_has_magic(source->text))
        return context_fail(context,
                            "the format 'picture' needs a Netpbm image; for text, leave it out");
    Picture picture;
    const Flaw flaw =
        picture_open(source, &picture) ? try_palettes(&picture, puzzle) : (Flaw){.kind = FLAW_NONE};
    if (flaw.kind) refuse_flaw(context, flaw);
    picture_release(&picture);
    if (puzzle->appearance == APPEARS_MARKED) {
        puzzle->goal = (Cell){MISSING, MISSING};
        puzzle->goals = NULL;
        puzzle->goal_count = 0;
    }
    return context_ok(context);
}
