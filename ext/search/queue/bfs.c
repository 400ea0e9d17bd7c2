/* Breadth-first search, for k = 0, where a label needs no count of breaks.
 *
 * A cell holds 1 while it is open and unseen. A label loads its neighbours and then stores 0 in
 * them all, whatever they held, so that no store waits for a load.
 *
 * Why it is exact: it is the textbook breadth-first search. The labels of one length are sorted by
 * their moves, so the first path to come to a cell is the one that wins the tie. */
#include "search/engines.h"

#include "search/padded.h"

/* From the high bits down: a path's length, its last move, and its cell's index in the padded
 * grid. */
typedef uint64_t BfsLabel;

enum { BFS_MOVE_SHIFT = 32, BFS_LENGTH_SHIFT = 35 };

typedef struct {
    const Query *query;
    const Puzzle *puzzle;
    Context *context;
    CellTable *table; /* NULL if there is a goal to reach */
    uint8_t *unseen;
    uint8_t *goals;   /* with several goals, a bit for each index */
    Move *last_moves; /* for a path: that of each index that was expanded */
    uint64_t expanded;
    Buffer queue; /* of BfsLabels */
} Bfs;

/* So many labels are expanded between two looks for the goal. */
enum { BFS_BATCH = 512 };

static inline Move last_move(BfsLabel label) { return label >> BFS_MOVE_SHIFT & 7; }

static inline Cost cost_of_label(BfsLabel label) { return (Cost){label >> BFS_LENGTH_SHIFT, 0}; }

/* Expands the labels from `head` on, at most a batch of them, and returns the new head. A corridor
 * has few cells of each length, so the loop takes no note of where one length ends. */
SPECIALIZED size_t expand_cells(Bfs *bfs, size_t head, Move moves, bool for_path) {
    const size_t stride = padded_stride(&bfs->puzzle->grid);
    uint8_t *const unseen = bfs->unseen;
    Move *const last_moves = bfs->last_moves;
    BfsLabel *restrict const labels = bfs->queue.bytes;
    size_t tail = bfs->queue.size / sizeof *labels;
    for (const size_t until = head + BFS_BATCH; head < tail && head < until; head++) {
        BfsLabel label = labels[head];
        uint8_t *const here = unseen + (uint32_t)label;
        if (for_path) {
            last_moves[(uint32_t)label] = last_move(label);
            label &= ~((BfsLabel)7 << BFS_MOVE_SHIFT);
        }
        size_t due[EIGHT_MOVES];
#pragma GCC unroll 8
        for (size_t move = 0; move < moves; move++) due[move] = here[padded_step(stride, move)];
#pragma GCC unroll 8
        for (size_t move = 0; move < moves; move++) here[padded_step(stride, move)] = 0;
#pragma GCC unroll 8
        for (size_t move = 0; move < moves; move++) {
            const BfsLabel note = (BfsLabel)1 << BFS_LENGTH_SHIFT | (BfsLabel)(for_path ? move : 0)
                                                                        << BFS_MOVE_SHIFT;
            labels[tail] = label + (note + (BfsLabel)padded_step(stride, move));
            tail += due[move];
        }
    }
    bfs->queue.size = tail * sizeof *labels;
    return head;
}

static size_t expand_batch(Bfs *bfs, size_t head) {
    if (bfs->puzzle->rules.moves == EIGHT_MOVES) {
        return bfs->last_moves ? expand_cells(bfs, head, EIGHT_MOVES, true)
                               : expand_cells(bfs, head, EIGHT_MOVES, false);
    }
    return bfs->last_moves ? expand_cells(bfs, head, FOUR_MOVES, true)
                           : expand_cells(bfs, head, FOUR_MOVES, false);
}

static void note_distances(const Bfs *bfs, size_t from) {
    const Grid *grid = &bfs->puzzle->grid;
    const double per_stride = 1.0 / (double)padded_stride(grid);
    const BfsLabel *labels = bfs->queue.bytes;
    for (size_t i = from; i < bfs->queue.size / sizeof *labels; i++) {
        table_offer(bfs->context, bfs->table,
                    padded_to_grid_index(grid, (uint32_t)labels[i], per_stride),
                    cost_of_label(labels[i]));
    }
}

