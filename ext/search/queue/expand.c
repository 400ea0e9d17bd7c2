#include "search/queue/expand.h"

#include "search/frame.h"
#include "search/lanes.h"

/* What the loops are compiled for. */
typedef struct {
    size_t bytes; /* of a mark */
    Move moves;
    bool logged, banded;
    bool raised;  /* the labels have raised their marks already */
    bool raising; /* and so shall their children */
} QueueVariant;

/* One label's view of the band: a child is within it if its toll plus `slack` is at most `gap`. */
typedef struct {
    const uint16_t *to_go; /* at the label's own place */
    uint32_t slack, gap;
} BandHere;

/* Appends a label's children to `next`, which has `*made`, and returns a bit for each move that
 * gave one. Whether a move is worth making is as good as random, so there is no branch on it: each
 * child is written, and kept only if it is due. */
SPECIALIZED size_t make_children(uint64_t label, uint8_t *here, BandHere band, size_t stride,
                                 void *next, size_t *made, QueueVariant variant) {
    const size_t bytes = variant.bytes;
    size_t marks[EIGHT_MOVES];
#pragma GCC unroll 8
    for (size_t move = 0; move < variant.moves; move++) {
        marks[move] = lane_load(here + frame_step(stride, move) * (ptrdiff_t)bytes, 0, bytes);
    }
    size_t children = 0;
#pragma GCC unroll 8
    for (size_t move = 0; move < variant.moves; move++) {
        const ptrdiff_t step = frame_step(stride, move);
        label_store(next, *made, bytes, label + ((uint64_t)step << 8 * bytes));
        if (variant.raising)
            lane_store(here + step * (ptrdiff_t)bytes, 0, bytes,
                       raised_mark(label, marks[move], bytes));
        if (!variant.logged && !variant.banded) {
            *made += label_beats(label, marks[move], bytes);
            continue;
        }
        /* The top bit of a difference is cheaper to combine and to use twice than a comparison. */
        uint64_t due = (uint64_t)marks[move] - label_offer(label, bytes);
        if (variant.banded)
            due &= (uint16_t)(band.slack + band.to_go[step]) - ((uint64_t)band.gap + 1);
        *made += due >> 63;
        children += (size_t)(due >> 63) << move;
    }
    return children;
}

SPECIALIZED size_t expand_length(uint8_t *marks, size_t stride, Band band,
                                 uint32_t slack_with_no_budget, const void *labels, size_t count,
                                 void *restrict next, uint8_t *log, size_t *live,
                                 QueueVariant variant) {
    const size_t bytes = variant.bytes;
    size_t made = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t label = label_load(labels, i, bytes);
        const size_t place = label_place(label, bytes);
        uint8_t *const here = marks + place * bytes;
        const size_t mark = lane_load(here, 0, bytes);
        size_t children = 0;
        if (variant.raised ? label_offer(label, bytes) + 1 >= mark
                           : LIKELY(label_beats(label, mark, bytes))) {
            const uint64_t wall = mark & 1;
            label += wall;
            if (!variant.raised) lane_store(here, 0, bytes, (uint32_t)label);
            label -= 3 * wall;
            const BandHere band_here = {
                variant.banded ? band.to_go + place : NULL,
                slack_with_no_budget - band.price * (label_offer(label, bytes) / 2), band.gap};
            children = make_children(label, here, band_here, stride, next, &made, variant);
            *live += variant.raised;
        }
        if (variant.logged) log[i] = (uint8_t)children;
    }
    return made;
}

SPECIALIZED size_t expand(Queue *queue, size_t lengths, QueueVariant variant) {
    const size_t size = label_bytes(variant.bytes);
    const size_t stride = frame_stride(&queue->task->puzzle.grid);
    const size_t goal = queue->watched;
    uint8_t *const marks = queue->marks;
    const uint32_t goal_mark = lane_load(marks, goal, variant.bytes);
    const Band band = queue->band;
    const uint32_t slack_at_no_length =
        band.price * ((uint32_t)task_k(queue->task) + 1) - band.at_start;
    uint8_t *const log = variant.logged ? lineage_end(&queue->lineage) : NULL;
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
        made = expand_length(marks, stride, band, slack_at_no_length + ++length, now, count, next,
                             variant.logged ? log + expanded : NULL, &live, variant);
        expanded += count;
    } while (!variant.raised && --lengths && made - 1 < NARROW_LENGTH &&
             lane_load(marks, goal, variant.bytes) == goal_mark);
    if (now != queue->now.bytes) buffer_swap(&queue->now, &queue->next);
    queue->now.size = count * size;
    queue->next.size = made * size;
    queue->length = (int32_t)length;
    queue->expanded += expanded;
    if (variant.logged) lineage_add(&queue->lineage, expanded);
    return live;
}

/* Each variant is a function of its own, which leaves the compiler all registers for its loop.
 * These define `name` as a table [logged][banded][Raising] of them. */
#define DEFINE_EXPAND(name, ...)                                                                   \
    static size_t name(Queue *queue, size_t lengths) {                                             \
        return expand(queue, lengths, (QueueVariant){__VA_ARGS__});                                \
    }
#define DEFINE_RAISINGS(name, bytes, moves, logged, banded)                                        \
    DEFINE_EXPAND(name##_own, bytes, moves, logged, banded, false, false)                          \
    DEFINE_EXPAND(name##_none, bytes, moves, logged, banded, true, false)                          \
    DEFINE_EXPAND(name##_children, bytes, moves, logged, banded, true, (moves) == FOUR_MOVES)      \
    static Expand *const name[RAISINGS] = {name##_own, name##_none, name##_children};
#define DEFINE_EXPANDS(name, bytes, moves)                                                         \
    DEFINE_RAISINGS(name##_plain, bytes, moves, false, false)                                      \
    DEFINE_RAISINGS(name##_banded, bytes, moves, false, true)                                      \
    DEFINE_RAISINGS(name##_logged, bytes, moves, true, false)                                      \
    DEFINE_RAISINGS(name##_both, bytes, moves, true, true)                                         \
    static Expand *const *const name[2][2] = {{name##_plain, name##_banded},                       \
                                              {name##_logged, name##_both}}

DEFINE_EXPANDS(expand_narrow_four, 1, FOUR_MOVES);
DEFINE_EXPANDS(expand_narrow_eight, 1, EIGHT_MOVES);
DEFINE_EXPANDS(expand_wide_four, 2, FOUR_MOVES);
DEFINE_EXPANDS(expand_wide_eight, 2, EIGHT_MOVES);

Expand *const *expand_functions(const Queue *queue) {
    const bool logged = queue->task->path;
    const bool banded = queue->band.to_go;
    if (queue->task->puzzle.rules.moves == FOUR_MOVES) {
        return (queue->mark_bytes == 1 ? expand_narrow_four : expand_wide_four)[logged][banded];
    }
    return (queue->mark_bytes == 1 ? expand_narrow_eight : expand_wide_eight)[logged][banded];
}
