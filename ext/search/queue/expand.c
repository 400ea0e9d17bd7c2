#include "search/queue/expand.h"

#include "search/lanes.h"
#include "search/padded.h"

/* What the loops are compiled for. */
typedef struct {
    size_t bytes; /* of a mark */
    Move moves;
    bool logged, pruned;
    bool raised;  /* the labels have raised their marks already */
    bool raising; /* and so shall their children */
} QueueVariant;

/* One label's view of the Pruning: a child is kept if `base` plus its `to_go` is at most `gap`. */
typedef struct {
    const uint16_t *to_go; /* at the label's own index */
    uint32_t base, gap;
} PruningHere;

/* Appends a label's children to `next`, which has `*made`, and returns a bit for each move that
 * gave one. Whether a move is worth making is as good as random, so there is no branch on it: each
 * child is written, and kept only if it is due. */
SPECIALIZED size_t make_children(uint64_t label, uint8_t *here, PruningHere pruning, size_t stride,
                                 void *next, size_t *made, QueueVariant variant) {
    const size_t bytes = variant.bytes;
    size_t marks[EIGHT_MOVES];
#pragma GCC unroll 8
    for (size_t move = 0; move < variant.moves; move++) {
        marks[move] = lane_load(here + padded_step(stride, move) * (ptrdiff_t)bytes, 0, bytes);
    }
    size_t children = 0;
#pragma GCC unroll 8
    for (size_t move = 0; move < variant.moves; move++) {
        const ptrdiff_t step = padded_step(stride, move);
        label_store(next, *made, bytes, label + ((uint64_t)step << 8 * bytes));
        if (variant.raising)
            lane_store(here + step * (ptrdiff_t)bytes, 0, bytes,
                       raised_mark(label, marks[move], bytes));
        if (!variant.logged && !variant.pruned) {
            *made += label_improves(label, marks[move], bytes);
            continue;
        }
        /* The top bit of a difference is cheaper to combine and to use twice than a comparison. */
        uint64_t due = (uint64_t)marks[move] - label_offer(label, bytes);
        if (variant.pruned)
            due &= (uint16_t)(pruning.base + pruning.to_go[step]) - ((uint64_t)pruning.gap + 1);
        *made += due >> 63;
        children += (size_t)(due >> 63) << move;
    }
    return children;
}

SPECIALIZED size_t expand_length(uint8_t *marks, size_t stride, Pruning pruning,
                                 uint32_t base_with_no_budget, const void *labels, size_t count,
                                 void *restrict next, uint8_t *log, size_t *live,
                                 QueueVariant variant) {
    const size_t bytes = variant.bytes;
    size_t made = 0;
    /* Each label is loaded one turn early. Where a CPU lets no load pass a store of unknown
     * address, that saves 7% of the time in a maze, and 20% for a path. */
    uint64_t upcoming = label_load(labels, 0, bytes);
    for (size_t i = 0; i < count; i++) {
        uint64_t label = upcoming;
        upcoming = label_load(labels, i + 1, bytes);
        const size_t index = label_index(label, bytes);
        uint8_t *const here = marks + index * bytes;
        const size_t mark = lane_load(here, 0, bytes);
        size_t children = 0;
        if (variant.raised ? label_offer(label, bytes) + 1 >= mark
                           : LIKELY(label_improves(label, mark, bytes))) {
            const uint64_t wall = mark & 1;
            label += wall;
            if (!variant.raised) lane_store(here, 0, bytes, (uint32_t)label);
            label -= 3 * wall;
            const PruningHere pruning_here = {
                variant.pruned ? pruning.to_go + index : NULL,
                base_with_no_budget - pruning.multiplier * (label_offer(label, bytes) / 2),
                pruning.gap};
            children = make_children(label, here, pruning_here, stride, next, &made, variant);
            *live += variant.raised;
        }
        if (variant.logged) log[i] = (uint8_t)children;
    }
    return made;
}

