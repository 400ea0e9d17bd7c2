/* The constants that decide which engine runs, and for how long. None changes an answer.
 *
 * Work is counted in labels: the time that the queue takes to expand one, about 6 ns. To measure a
 * constant again, change it and compare `make bench PARTS='solvers survey'` on a few seeds. */
#ifndef WALLBREAK_TUNING_H
#define WALLBREAK_TUNING_H

#include "base/platform.h"

/* The probe. */
enum {
    /* It follows paths of fewer breaks than this. Each costs it a word for each row. */
    PROBE_LAYERS = 12,

    /* On a narrow grid a sweep is as cheap, and never fails. So the probe runs only if it takes at
     * most one word for so many cells, or very few words in all. */
    CELLS_PER_PROBE_WORD = 4,
    FREE_PROBE_WORDS = 1024,
};

/* The sweep's board. */
enum {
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

/* When the sweep gives up. */
enum {
    /* The work of sweeping one tile, with each kind of kernel. */
    VECTOR_TILE_WORK = 12,
    PORTABLE_TILE_WORK = 50,
    SCALAR_TILE_WORK = 6,

    /* The sweep starts slowly even where it wins, so it may first run up a debt: one label for so
     * many cells, and some more on any grid. Every maze pays this debt before the queue starts. */
    CELLS_PER_SWEEP_DEBT = 80,
    FREE_SWEEP_DEBT = 256,

    /* It gives up for pricing if its forecast passes so many labels a cell. Pricing takes about
     * two, but the forecast is rough until the work itself has come to one label a cell. Random
     * grids near the point where they fall apart reach 7 early on, and still do best with the
     * sweep. */
    EARLY_FORECAST_LIMIT = 16,
    LATE_FORECAST_LIMIT = 6,

    /* It makes no such forecast before it has worked one label for so many cells. */
    CELLS_PER_WORK_BEFORE_PRICING = 16,

    /* If pricing then fails, the sweep runs again only if it raised so many budgets for each label
     * of its work. */
    CLEAR_LEAD_OF_SWEEP = 2,
};

/* The sweep gives up for the queue once its work passes so many labels for each budget that it has
 * raised, times the share of the way that it has come, or this least weight. Lower values help
 * mazes a little, and make city maps and small grids start again in vain. */
#define SWEEP_WORK_PER_BUDGET 1.8
#define LEAST_WEIGHT_OF_SWEEP 0.5

/* When a flood runs, which can prove that there is no path. */
enum {
    /* An engine stops for one once it has worked about as long as a flood takes. For the sweep that
     * is one label for so many cells. */
    CELLS_PER_SWEEP_WORK_BEFORE_FLOOD = 3,

    /* While the sweep still reaches new tiles, a path probably exists, so only one part in so many
     * of that work counts towards the flood. */
    ADVANCING_WORK_DISCOUNT = 16,

    /* Likewise while it has come nearly the whole way. With a large k that is soon, and a flood
     * then has so many rings that it takes as long as all the sweep. */
    NEARLY_THERE_DISCOUNT = 4,

    /* The queue runs in corridors, which slow a flood too. It waits for so many labels a cell. */
    QUEUE_WORK_BEFORE_FLOOD = 3,

    /* On a grid thinner than this, most of a flood's patches are empty, and it saves nothing. */
    FLOOD_MIN_SIDE = 8,

    /* The sweep runs from the goal, so it is slow to notice a start that is walled in. On grids of
     * this many cells, a short flood looks for that before each board is laid. It makes so many
     * fills for each of the first rings, and one more for so many tiles that were swept in vain. */
    SHORT_FLOOD_MIN_CELLS = 1 << 16,
    FILLS_PER_SHORT_FLOOD_RING = 16,
    MOST_SHORT_FLOOD_RINGS = 16,
    VISITS_PER_SHORT_FLOOD_FILL = 8,
};

#define NEARLY_THE_WHOLE_WAY 0.85

/* The queues. */
enum {
    /* An inner loop runs for about so many cells, or labels, between two looks at anything else. */
    STRETCH_CELLS = 512,
    QUEUE_STRETCH = 8192,

    /* One length in so many is a trial, which costs about twice as much. Labels crowd if a trial
     * finds more than one in so many beaten. The counts of about so many trials are kept. */
    QUEUE_TRIAL_PERIOD = 64,
    LABELS_PER_BEATEN_LABEL = 4,
    TRIALS_REMEMBERED = 2,

