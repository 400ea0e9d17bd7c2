/* Dial's algorithm: the label setting of labels.c, with a ring of buckets that has one for each
 * length that a move can add. It wins in corridors, where a tile has few cells to relax at a time.
 *
 * A path's budget is the breaks that it has left, plus one. A cell's mark is the budget that a path
 * must exceed as it comes to the cell: at first the strength of its wall, and then the best so far.
 *
 * Why it is exact: with four moves a cell costs the same from every side. So labels are offered to
 * it by rising length, and one that is not dominated then never will be by a shorter one. */
#include "search/engines.h"

#include "search/padded.h"
#include "search/traceback.h"

/* A label is a cell's index in the padded grid, followed by a byte for its budget. */
typedef uint32_t DialLabel;

typedef struct {
    uint8_t cost, strength;
} DialCell;

typedef struct {
    Buffer *buckets; /* that of a length is at length & mask */
    size_t mask;
} Ring;

typedef struct {
    Query query;
    DialCell *cells;
    uint8_t *marks;
    Ring ring;
    size_t waiting;  /* labels in the ring */
    Buffer children; /* those that one bucket has made */
    Length length;   /* of the last bucket that was expanded */
    uint64_t expanded;

    /* For a path: each bucket's labels, after a number for how much longer it is than the last. */
    Traceback log;
    Length logged_length;
} Dial;

static bool lay_out_dial(Context *context, Dial *dial) {
    const Grid *grid = &dial->query.puzzle.grid;
    const size_t cols = (size_t)grid->cols;
    if (!padded_fill(context, grid, (CellCodes){0, 1, UINT8_MAX}, dial->marks, 1)) return false;
    for (int32_t row = 0; row < grid->rows && context_tick(context, 8 + cols); row++) {
        const size_t first = grid_index(grid, (Cell){row, 0});
        uint8_t *restrict marks = dial->marks + padded_index(grid, (Cell){row, 0});
        DialCell *restrict cells = dial->cells + (marks - dial->marks);
        const uint8_t *restrict strengths = grid->strengths ? grid->strengths + first : NULL;
        const uint8_t *restrict costs = grid->costs ? grid->costs + first : NULL;
        for (size_t i = 0; strengths && i < cols; i++)
            marks[i] = marks[i] > strengths[i] ? marks[i] : strengths[i];
        for (size_t i = 0; !costs && i < cols; i++) cells[i] = (DialCell){1, marks[i]};
        for (size_t i = 0; costs && i < cols; i++) cells[i] = (DialCell){costs[i], marks[i]};
    }
    return context_ok(context);
}

/* Pays for each label's cell, and puts it in the bucket for its length. */
SPECIALIZED void deal_labels(Context *context, Ring ring, const DialCell *cells, size_t length,
                             const DialLabel *labels, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const DialLabel label = labels[i];
        const DialCell cell = cells[label >> 8];
        Buffer *bucket = &ring.buckets[(length + cell.cost) & ring.mask];
        const size_t size = bucket->size;
        if (!LIKELY(size < bucket->capacity) && !buffer_grow(context, bucket, 16 * sizeof label))
            return;
        *(DialLabel *)((uint8_t *)bucket->bytes + size) = label - cell.strength;
        bucket->size = size + sizeof label;
    }
}

/* Lists the children that are not dominated, without a branch, and returns how many there are. */
SPECIALIZED size_t expand_labels(uint8_t *marks, size_t stride, const DialLabel *labels,
                                 size_t count, DialLabel *children) {
    size_t made = 0;
    for (size_t i = 0; i < count; i++) {
        const DialLabel label = labels[i];
        const uint32_t budget = label & UINT8_MAX;
        uint8_t *const here = marks + (label >> 8);
        uint32_t known[FOUR_MOVES];
#pragma GCC unroll 4
        for (size_t move = 0; move < FOUR_MOVES; move++)
            known[move] = here[padded_step(stride, move)];
#pragma GCC unroll 4
        for (size_t move = 0; move < FOUR_MOVES; move++)
            here[padded_step(stride, move)] = (uint8_t)max_size(known[move], budget);
#pragma GCC unroll 4
        for (size_t move = 0; move < FOUR_MOVES; move++) {
            children[made] = label + ((DialLabel)padded_step(stride, move) << 8);
            made += (known[move] - budget) >> 31; /* 1 if it is less */
        }
    }
    return made;
}