/* Looks at the labels from number `from` on, and returns the first one that is on a goal, or 0. */
static BfsLabel find_arrival(const Bfs *bfs, size_t from) {
    if (bfs->table) {
        note_distances(bfs, from);
        return 0;
    }
    const uint32_t goal = padded_index(&bfs->puzzle->grid, bfs->puzzle->goal);
    if (!bfs->goals && bfs->unseen[goal]) return 0;
    const BfsLabel *labels = bfs->queue.bytes;
    for (size_t i = from; i < bfs->queue.size / sizeof *labels; i++) {
        const uint32_t index = (uint32_t)labels[i];
        if (bfs->goals ? bit_is_set(bfs->goals, index) : index == goal) return labels[i];
    }
    return 0;
}

static BfsLabel spread_from_sources(Context *context, Bfs *bfs) {
    const size_t batch_bytes = (size_t)bfs->puzzle->rules.moves * BFS_BATCH * sizeof(BfsLabel);
    Buffer *queue = &bfs->queue;
    BfsLabel first = 0;
    for (Cell source = first_source(bfs->query); source.row != MISSING;
         source = next_source(context, bfs->query, source)) {
        first = (BfsLabel)1 << BFS_LENGTH_SHIFT | padded_index(&bfs->puzzle->grid, source);
        if (!buffer_append(context, queue, &first, sizeof first)) return 0;
        bfs->unseen[(uint32_t)first] = 0;
    }
    BfsLabel arrival = find_arrival(bfs, 0);
    for (size_t head = 0; !arrival && head * sizeof first < queue->size;) {
        if (is_past_limit(bfs->query, cost_of_label(((BfsLabel *)queue->bytes)[head]).length))
            break;
        if (buffer_drop_front(queue, head * sizeof first)) head = 0;
        if (!buffer_room(context, queue, batch_bytes) || !context_tick(context, 8 * BFS_BATCH))
            return 0;
        const size_t tail = queue->size / sizeof first;
        const size_t from = head;
        head = expand_batch(bfs, head);
        bfs->expanded += head - from;
        arrival = find_arrival(bfs, tail);
    }
    return arrival;
}

static void walk_back(Context *context, const Bfs *bfs, BfsLabel arrival, Answer *answer) {
    size_t left = (size_t)answer->path.cost.length - 1;
    Move *const moves = answer_allocate_moves(context, answer, left);
    if (!moves) return;
    ptrdiff_t steps[EIGHT_MOVES];
    for (size_t move = 0; move < EIGHT_MOVES; move++)
        steps[move] = padded_step(padded_stride(&bfs->puzzle->grid), move);
    Move *here = bfs->last_moves + (uint32_t)arrival;
    *here = last_move(arrival);
    for (; left > 0 && context_tick(context, 8); here -= steps[*here]) {
        moves[--left] = *here;
    }
}

bool bfs_solve(Context *context, const Query *query, Answer *answer) {
    const Puzzle *puzzle = &query->puzzle;
    assert(answer && !grid_wall(&puzzle->grid, puzzle->goal));
    Bfs bfs = {query, puzzle, context, query->want == WANT_DISTANCES ? &answer->table : NULL,
               .unseen = padded_allocate(context, &puzzle->grid, 1)};
    if (puzzle->goals && !bfs.table) bfs.goals = padded_goals(context, puzzle);
    if (query->want == WANT_PATH) bfs.last_moves = padded_allocate(context, &puzzle->grid, 1);
    if (bfs.unseen && padded_fill(context, &puzzle->grid, (CellCodes){1, 0, 0}, bfs.unseen, 1)) {
        const BfsLabel arrival = spread_from_sources(context, &bfs);
        if (arrival) answer_add_arrival(context, query, answer, cost_of_label(arrival));
        if (arrival && bfs.last_moves) walk_back(context, &bfs, arrival, answer);
    }
    query->notes->stats.work[ENGINE_BFS] += bfs.expanded;
    context_release(context, bfs.unseen);
    context_release(context, bfs.goals);
    context_release(context, bfs.last_moves);
    context_release(context, bfs.queue.bytes);
    return true;
}
