/* The search with k = 0, where a label needs no budget.
 *
 * A cell holds 1 while it is open and unseen. A label loads its neighbours and then stores 0 in
 * them all, whatever they held, so that no store waits for a load.
 *
 * Why it is exact: it is the textbook breadth-first search. The labels of one length are sorted by
 * their moves, so the first path to come to a cell is the one that wins the tie. */
#include "search/engines.h"

#include "search/frame.h"
#include "search/tuning.h"

/* From the high bits down: a path's length, its last move, and its cell's place in the frame. */
typedef uint64_t BareLabel;

enum { BARE_MOVE_SHIFT = 32, BARE_LENGTH_SHIFT = 35 };

typedef struct {
    const Puzzle *puzzle;
    Distances *distances; /* NULL if there is a goal to reach */
    uint8_t *unseen;
    uint8_t *goals;   /* with several goals, a bit for each place */
    Move *last_moves; /* for a path: that of each place that was expanded */
    Buffer queue;     /* of BareLabels */
} Bare;

bool bare_supports(const Task *task) { return !task_k(task); }

static inline Move last_move(BareLabel label) { return label >> BARE_MOVE_SHIFT & 7; }

static inline Cost cost_of_label(BareLabel label) {
    return (Cost){(int32_t)(label >> BARE_LENGTH_SHIFT), 0};
}

/* Expands the labels from `head` on, at most a stretch of them, and returns the new head. A
 * corridor has few cells of each length, so the loop takes no note of where one length ends. */
SPECIALIZED size_t expand_cells(Bare *bare, size_t head, Move moves, bool for_path) {
    const size_t stride = frame_stride(&bare->puzzle->grid);
    uint8_t *const unseen = bare->unseen;
    Move *const last_moves = bare->last_moves;
    BareLabel *restrict const labels = bare->queue.bytes;
    size_t tail = bare->queue.size / sizeof *labels;
    for (const size_t until = head + STRETCH_CELLS; head < tail && head < until; head++) {
        BareLabel label = labels[head];
        uint8_t *const here = unseen + (uint32_t)label;
        if (for_path) {
            last_moves[(uint32_t)label] = last_move(label);
            label &= ~((BareLabel)7 << BARE_MOVE_SHIFT);
        }
        size_t due[EIGHT_MOVES];
#pragma GCC unroll 8
        for (size_t move = 0; move < moves; move++) due[move] = here[frame_step(stride, move)];
#pragma GCC unroll 8
        for (size_t move = 0; move < moves; move++) here[frame_step(stride, move)] = 0;
#pragma GCC unroll 8
        for (size_t move = 0; move < moves; move++) {
            const BareLabel note = (BareLabel)1 << BARE_LENGTH_SHIFT |
                                   (BareLabel)(for_path ? move : 0) << BARE_MOVE_SHIFT;
            labels[tail] = label + (note + (BareLabel)frame_step(stride, move));
            tail += due[move];
        }
    }
    bare->queue.size = tail * sizeof *labels;
    return head;
}

static size_t expand_stretch(Bare *bare, size_t head) {
    if (bare->puzzle->rules.moves == EIGHT_MOVES) {
        return bare->last_moves ? expand_cells(bare, head, EIGHT_MOVES, true)
                                : expand_cells(bare, head, EIGHT_MOVES, false);
    }
    return bare->last_moves ? expand_cells(bare, head, FOUR_MOVES, true)
                            : expand_cells(bare, head, FOUR_MOVES, false);
}

static void note_distances(const Bare *bare, size_t from) {
    const Grid *grid = &bare->puzzle->grid;
    const double per_stride = 1.0 / (double)frame_stride(grid);
    const BareLabel *labels = bare->queue.bytes;
    for (size_t i = from; i < bare->queue.size / sizeof *labels; i++) {
        distances_set(bare->distances, frame_index(grid, (uint32_t)labels[i], per_stride),
                      cost_of_label(labels[i]));
    }
}

/* Looks at the labels from number `from` on, and returns the first one that is on a goal, or 0. */
static BareLabel find_arrival(const Bare *bare, size_t from) {
    if (bare->distances) {
        note_distances(bare, from);
        return 0;
    }
    const uint32_t goal = frame_place(&bare->puzzle->grid, bare->puzzle->goal);
    if (!bare->goals && bare->unseen[goal]) return 0;
    const BareLabel *labels = bare->queue.bytes;
    for (size_t i = from; i < bare->queue.size / sizeof *labels; i++) {
        const uint32_t place = (uint32_t)labels[i];
        if (bare->goals ? bit_is_set(bare->goals, place) : place == goal) return labels[i];
    }
    return 0;
}

static BareLabel spread_from_start(Context *context, Bare *bare) {
    const size_t stretch_bytes =
        (size_t)bare->puzzle->rules.moves * STRETCH_CELLS * sizeof(BareLabel);
    const uint32_t start = frame_place(&bare->puzzle->grid, bare->puzzle->start);
    const BareLabel first = (BareLabel)1 << BARE_LENGTH_SHIFT | start;
    Buffer *queue = &bare->queue;
    if (!buffer_append(context, queue, &first, sizeof first)) return 0;
    bare->unseen[start] = 0;
    BareLabel arrival = find_arrival(bare, 0);
    for (size_t head = 0; !arrival && head * sizeof first < queue->size;) {
        if (buffer_drop_front(queue, head * sizeof first)) head = 0;
        if (!buffer_room(context, queue, stretch_bytes) ||
            !context_tick(context, 8 * STRETCH_CELLS))
            return 0;
        const size_t tail = queue->size / sizeof first;
        head = expand_stretch(bare, head);
        arrival = find_arrival(bare, tail);
    }
    return arrival;
}

static void walk_back(Context *context, const Bare *bare, BareLabel arrival, Task *task) {
    Move *const moves = task_room_for_moves(context, task);
    if (!moves) return;
    ptrdiff_t steps[EIGHT_MOVES];
    for (size_t move = 0; move < EIGHT_MOVES; move++)
        steps[move] = frame_step(frame_stride(&task->puzzle.grid), move);
    Move *here = bare->last_moves + (uint32_t)arrival;
    *here = last_move(arrival);
    for (int32_t left = task->cost.length - 1; left > 0 && context_tick(context, 8);
         here -= steps[*here]) {
        moves[--left] = *here;
    }
    task_finish_path(task);
}

bool bare_solve(Context *context, Task *task) {
    const Puzzle *puzzle = &task->puzzle;
    assert(!grid_wall(&puzzle->grid, puzzle->start));
    if (!task->distances && grid_wall(&puzzle->grid, puzzle->goal)) return true;
    Bare bare = {puzzle, task->distances, .unseen = frame_allocate(context, &puzzle->grid, 1)};
    if (puzzle->goals && !task->distances) bare.goals = frame_goals(context, puzzle);
    if (task->path) bare.last_moves = frame_allocate(context, &puzzle->grid, 1);
    if (bare.unseen && frame_fill(context, &puzzle->grid, (CellCodes){1, 0, 0}, bare.unseen, 1)) {
        const BareLabel arrival = spread_from_start(context, &bare);
        if (arrival) task_report(context, task, cost_of_label(arrival));
        walk_back(context, &bare, arrival, task);
    }
    context_release(context, bare.unseen);
    context_release(context, bare.goals);
    context_release(context, bare.last_moves);
    context_release(context, bare.queue.bytes);
    return true;
}