static void log_bucket(Context *context, Dial *dial, const Buffer *bucket) {
    const DialLabel *labels = bucket->bytes;
    const size_t count = bucket->size / sizeof *labels;
    for (size_t i = 0; i <= count; i++) {
        DialLabel *record = traceback_add(context, &dial->log);
        if (!record) return;
        *record = i ? labels[i - 1] : (DialLabel)(dial->length - dial->logged_length);
    }
    dial->logged_length = dial->length;
}

static void note_bucket(Context *context, const Dial *dial, const Buffer *bucket,
                        CellTable *table) {
    const Puzzle *puzzle = &dial->query.puzzle;
    const double per_stride = 1.0 / (double)padded_stride(&puzzle->grid);
    const DialLabel *labels = bucket->bytes;
    for (size_t i = 0; i < bucket->size / sizeof *labels; i++)
        table_offer(context, table, padded_to_grid_index(&puzzle->grid, labels[i] >> 8, per_stride),
                    (Cost){dial->length, puzzle->rules.k + 1 - (labels[i] & UINT8_MAX)});
}

static bool begin_dial(Context *context, Dial *dial) {
    const Query *query = &dial->query;
    if (!lay_out_dial(context, dial)) return false;
    for (size_t i = 0; i <= dial->ring.mask; i++) dial->ring.buckets[i].size = 0;
    dial->waiting = dial->length = dial->logged_length = 0;
    for (Cell source = first_source(query); source.row != MISSING && context_tick(context, 16);
         source = next_source(context, query, source), dial->waiting++) {
        const DialLabel label =
            padded_index(&query->puzzle.grid, source) << 8 | (DialLabel)(query->puzzle.rules.k + 1);
        dial->marks[label >> 8] = (uint8_t)label;
        deal_labels(context, dial->ring, dial->cells, 0, &label, 1);
    }
    return context_ok(context);
}

/* Expands bucket after bucket, until a batch of labels is done or the mark at `watched` rises. A
 * corridor has few labels of each length, so this loop does little else. */
SPECIALIZED void expand_buckets(Context *context, Dial *dial, const uint8_t *watched,
                                CellTable *table, Want want) {
    enum { DIAL_BATCH = 4096 };
    const size_t stride = padded_stride(&dial->query.puzzle.grid);
    const Ring ring = dial->ring;
    const DialCell *const cells = dial->cells;
    uint8_t *const marks = dial->marks;
    const uint8_t known = *watched;
    size_t length = (size_t)dial->length;
    size_t waiting = dial->waiting;
    size_t expanded = 0;
    DialLabel *const children =
        buffer_room(context, &dial->children,
                    FOUR_MOVES * (waiting + (size_t)FOUR_MOVES * DIAL_BATCH) * sizeof *children);
    while (children && waiting && expanded < DIAL_BATCH && *watched == known &&
           context_ok(context)) {
        Buffer *bucket = &ring.buckets[++length & ring.mask];
        const size_t count = bucket->size / sizeof *children;
        if (!count) continue;
        if (want != WANT_LENGTH) dial->length = length;
        if (want == WANT_PATH) log_bucket(context, dial, bucket);
        if (want == WANT_DISTANCES) note_bucket(context, dial, bucket, table);
        const size_t made = expand_labels(marks, stride, bucket->bytes, count, children);
        bucket->size = 0;
        deal_labels(context, ring, cells, length, children, made);
        waiting += made - count;
        expanded += count;
    }
    dial->length = length;
    dial->waiting = waiting;
    dial->expanded += expanded;
    context_tick(context, 16 * expanded);
}

/* Unless it fills a table, it stops after the bucket whose offer to the other end ends the search.
 */
static void run_dial(Context *context, Dial *dial, Answer *answer) {
    const Query *query = &dial->query;
    const Puzzle *puzzle = &query->puzzle;
    if (!begin_dial(context, dial)) return;
    const Cell end = query->direction == FROM_GOALS ? puzzle->start : puzzle->goal;
    const uint8_t *const watched =
        dial->marks + (query->want == WANT_DISTANCES ? 0 : padded_index(&puzzle->grid, end));
    const Cost own = cell_charge(puzzle, end);
    uint8_t known = query->want == WANT_DISTANCES ? UINT8_MAX : (uint8_t)own.breaks;
    while (dial->waiting && !is_past_limit(query, dial->length) && context_ok(context)) {
        const Cost arrival = {dial->length + own.length,
                              puzzle->rules.k + 1 - *watched + own.breaks};
        if (*watched > known && answer_add_arrival(context, query, answer, arrival)) return;
        known = *watched;
        if (query->want == WANT_PATH) {
            expand_buckets(context, dial, watched, NULL, WANT_PATH);
        } else if (query->want == WANT_DISTANCES) {
            expand_buckets(context, dial, watched, &answer->table, WANT_DISTANCES);
        } else {
            expand_buckets(context, dial, watched, NULL, WANT_LENGTH);
        }
    }
}

