/* The constants that decide which engine runs, and for how long. None changes an answer.
 *
 * Work is counted in labels: the time that the queue takes to expand one, about 6 ns. To measure a
 * constant again, change it and compare `make bench PARTS='solvers shapes'` on a few seeds. */
#ifndef WALLBREAK_TUNING_H
#define WALLBREAK_TUNING_H

enum {
    /* The probe follows paths of fewer breaks than this. Each costs it a word for each row. */
    PROBE_LAYERS = 12,

    /* On a narrow grid a sweep is as cheap as the probe, and never fails. So the probe runs only if
     * it takes at most one word for so many cells, or very few words in all. */
    CELLS_PER_PROBE_WORD = 4,
    FREE_PROBE_WORDS = 1024,
};

enum {
    /* The work of sweeping one tile, with each kind of kernel. */
    VECTOR_TILE_WORK = 12,
    PORTABLE_TILE_WORK = 50,
    SCALAR_TILE_WORK = 6,

    /* The sweep gives up once its work passes this share of what the queue would have paid for the
     * same budgets. It is over 100 because the queue would have to start afresh. */
    SWEEP_GIVE_UP_PERCENT = 125,

    /* The sweep starts slowly even where it wins, so it may first run up a debt: one label for so
     * many cells, and some more on any grid. Every maze pays this debt before the queue starts. */
    CELLS_PER_SWEEP_DEBT = 64,
    FREE_SWEEP_DEBT = 256,

    /* The first board leaves room for this many detours, and one more for so many cells between the
     * ends. A larger board takes longer to lay, and one that is too small is swept in vain. */
    FIRST_FRINGE = 8,
    LENGTH_PER_FRINGE = 8,
    FRINGE_GROWTH = 4,

    /* A vector kernel needs a padded board. One that would take more bytes than this, for each cell
     * and on any grid, is swept with the scalar kernel. */
    BOARD_BYTES_PER_CELL = 5,
    FREE_BOARD_BYTES = 1 << 17,

    /* Skewing pads each strip by twice its height, so a tall grid narrower than this is turned on
     * its side. */
    NARROW_COLS = 64,
};

enum {
    /* An engine stops for a flood, which can prove that there is no path, once it has worked about
     * as long as a flood takes. For the sweep that is one label for so many cells. */
    CELLS_PER_SWEEP_WORK_BEFORE_FLOOD = 3,

    /* While the sweep still reaches new tiles, a path probably exists, so only one part in so many
     * of that work counts towards the flood. */
    ADVANCING_WORK_DISCOUNT = 16,

    /* The queue runs in corridors, which slow a flood too. It waits for so many labels a cell. */
    QUEUE_WORK_BEFORE_FLOOD = 3,

    /* On a grid thinner than this, most of a flood's patches are empty, and it saves nothing. */
    FLOOD_MIN_SIDE = 8,

    /* The sweep runs from the goal, so it is slow to notice a start that is walled in. On grids of
     * this many cells, a short flood looks for that before each board is laid. It makes so many
     * fills, and one more for so many tiles that earlier boards swept in vain. */
    SHORT_FLOOD_MIN_CELLS = 1 << 16,
    SHORT_FLOOD_FILLS = 256,
    VISITS_PER_SHORT_FLOOD_FILL = 4,
};

enum {
    /* The queue thins its labels at one length in so many, to see whether that pays. It keeps on
     * thinning while that drops more than one label in so many. */
    THINNING_TRIAL_PERIOD = 32,
    LABELS_PER_DROP = 4,
};

enum {
    /* The limit of a trail, in bytes a cell and at least. A path that outgrows its trail takes more
     * than one search. A larger k makes more labels, so it gets the larger limit. */
    SMALL_K = 10,
    SMALL_K_TRAIL_BYTES = 12,
    LARGE_K_TRAIL_BYTES = 48,
    MIN_TRAIL_BYTES = 1 << 17,
};

#endif
