#include "search/lineage.h"

#include <string.h>

void lineage_open(Lineage *lineage, const Task *task) {
    trail_open(&lineage->trail, task_trail_bytes(task), sizeof(uint64_t));
    lineage->moves = task->puzzle.rules.moves;
    lineage->labels = 0;
    lineage->waiting = (Buffer){0};
}

void lineage_close(Context *context, Lineage *lineage) {
    trail_close(context, &lineage->trail);
    context_release(context, lineage->waiting.bytes);
}

/* The low halves of eight bytes, side by side. */
static uint64_t pack_halves(const uint8_t *bytes) {
    uint64_t word = load_word(bytes);
    word = (word | word >> 4) & 0x00FF00FF00FF00FFU;
    word = (word | word >> 8) & 0x0000FFFF0000FFFFU;
    return (uint32_t)(word | word >> 16);
}

/* Moves as many of the waiting labels to the trail as fill whole words. */
static void lineage_flush(Context *context, Lineage *lineage) {
    const size_t labels_per_word = 64 / lineage->moves;
    const uint8_t *at = lineage->waiting.bytes;
    for (; lineage->waiting.size >= labels_per_word; lineage->waiting.size -= labels_per_word) {
        uint64_t *word = trail_add(context, &lineage->trail);
        if (word)
            *word = lineage->moves == EIGHT_MOVES ? load_word(at)
                                                  : pack_halves(at) | pack_halves(at + 8) << 32;
        at += labels_per_word;
    }
    memmove(lineage->waiting.bytes, at, lineage->waiting.size);
}

bool lineage_make_room(Context *context, Lineage *lineage, size_t count) {
    enum { FLUSH_BYTES = 1024 };
    if (lineage->waiting.size >= FLUSH_BYTES) lineage_flush(context, lineage);
    return buffer_room(context, &lineage->waiting, count + 1);
}

/* The place of the nth bit that is set, counting from 1. */
static uint32_t nth_bit(uint64_t bits, uint64_t n) {
    for (; n > 1; n--) bits &= bits - 1;
    return lowest_bit(bits);
}

void lineage_walk(Context *context, Lineage *lineage, Task *task, uint64_t label, size_t unlogged) {
    Move *const moves = task_room_for_moves(context, task);
    if (!moves) return;
    const size_t labels_per_word = 64 / lineage->moves;
    /* Every label but the start has a bit. This counts those before `word`, as it moves back. */
    uint64_t bits_before = lineage->labels + unlogged - 1;
    uint64_t word = 0;
    if (!lineage_make_room(context, lineage, labels_per_word)) return;
    memset(lineage_end(lineage), 0, labels_per_word - 1);
    lineage_add(lineage, labels_per_word - 1);
    lineage_flush(context, lineage);

    int32_t left = task->cost.length - 1;
    while (left > 0 && context_tick(context, 20)) {
        assert(label > 0);
        if (bits_before >= label) {
            const uint64_t *earlier = trail_take(&lineage->trail);
            if (!earlier) break;
            word = *earlier;
            bits_before -= count_bits(word);
            continue;
        }
        const uint32_t place = nth_bit(word, label - bits_before);
        label = lineage->trail.count * labels_per_word + (place >> lowest_bit(lineage->moves));
        moves[--left] = (Move)(place & (lineage->moves - 1));
        task_move_goal_back(task, moves[left]);
    }
    /* If the last two lengths alone overflowed the trail, the next search needs a longer one. */
    if (left == task->cost.length - 1) task->plan.trail_bytes = 2 * task_trail_bytes(task);
}
