#include "read/picture/picture.h"

#include "read/netpbm.h"
#include "read/picture/dull_marks.h"
#include "read/picture/patches.h"
#include "read/picture/walls.h"

/* Any image fits small blocks, and so does a damaged drawing in thin lines. Those need more signs.
 */
static bool may_be_blocks(const Picture *picture, const Outline *outline) {
    const size_t pixels = (size_t)picture->size[AXIS_X] * (size_t)picture->size[AXIS_Y];
    return outline->walls_are_thin && (outline->has_narrow_corridors || outline->thickness >= 6) &&
           (outline->thickness >= 2.5 || 20 * picture->faint < pixels);
}

/* Returns the flaw of the lattice that came nearest, or none. */
static Flaw try_lattices(const Picture *picture, bool marks_ends, Puzzle *puzzle) {
    Context *context = picture->context;
    Flaw nearest = {.kind = FLAW_NO_LATTICE};
    Outline outline;
    if (!outline_find(picture, &outline)) return nearest;
    const LatticeTry end = may_be_blocks(picture, &outline) ? LATTICE_TRIES : TRY_BLOCKS;
    for (LatticeTry which = 0;
         which < end && nearest.kind && nearest.kind <= FLAW_OFF_LATTICE && context_ok(context);
         which++) {
        Lattice lattice;
        if (lattice_open(picture, &outline, which, &lattice)) {
            Ends ends = {0};
            puzzle_release(context, puzzle);
            *puzzle = puzzle_blank();
            const Flaw flaw = walls_read(picture, &outline, &lattice, puzzle, &ends);
            if (!flaw.kind && marks_ends && context_ok(context) &&
                patches_mark_ends(picture, &lattice, &ends))
                dull_marks_refuse(picture, &lattice, &ends);
            ends_close(context, &ends, true);
            if (flaw.kind != nearest.kind) nearest = flaw;
        }
        lattice_close(context, &lattice);
    }
    return nearest;
}

static bool refuse_flaw(Context *context, Flaw flaw) {
    static const char *const causes[] = {
        [FLAW_OFF_LATTICE] =
            ("something dark is no whole wall of the maze's lattice; mend that, or "
             "give a rectangular maze in dark walls on a light ground"),
        [FLAW_OPEN_BORDER] =
            "the maze's border is mostly open, so its size is in doubt; draw a wall around it",
        [FLAW_OUTSIDE] =
            "a wall goes on beyond the maze's border; draw a wall around the whole maze",
        [FLAW_COLOURED_WALL] =
            "a coloured line lies where a wall of the maze could; draw the walls in black",
        [FLAW_FAINT_WALL] =
            "a grey line may be a wall of the maze that has faded; use a larger picture",
        [FLAW_STAINED_WALL] =
            ("dark green or red could be a wall of the maze or the mark of an end; "
             "draw walls in black, and ends as bright dots clear of them")};
    if (flaw.kind != FLAW_NO_LATTICE)
        return context_fail(context, "at pixel %d, %d of the picture, %s", flaw.x, flaw.y,
                            causes[flaw.kind]);
    return context_fail(
        context, "the picture's walls fit no even lattice of lines or of square blocks; give an "
                 "upright, rectangular maze alone, in dark walls on a light ground");
}

bool picture_read(const Source *source, Puzzle *puzzle) {
    Context *context = source->context;
    if (!netpbm_has_magic(source->text))
        return context_fail(context,
                            "the format 'picture' needs a Netpbm image; for text, leave it out");
    Picture picture;
    if (shades_read(source, &picture)) {
        const Flaw flaw = try_lattices(&picture, true, puzzle);
        if (flaw.kind) refuse_flaw(context, flaw);
    }
    shades_release(&picture);
    return context_ok(context);
}
