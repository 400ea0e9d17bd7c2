/* A path is worth going on with only if it enters a cell with more budget than every path before
 * it, since those were no longer. So a cell needs one number, not a flag for each budget.
 *
 * Invariant: the labels of one length are sorted by their moves. A label that is dropped has a
 * rival that is shorter, or breaks less, or sorts first; so the path that wins the tie-breaks is
 * never dropped. */
#include "search/queue.h"

#include "search/budget.h"

#include <string.h>

enum { QUEUE_BATCH = 1024, LABELS_PER_RECORD = 16 };

static Label make_label(size_t bit, uint32_t budget) { return (Label)budget << 32 | bit; }

static void log_moves(Context *context, Queue *queue, uint64_t passed) {
    uint64_t *record = trail_add(context, queue->trail);
    if (record) *record = passed;
}

/* Expands labels into `next` and returns its new end. Whether a move is worth making is as good as
 * random, so there is no branch on it: each child is written, and kept only if it is due. */
SPECIALIZED Label *expand(Context *context, Queue *queue, const Label *label, size_t count,
                          Label *next, size_t bytes, bool logged) {
    const uint8_t *walls = queue->puzzle.grid->walls;
    const ptrdiff_t stride = (ptrdiff_t)queue->puzzle.grid->stride;
    const ptrdiff_t steps[4] = {stride, -1, 1, -stride}; /* as in MOVES */
    uint8_t *const best = queue->best;
    uint64_t passed = queue->passed;
    uint64_t number = queue->expanded;
    for (const Label *end = label + count; label < end; label++) {
        const size_t bit = (uint32_t)*label;
        const uint32_t arrival = (uint32_t)(*label >> 32);
        uint8_t *const here = best + bit * bytes;
        uint64_t moves = 0;
        if (arrival > budget_load(here, 0, bytes)) {
            budget_store(here, 0, bytes, arrival);
            prefetch(here, 2 * stride * (ptrdiff_t)bytes); /* a corridor soon needs those rows */
            prefetch(here, -2 * stride * (ptrdiff_t)bytes);
            const uint32_t budget = arrival - (walls[bit / 8] >> bit % 8 & 1U);
#pragma GCC unroll 4
            for (size_t move = 0; move < 4; move++) {
                const bool due =
                    budget > budget_load(here + steps[move] * (ptrdiff_t)bytes, 0, bytes);
                *next = make_label(bit, budget) + (Label)steps[move];
                next += due;
                moves |= (uint64_t)due << move;
            }
        }
        if (logged) {
            passed = passed >> 4 | moves << 60;
            if (++number % LABELS_PER_RECORD == 0) log_moves(context, queue, passed);
        }
    }
    queue->passed = passed;
    queue->expanded += count;
    return next;
}

SPECIALIZED bool advance(Context *context, Queue *queue, size_t labels, size_t bytes, bool logged) {
    const size_t goal = grid_bit(queue->puzzle.grid, queue->puzzle.goal);
    const uint32_t at_goal = budget_load(queue->best, goal, bytes);
    const uint64_t until = queue->expanded + labels;
    Buffer *now = queue->now;
    Buffer *next = queue->next;
    if (!next->size) return false;
    do {
        Buffer *const spent = now;
        now = next;
        next = spent;
        next->size = 0;
        queue->length++;
        const Label *label = now->bytes;
        for (size_t left = now->size / sizeof *label; left;) {
            const size_t count = min_size(left, QUEUE_BATCH);
            Label *const room = buffer_room(context, next, 4 * count * sizeof *label);
            if (!room || !context_tick(context, 8 * count)) return false;
            const Label *end = expand(context, queue, label, count, room, bytes, logged);
            next->size += (size_t)(end - room) * sizeof *label;
            label += count;
            left -= count;
        }
    } while (next->size && queue->expanded < until &&
             budget_load(queue->best, goal, bytes) == at_goal);
    queue->now = now;
    queue->next = next;
    return context_ok(context);
}

SPECIALIZED bool advance_width(Context *context, Queue *queue, size_t labels, size_t bytes) {
    return queue->trail ? advance(context, queue, labels, bytes, true)
                        : advance(context, queue, labels, bytes, false);
}

bool queue_advance(Context *context, Queue *queue, size_t labels) {
    if (queue->bytes == 1) return advance_width(context, queue, labels, 1);
    if (queue->bytes == 2) return advance_width(context, queue, labels, 2);
    return advance_width(context, queue, labels, 4);
}

/* A wall starts at 1, since a budget of 1 cannot pay for it. */
SPECIALIZED void copy_walls(const uint8_t *walls, size_t from, size_t to, uint8_t *best,
                            size_t bytes) {
    union {
        uint16_t halves[4];
        uint32_t words[4];
    } patterns[16]; /* the budgets for each four bits */
    for (uint32_t i = 0; i < 64; i++)
        budget_store(&patterns[i / 4], i % 4, bytes, i / 4 >> i % 4 & 1);
    for (size_t i = from; i < to; i++) {
        memcpy(best + 8 * i * bytes, &patterns[walls[i] % 16], 4 * bytes);
        memcpy(best + (8 * i + 4) * bytes, &patterns[walls[i] / 16], 4 * bytes);
    }
}