    /* For distances, the queue turns to a band once it has made so many labels for each cell that
     * it has reached. It widens the band, up to this gap, while at most one cell in so many lacks
     * its row. Wider bands soon hold most labels, and save nothing. */
    CROWDED_LABELS_PER_CELL = 24,
    WIDEST_DISTANCE_GAP = 126,
    CELLS_PER_LATE_ROW = 16,
};

/* When the queue gives up for pricing. */
enum {
    /* With a smaller k, the queue takes no longer than pricing's passes. */
    LEAST_K_FOR_PRICING = 4,

    /* Pricing first lays out the whole grid, which the queue must have been worth: one label for so
     * many cells, and so many on any grid. */
    CELLS_PER_LABEL_BEFORE_PRICING = 32,
    FREE_WORK_BEFORE_PRICING = 4096,

    /* Pricing judges what the queue would cost by its width. One that has made less than a label
     * for so many cells is still spreading, and counts as so many times as wide. */
    CELLS_PER_LABEL_WHILE_YOUNG = 8,
    GROWTH_OF_YOUNG_QUEUE = 8,
};

/* It gives up only while it expands more labels than this for each cell that is new. */
#define LABELS_PER_CELL_WORTH_PRICING 2.5

/* Guessing the first price. A wrong guess costs a pass, about one label a cell. */
typedef struct {
    size_t cells_per_sampled; /* a sample takes one cell in so many */
    double tolerance;         /* its breaks are near enough within this factor of k */
    double trust;             /* the price then moves by this share of what they suggest */
    bool finds_cliffs;
} SampleRound;

static const SampleRound SAMPLE_ROUNDS[] = {{100, 2.5, 0.5, false}, {12, 1.7, 0.8, true}};

enum {
    LEAST_SAMPLE_CELLS = 64,
    MOST_SAMPLES = 6,                /* in a round */
    FOLLOWED_PER_SAMPLE = 12,        /* paths from its edge, whose breaks are averaged */
    CELLS_PER_SAMPLED_AT_CLIFF = 40, /* it takes a dozen samples to find one */
    CLIFF_RATIO = 4, /* breaks under this part of k count as none; its square marks a cliff */
};

/* The first sample's price is this times the distance between the ends, over k. */
#define FIRST_PRICE_PER_DISTANCE 3.0

/* A price that is too low widens the band more than one that is too high, so the guess aims at
 * about this many breaks under k. */
#define SPARE_BREAKS 1.2

/* Pricing. */
enum {
    /* It tries at most so many prices, and no more once they differ by one part in so many. */
    MOST_PRICES = 6,
    NARROWEST_PRICE_RANGE = 32,

    /* A pass gives up if the walls that wait take more than a byte for so many cells, and so many
     * on any grid. That takes a high price on open ground, where the sweep is faster anyway. */
    CELLS_PER_WAITING_BYTE = 2,
    FREE_WAITING_BYTES = 1 << 15,

    /* A band takes several labels for each length. Before the last price, none is tried unless so
     * many are allowed. */
    LEAST_BAND_WIDTH = 16,

    /* At the last price, the bands may take one label for so many that the queue would, since each
     * costs nearly two. They have no limit if the queue would take so many a cell. */
    QUEUE_LABELS_PER_BAND_LABEL = 6,
    DEAR_QUEUE_LABELS_PER_CELL = 12,

    /* A band is cheap if it took less than one label for so many cells. */
    CELLS_PER_CHEAP_BAND_LABEL = 32,
};

/* Before the last price, the bands may take so many labels a cell, times the number of the price.
 * They are tried only if the quote's breaks are within this share of k, over it or under. */
#define BAND_LABELS_PER_CELL 0.4
#define FARTHEST_MISS_OVER 0.42
#define FARTHEST_MISS_UNDER 0.52

/* The first gap, in prices: so many, and so many more for the square of the miss over k. Between
 * two quotes it is at most the third. */
#define FIRST_GAP_PRICES 0.15
#define FIRST_GAP_PRICES_PER_MISS 0.4
#define TIED_GAP_PRICES 0.5

/* A band's labels grow as about the square of its gap. The gap grows faster after a band that was
 * cheap, and after one that was so dear that few can be afforded. */
#define GAP_GROWTH 1.5
#define FAST_GAP_GROWTH 2.5

/* The limit of a trail, in bytes a cell and at least. A path that outgrows its trail takes more
 * than one search. A larger k makes more labels, so it gets the larger limit. */
enum {
    SMALL_K = 10,
    SMALL_K_TRAIL_BYTES = 12,
    LARGE_K_TRAIL_BYTES = 48,
    MIN_TRAIL_BYTES = 1 << 17,
};

#endif