SPECIALIZED size_t expand(Queue *queue, size_t lengths, QueueVariant variant) {
    const size_t size = label_bytes(variant.bytes);
    const size_t stride = padded_stride(&queue->query.puzzle.grid);
    const size_t goal = queue->watched;
    uint8_t *const marks = queue->marks;
    const uint32_t goal_mark = lane_load(marks, goal, variant.bytes);
    const Pruning pruning = queue->pruning;
    const uint32_t base_at_no_length =
        pruning.multiplier * ((uint32_t)query_k(&queue->query) + 1) - pruning.at_start;
    uint8_t *const log = variant.logged ? predecessors_end(&queue->predecessors) : NULL;
    void *now = queue->next.bytes;
    void *next = queue->now.bytes;
    uint32_t length = (uint32_t)queue->length;
    size_t count = 0;
    size_t made = queue->now.size / size;
    size_t expanded = 0;
    size_t live = 0;
    do {
        void *const spent = now;
        now = next;
        next = spent;
        count = made;
        made = expand_length(marks, stride, pruning, base_at_no_length + ++length, now, count, next,
                             variant.logged ? log + expanded : NULL, &live, variant);
        expanded += count;
    } while (!variant.raised && --lengths && made - 1 < NARROW_LENGTH &&
             lane_load(marks, goal, variant.bytes) == goal_mark);
    if (now != queue->now.bytes) buffer_swap(&queue->now, &queue->next);
    queue->now.size = count * size;
    queue->next.size = made * size;
    queue->length = (int32_t)length;
    queue->expanded += expanded;
    if (variant.logged) predecessors_add(&queue->predecessors, expanded);
    return live;
}

/* Each variant is a function of its own, which leaves the compiler all registers for its loop.
 * These define `name` as a table [logged][pruned][Raising] of them. */
#define DEFINE_EXPAND(name, ...)                                                                   \
    static size_t name(Queue *queue, size_t lengths) {                                             \
        return expand(queue, lengths, (QueueVariant){__VA_ARGS__});                                \
    }
#define DEFINE_RAISINGS(name, bytes, moves, logged, pruned)                                        \
    DEFINE_EXPAND(name##_own, bytes, moves, logged, pruned, false, false)                          \
    DEFINE_EXPAND(name##_none, bytes, moves, logged, pruned, true, false)                          \
    DEFINE_EXPAND(name##_children, bytes, moves, logged, pruned, true, (moves) == FOUR_MOVES)      \
    static Expand *const name[RAISINGS] = {name##_own, name##_none, name##_children};
#define DEFINE_EXPANDS(name, bytes, moves)                                                         \
    DEFINE_RAISINGS(name##_plain, bytes, moves, false, false)                                      \
    DEFINE_RAISINGS(name##_pruned, bytes, moves, false, true)                                      \
    DEFINE_RAISINGS(name##_logged, bytes, moves, true, false)                                      \
    DEFINE_RAISINGS(name##_both, bytes, moves, true, true)                                         \
    static Expand *const *const name[2][2] = {{name##_plain, name##_pruned},                       \
                                              {name##_logged, name##_both}}

DEFINE_EXPANDS(expand_narrow_four, 1, FOUR_MOVES);
DEFINE_EXPANDS(expand_narrow_eight, 1, EIGHT_MOVES);
DEFINE_EXPANDS(expand_wide_four, 2, FOUR_MOVES);
DEFINE_EXPANDS(expand_wide_eight, 2, EIGHT_MOVES);

Expand *const *expand_functions(const Queue *queue) {
    const bool logged = queue->query.want == WANT_PATH;
    const bool pruned = queue->pruning.to_go;
    if (queue->query.puzzle.rules.moves == FOUR_MOVES) {
        return (queue->mark_bytes == 1 ? expand_narrow_four : expand_wide_four)[logged][pruned];
    }
    return (queue->mark_bytes == 1 ? expand_narrow_eight : expand_wide_eight)[logged][pruned];
}