static bool lay_out_cells(Context *context, Queue *queue) {
    const Grid *grid = queue->puzzle.grid;
    const size_t bytes = queue->bytes;
    const size_t bits = (size_t)grid->rows * grid->stride;
    const size_t row_bytes = grid->stride * bytes;
    queue->block = context_allocate(context, (bits + 8) * bytes + 2 * row_bytes);
    if (!queue->block) return false;
    uint8_t *const best = queue->best = (uint8_t *)queue->block + row_bytes;
    for (size_t from = 0; from * 8 < bits && context_tick(context, 8 * QUEUE_BATCH);
         from += QUEUE_BATCH) {
        const size_t to = min_size(from + QUEUE_BATCH, (bits + 7) / 8);
        if (bytes == 1) copy_walls(grid->walls, from, to, best, 1);
        if (bytes == 2) copy_walls(grid->walls, from, to, best, 2);
        if (bytes == 4) copy_walls(grid->walls, from, to, best, 4);
    }
    for (int32_t row = 0; row < grid->rows && context_tick(context, 4); row++) {
        queue_shut(queue, (Cell){row, grid->cols});
        queue_shut(queue, (Cell){row, (int32_t)grid->stride - 1});
    }
    context_fill(context, queue->block, UINT8_MAX, row_bytes);
    return context_fill(context, best + bits * bytes, UINT8_MAX, row_bytes);
}

bool queue_open(Context *context, Queue *queue, const Puzzle *puzzle, Trail *trail) {
    *queue = (Queue){.puzzle = *puzzle, .bytes = budget_bytes(puzzle), .trail = trail};
    if (trail) trail_open(trail, sizeof queue->passed);
    queue->now = &queue->lists[0];
    queue->next = &queue->lists[1];
    const Label first = make_label(grid_bit(puzzle->grid, puzzle->start), (uint32_t)puzzle->k + 1);
    return lay_out_cells(context, queue) &&
           buffer_append(context, queue->next, &first, sizeof first);
}

void queue_close(Context *context, Queue *queue) {
    context_release(context, queue->block);
    context_release(context, queue->lists[0].bytes);
    context_release(context, queue->lists[1].bytes);
}

int32_t queue_breaks(const Queue *queue, Cell cell) {
    const Grid *grid = queue->puzzle.grid;
    const uint32_t arrival = budget_load(queue->best, grid_bit(grid, cell), queue->bytes);
    const int32_t budget = (int32_t)arrival - grid_wall(grid, cell);
    return budget ? (int32_t)queue->puzzle.k + 1 - budget : MISSING;
}

void queue_thin(Context *context, Queue *queue) {
    const Label *labels = queue->next->bytes;
    for (size_t i = 0; i < queue->next->size / sizeof *labels && context_tick(context, 4); i++) {
        const size_t bit = (uint32_t)labels[i];
        const uint32_t to_beat = (uint32_t)(labels[i] >> 32) - 1;
        const uint32_t known = budget_load(queue->best, bit, queue->bytes);
        budget_store(queue->best, bit, queue->bytes, to_beat > known ? to_beat : known);
    }
}

void queue_shut(Queue *queue, Cell cell) {
    budget_store(queue->best, grid_bit(queue->puzzle.grid, cell), queue->bytes, UINT32_MAX);
}

/* Labels are numbered in the order they were made, the start being 0. Label n was made by the nth
 * set bit of the trail, whose place gives both its parent and its move. */
void queue_walk(Context *context, Queue *queue, Puzzle *rest, char *moves) {
    const size_t goal = grid_bit(rest->grid, rest->goal);
    const Label arrival = make_label(goal, budget_load(queue->best, goal, queue->bytes));
    uint64_t number = queue->expanded - queue->now->size / sizeof(Label);
    for (const Label *label = queue->now->bytes; *label != arrival; label++) number++;

    const uint64_t pending = queue->expanded % LABELS_PER_RECORD;
    if (pending) log_moves(context, queue, queue->passed >> 4 * (LABELS_PER_RECORD - pending));
    uint64_t bits_before = queue->expanded + queue->next->size / sizeof(Label) - 1;
    uint64_t record = 0;
    for (int32_t made = queue->length - 1; made > 0 && context_tick(context, 20);) {
        if (bits_before >= number) {
            const uint64_t *earlier = trail_take(queue->trail);
            if (!earlier) return;
            record = *earlier;
            bits_before -= count_bits(record);
            continue;
        }
        uint64_t bits = record;
        for (uint64_t skip = number - bits_before; skip > 1; skip--) bits &= bits - 1;
        const uint32_t place = lowest_bit(bits);
        number = queue->trail->count * LABELS_PER_RECORD + place / 4;
        moves[--made] = MOVES[place % 4];
        rest->k -= grid_wall(rest->grid, rest->goal);
        rest->goal = cell_after(rest->goal, MOVES[3 - place % 4]);
    }
}
