/* Counts the shortest paths, along the subgraph with the least length and k breaks.
 *
 * The subgraph has one label for each cell and length, with the fewest breaks. A path with more
 * breaks is just as short, so each label gets a tally: a count for each number of breaks that can
 * still arrive. That is the sum of the tallies that are one move before it.
 *
 * All that is counted goes on to a goal, so the first count that overflows settles the answer. */
#include "search/paths/paths.h"

#include "search/paths/subgraph.h"

/* Tallies are numbered by their place, in words, in the sequence of all that were ever made. */
typedef struct {
    Length length;
    uint64_t earlier;    /* the number of the same cell's tally before this one */
    int64_t least, most; /* breaks */
    uint64_t counts[];
} Tally;

enum { TALLY_WORDS = sizeof(Tally) / sizeof(uint64_t) };

typedef struct {
    Subgraph subgraph;
    Buffer tallies;      /* from number `first` on */
    uint64_t first;      /* never 0, which stands for none */
    uint64_t first_live; /* no move leads from an earlier one to the present length */
    Paged latest;        /* for each cell, the number of its last tally */
    uint64_t total;
    bool overflowed;
} Counter;

static Tally *tally_at(const Counter *counter, uint64_t number) {
    return (Tally *)((uint64_t *)counter->tallies.bytes + (number - counter->first));
}

static uint64_t next_tally(const Counter *counter) {
    return counter->first + counter->tallies.size / sizeof(uint64_t);
}

static void add_count(Counter *counter, uint64_t *sum, uint64_t more) {
    *sum += more;
    counter->overflowed |= *sum >= INT64_MAX;
}

/* A tally that one move leads on from, and the breaks of that move. */
typedef struct {
    uint64_t number; /* 0 if there is none */
    int64_t breaks;
} Feeder;

/* The one from which this move leads to a cell at the present length. */
static Feeder feeder_of(const Counter *counter, Cell cell, Move move) {
    const Query *query = &counter->subgraph.query;
    Step step;
    if (!take_step(&query->puzzle, cell, move, FROM_GOALS, &step)) return (Feeder){0, 0};
    const uint64_t *latest =
        paged_find(&counter->latest, grid_index(&query->puzzle.grid, step.cell));
    for (uint64_t number = latest ? *latest : 0; number >= counter->first_live;) {
        const Tally *tally = tally_at(counter, number);
        if (counter->subgraph.frontier->length - tally->length == step.cost.length)
            return (Feeder){number, query->ignores_k ? 0 : step.cost.breaks};
        number = tally->earlier;
    }
    return (Feeder){0, 0};
}

/* Paths that could break the strongest wall in every cell to come are all alike. They are counted
 * as if they had spent this many, which keeps the tallies short when k is large. */
static int64_t harmless_breaks(const Subgraph *subgraph) {
    const Puzzle *puzzle = &subgraph->query.puzzle;
    if (subgraph->query.ignores_k) return puzzle->rules.k;
    return puzzle->rules.k -
           most_breaks_within(puzzle, subgraph->longest - subgraph->frontier->length);
}

static void add_tally(Counter *counter, Tally *to, const Tally *from, int64_t more_breaks) {
    for (int64_t breaks = from->least; breaks <= from->most && breaks + more_breaks <= to->most;
         breaks++) {
        const int64_t place = breaks + more_breaks - to->least;
        add_count(counter, &to->counts[place > 0 ? place : 0], from->counts[breaks - from->least]);
    }
}

static void tally_label(Context *context, Counter *counter, Label label, int64_t harmless) {
    Subgraph *subgraph = &counter->subgraph;
    const Puzzle *puzzle = &subgraph->query.puzzle;
    const int64_t least = max_int64(label.breaks, harmless);
    Feeder feeders[EIGHT_MOVES];
    size_t feeder_count = 0;
    int64_t most = least;
    for (Move move = 0; move < puzzle->rules.moves; move++) {
        const Feeder feeder = feeder_of(counter, label.cell, move);
        if (!feeder.number) continue;
        feeders[feeder_count++] = feeder;
        most = max_int64(most, tally_at(counter, feeder.number)->most + feeder.breaks);
    }
    if (most > least) most = min_int64(most, subgraph_most_breaks(subgraph, label.cell));

    const size_t counts = (size_t)(most - least + 1);
    const size_t size = sizeof(Tally) + counts * sizeof(uint64_t);
    uint64_t *latest = paged_item(context, &counter->latest, grid_index(&puzzle->grid, label.cell));
    Tally *tally = buffer_room(context, &counter->tallies, size);
    if (!latest || !tally || !context_tick(context, size)) return;
    *tally = (Tally){subgraph->frontier->length, *latest, least, most};
    *latest = next_tally(counter);
    counter->tallies.size += size;
    for (size_t i = 0; i < counts; i++) tally->counts[i] = !i && !feeder_count;
    for (size_t i = 0; i < feeder_count; i++)
        add_tally(counter, tally, tally_at(counter, feeders[i].number), feeders[i].breaks);
    for (size_t i = 0; i < counts && tally->length == subgraph->longest; i++)
        add_count(counter, &counter->total, tally->counts[i]);
}

static void forget_old_tallies(Counter *counter) {
    const Length longest = longest_move(&counter->subgraph.query.puzzle);
    while (counter->first_live < next_tally(counter)) {
        const Tally *tally = tally_at(counter, counter->first_live);
        if (counter->subgraph.frontier->length - tally->length <= longest) break;
        counter->first_live += TALLY_WORDS + (uint64_t)(tally->most - tally->least + 1);
    }
    if (buffer_drop_front(&counter->tallies,
                          (size_t)(counter->first_live - counter->first) * sizeof(uint64_t)))
        counter->first = counter->first_live;
}

void count_shortest_paths(Context *context, const Query *query, Answer *answer) {
    const Puzzle *puzzle = &query->puzzle;
    Counter counter = {.first = 1, .first_live = 1};
    Subgraph *subgraph = &counter.subgraph;
    paged_open(context, &counter.latest, grid_cells(&puzzle->grid), sizeof(uint64_t));
    subgraph_open(context, subgraph, query, shortest_limit(puzzle, answer->path.cost.length),
                  false);
    const Frontier *frontier = subgraph->frontier;
    for (; frontier->count && !counter.overflowed; subgraph_advance(context, subgraph)) {
        forget_old_tallies(&counter);
        const int64_t harmless = harmless_breaks(subgraph);
        for (size_t i = 0; i < frontier->count && context_ok(context); i++)
            tally_label(context, &counter, frontier->labels[i], harmless);
    }
    answer->count = counter.overflowed ? INT64_MAX : (int64_t)counter.total;
    subgraph_close(context, subgraph);
    paged_close(context, &counter.latest);
    context_release(context, counter.tallies.bytes);
}
