/* Counts the shortest paths, along the bundle with the least length and k breaks.
 *
 * The bundle has one label for each cell and length, with the fewest breaks. A path with more
 * breaks is just as short, so each label gets a tally: a count for each number of breaks that can
 * still arrive. That is the sum of its neighbours' tallies at the length before.
 *
 * All that is counted goes on to a goal, so the first count that overflows settles the answer. */
#include "search/questions.h"

#include "search/bundle/bundle.h"
#include "search/frame.h"
#include "search/search.h"

typedef struct {
    uint32_t place;
    int32_t least, most; /* breaks */
    size_t first;        /* where its counts begin */
} Tally;

/* The tallies of one length. */
typedef struct {
    Buffer tallies, counts;
} Layer;

typedef struct {
    Bundle bundle;
    Layer before, now;
    uint32_t *latest; /* for each place, the index of its last tally in that one's layer */
    bool overflowed;
} Counter;

static void add_count(Counter *counter, uint64_t *sum, uint64_t more) {
    *sum += more;
    counter->overflowed |= *sum >= INT64_MAX;
}

/* The place's tally at the length before, or NULL. */
static const Tally *earlier_tally(const Counter *counter, uint32_t place) {
    const Tally *tallies = counter->before.tallies.bytes;
    const size_t index = counter->latest[place];
    const bool held = index < counter->before.tallies.size / sizeof *tallies;
    return held && tallies[index].place == place ? &tallies[index] : NULL;
}

/* Paths that could break a wall in every cell to come are all alike. They are counted as if they
 * had spent this many, which keeps the tallies short when k is large. */
static int32_t harmless_breaks(const Bundle *bundle) {
    return bundle->limit.breaks - (bundle->limit.length - bundle->wave.length);
}

static void tally_label(Context *context, Counter *counter, WaveLabel label, Tally *tally) {
    Bundle *bundle = &counter->bundle;
    const Puzzle *puzzle = bundle->wave.puzzle;
    const int32_t wall = label_wall(label);
    const int32_t least = max_int(bundle_breaks(bundle, label), harmless_breaks(bundle));
    const Tally *sources[EIGHT_MOVES];
    size_t source_count = 0;
    int32_t most = least;
    for (Move move = 0; move < puzzle->rules.moves; move++) {
        const ptrdiff_t step = frame_step(frame_stride(&puzzle->grid), move);
        const Tally *source = earlier_tally(counter, label.place + (uint32_t)step);
        if (!source) continue;
        sources[source_count++] = source;
        most = max_int(most, source->most + wall);
    }
    if (most > least) most = min_int(most, bundle_most_breaks(bundle, label));

    const size_t size = (size_t)(most - least + 1) * sizeof(uint64_t);
    *tally = (Tally){label.place, least, most, counter->now.counts.size / sizeof(uint64_t)};
    uint64_t *counts = buffer_room(context, &counter->now.counts, size);
    if (!counts || !context_tick(context, 8 * size)) return;
    counter->now.counts.size += size;
    counts[0] = bundle->wave.length == 1;
    for (int32_t breaks = least + 1; breaks <= most; breaks++) counts[breaks - least] = 0;
    for (size_t i = 0; i < source_count; i++) {
        const Tally source = *sources[i];
        const uint64_t *from = (const uint64_t *)counter->before.counts.bytes + source.first;
        for (int32_t breaks = source.least + wall; breaks <= min_int(source.most + wall, most);
             breaks++) {
            add_count(counter, &counts[max_int(breaks - least, 0)], *from++);
        }
    }
}

static void tally_length(Context *context, Counter *counter) {
    const Wave *wave = &counter->bundle.wave;
    counter->now.tallies.size = counter->now.counts.size = 0;
    Tally *tallies = buffer_room(context, &counter->now.tallies, wave->count * sizeof *tallies);
    for (size_t i = 0; i < wave->count && context_ok(context); i++) {
        tally_label(context, counter, wave->labels[i], &tallies[i]);
    }
    counter->now.tallies.size = wave->count * sizeof *tallies;
    for (size_t i = 0; i < wave->count; i++) counter->latest[wave->labels[i].place] = (uint32_t)i;
    buffer_swap(&counter->before.tallies, &counter->now.tallies);
    buffer_swap(&counter->before.counts, &counter->now.counts);
}

static void release_layer(Context *context, Layer layer) {
    context_release(context, layer.tallies.bytes);
    context_release(context, layer.counts.bytes);
}

bool count_shortest_paths(Context *context, const Puzzle *puzzle, Plan plan, int64_t *count) {
    const PricedLength best = search_priced_length(context, puzzle, plan);
    *count = 0;
    if (!context_ok(context) || !best.length) return context_ok(context);
    Counter counter = {
        .latest = context_allocate_zeros(context, frame_size(&puzzle->grid) * sizeof(uint32_t))};
    Bundle *bundle = &counter.bundle;
    bundle_open(context, bundle, puzzle,
                (Cost){best.length, rules_k_up_to(puzzle->rules, best.length)}, best.price);
    for (; bundle->wave.count && !counter.overflowed; bundle_advance(context, bundle)) {
        tally_length(context, &counter);
    }
    /* The last tallies are those of the goals. */
    const uint64_t *counts = counter.before.counts.bytes;
    uint64_t sum = 0;
    for (size_t i = 0; i < counter.before.counts.size / sizeof *counts; i++) {
        add_count(&counter, &sum, counts[i]);
    }
    *count = counter.overflowed ? INT64_MAX : (int64_t)sum;
    bundle_close(context, bundle);
    release_layer(context, counter.before);
    release_layer(context, counter.now);
    context_release(context, counter.latest);
    return context_ok(context);
}