/* Reads the log back to the end of the bucket of one length, and returns the first move that leads
 * from a label to one of those. It is MISSING if the log has forgotten any. */
static int32_t move_to_parent(Context *context, Dial *dial, DialLabel child, Length length) {
    const size_t stride = padded_stride(&dial->query.puzzle.grid);
    int32_t first = FOUR_MOVES;
    while (dial->length >= length) {
        const DialLabel *record = traceback_take(&dial->log);
        if (!record || !context_tick(context, 4)) return MISSING;
        if (*record <= UINT8_MAX) dial->length -= *record;
        for (int32_t move = 0; move < first && dial->length == length; move++) {
            if (*record == child + ((DialLabel)padded_step(stride, (size_t)move) << 8))
                first = move;
        }
    }
    assert(first < FOUR_MOVES);
    return first;
}

/* Appends moves as far as the log remembers, and makes the query what is left of the puzzle. */
static void read_dial_log(Context *context, Dial *dial, Cost cost, Buffer *moves) {
    Puzzle *rest = &dial->query.puzzle;
    while (!puzzle_is_goal(rest, rest->start)) {
        const Cost own = cell_charge(rest, rest->start);
        const DialLabel offer = padded_index(&rest->grid, rest->start) << 8 |
                                (DialLabel)(rest->rules.k + 1 - cost.breaks + own.breaks);
        const int32_t move = move_to_parent(context, dial, offer, cost.length - own.length);
        if (move == MISSING || !buffer_append(context, moves, &(Move){(Move)move}, 1)) break;
        cost = (Cost){cost.length - own.length, cost.breaks - own.breaks};
        rest->start = cell_after(rest->start, (Move)move);
    }
    rest->rules.k = cost.breaks;
}

/* Returns false if even one bucket is too large for the log. */
static bool find_dial_moves(Context *context, Dial *dial, Answer *answer) {
    const Puzzle *rest = &dial->query.puzzle;
    const Cost whole = answer->path.cost;
    Buffer moves = {0};
    for (size_t found = 0; context_ok(context); found = moves.size) {
        read_dial_log(context, dial, answer->path.cost, &moves);
        if (moves.size == found || puzzle_is_goal(rest, rest->start)) break;
        traceback_close(context, &dial->log);
        traceback_open(&dial->log, traceback_limit(&dial->query, LARGE_TRACEBACK),
                       sizeof(DialLabel));
        answer->path.cost = (Cost){0, 0};
        run_dial(context, dial, answer);
    }
    const bool complete = puzzle_is_goal(rest, rest->start) && buffer_room(context, &moves, 1);
    if (!complete) context_release(context, moves.bytes);
    answer->path = complete ? (Path){whole, moves.bytes, moves.size} : (Path){0};
    return complete;
}

bool dial_suits(const Query *query) {
    return query->puzzle.grid.cost_bytes <= 1 && padded_size(&query->puzzle.grid) <= 1 << 24;
}

bool dial_solve(Context *context, const Query *query, Answer *answer) {
    const Grid *grid = &query->puzzle.grid;
    const size_t buckets = (size_t)2 << highest_bit(longest_move(&query->puzzle));
    Dial dial = {*query, .cells = context_allocate(context, (padded_size(grid) + 8) *
                                                                (sizeof(DialCell) + 1))};
    dial.ring = (Ring){context_allocate_zeros(context, buckets * sizeof(Buffer)), buckets - 1};
    if (query->want != WANT_DISTANCES)
        dial.query.direction =
            query->want == WANT_PATH || query->puzzle.goals ? FROM_GOALS : FROM_START;
    traceback_open(&dial.log, traceback_limit(query, LARGE_TRACEBACK), sizeof(DialLabel));
    bool solved = true;
    if (dial.ring.buckets) {
        dial.marks = (uint8_t *)(dial.cells + padded_size(grid));
        run_dial(context, &dial, answer);
        if (query->want == WANT_PATH && answer->path.cost.length)
            solved = find_dial_moves(context, &dial, answer);
        for (size_t i = 0; i < buckets; i++) context_release(context, dial.ring.buckets[i].bytes);
    }
    query->notes->stats.work[ENGINE_DIAL] += dial.expanded;
    traceback_close(context, &dial.log);
    context_release(context, dial.children.bytes);
    context_release(context, dial.ring.buckets);
    context_release(context, dial.cells);
    return solved;
}
