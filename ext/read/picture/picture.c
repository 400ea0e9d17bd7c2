#include "read/picture/picture.h"

#include "read/netpbm.h"
#include "read/picture/frame.h"
#include "read/picture/layout.h"
#include "read/picture/marks.h"

/* Any image fits small blocks, and so does a damaged drawing in thin lines. So blocks need signs.
 */
static bool may_be_blocks(const Picture *picture, const Outline *outline, Attempt attempt) {
    const size_t pixels = (size_t)picture->size[AXIS_X] * (size_t)picture->size[AXIS_Y];
    return outline->walls_are_thin && (outline->has_narrow_corridors || outline->thickness >= 6) &&
           (outline->thickness >= 2.5 ||
            (attempt != ATTEMPT_LATER && 20 * picture->faint < pixels));
}

/* The first flaw counts, unless the second shows that the whole lattice is wrong. */
static Flaw weightier(Flaw first, Flaw second) {
    return !first.kind || second.kind == FLAW_NO_LATTICE ? second : first;
}

/* Specks are noise, unless a whole block or room could be as small. Two pixels are too few for a
 * mark, but may be what noise has left of a wall that is one pixel thick. */
static Flaw read_lattice(Picture *picture, const Outline *outline, const Lattice *lattice,
                         Attempt attempt, Puzzle *puzzle) {
    Context *context = picture->context;
    const bool has_specks = lattice->pitch[AXIS_X] >= (lattice->of_rooms ? 4.5 : 3);
    Ends ends = {0};
    puzzle_clear(context, puzzle);
    picture->largest_speck = has_specks * (outline->thickness < 1.5 ? 1 : 2);
    Flaw flaw = walls_read(picture, outline, lattice, puzzle, &ends);
    picture->largest_speck = has_specks * 2;
    if (flaw.kind != FLAW_OFF_LATTICE && context_ok(context)) {
        flaw = weightier(flaw, marks_read(picture, lattice, &ends));
        flaw =
            weightier(flaw, flaw_in(layout_check(picture, outline, attempt, &ends), outline->box));
    }
    ends_close(context, &ends, puzzle->appearance != APPEARS_MARKED);
    return flaw;
}

/* The flaw is that of the lattice that came nearest. */
static Flaw try_lattices(Picture *picture, const Outline *outline, Attempt attempt,
                         Puzzle *puzzle) {
    Flaw nearest = {.kind = FLAW_NO_LATTICE};
    const LatticeTry end = may_be_blocks(picture, outline, attempt) ? LATTICE_TRIES : TRY_BLOCKS;
    for (LatticeTry which = 0; which < end && nearest.kind && nearest.kind <= FLAW_OFF_LATTICE;
         which++) {
        Lattice lattice;
        if (lattice_open(picture, outline, which, &lattice)) {
            const Flaw flaw = read_lattice(picture, outline, &lattice, attempt, puzzle);
            if (flaw.kind != nearest.kind) nearest = flaw;
        }
        lattice_close(picture->context, &lattice);
    }
    return nearest;
}

/* Tries each palette, with what is inside up to two frames. */
static Flaw try_palettes(Picture *picture, Puzzle *puzzle) {
    enum { MOST_FRAMES = 2 };
    Palette palettes[MOST_PALETTES];
    const size_t count =
        palettes_find(picture->context, picture->pixels,
                      (size_t)picture->size[AXIS_X] * (size_t)picture->size[AXIS_Y], palettes);
    Flaw nearest = {.kind = FLAW_NO_LATTICE};
    for (size_t i = 0; i < count; i++) {
        picture_use_palette(picture, palettes[i]);
        Outline outline;
        for (size_t frames = 0; frames <= MOST_FRAMES && outline_find(picture, &outline);
             frames++) {
            if ((i || frames) && !outline.is_large) break;
            /* After a border that may be a frame, its inside would fit the swapped palette. */
            const bool is_later = frames || i > ATTEMPT_LIGHT || nearest.kind == FLAW_FRAMED;
            const Attempt attempt = is_later ? ATTEMPT_LATER : (Attempt)i;
            const Flaw flaw = try_lattices(picture, &outline, attempt, puzzle);
            if (!flaw.kind) return flaw;
            if (flaw.kind > nearest.kind && (!i || flaw.kind >= FLAW_UNCLEAR_SIDE)) nearest = flaw;
            if (frame_remove(picture, outline.box)) continue;
            if (flaw.kind >= FLAW_UNCLEAR_SIDE) return nearest;
            break;
        }
    }
    return nearest;
}

static void refuse_flaw(Context *context, Flaw flaw) {
    static const char *const causes[] = {
        [FLAW_OFF_LATTICE] = "something is no whole wall of the maze's lattice; mend that",
        [FLAW_FRAMED] = "an empty corridor runs along the maze's border, so that border may be a "
                        "frame; if it is, crop the picture to the maze",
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
                              "blocks, as those of an upright, rectangular maze do; if it has a "
                              "frame, crop it to the maze");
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
