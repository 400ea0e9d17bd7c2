#include "search/queue/predecessors.h"

#include <string.h>

void predecessors_open(Predecessors *log, const Query *query) {
    traceback_open(&log->traceback, unit_traceback_limit(query), sizeof(uint64_t));
    log->moves = query->puzzle.rules.moves;
    log->labels = 0;
    log->waiting = (Buffer){0};
}

void predecessors_close(Context *context, Predecessors *log) {
    traceback_close(context, &log->traceback);
    context_release(context, log->waiting.bytes);
}

/* The low halves of eight bytes, side by side. */
static uint64_t pack_halves(const uint8_t *bytes) {
    uint64_t word = load_word(bytes);
    word = (word | word >> 4) & 0x00FF00FF00FF00FFU;
    word = (word | word >> 8) & 0x0000FFFF0000FFFFU;
    return (uint32_t)(word | word >> 16);
}

/* Moves as many of the waiting labels to the traceback as fill whole words. */
static void predecessors_flush(Context *context, Predecessors *log) {
    const size_t labels_per_word = 64 / log->moves;
    const uint8_t *at = log->waiting.bytes;
    for (; log->waiting.size >= labels_per_word; log->waiting.size -= labels_per_word) {
        uint64_t *word = traceback_add(context, &log->traceback);
        if (word)
            *word = log->moves == EIGHT_MOVES ? load_word(at)
                                              : pack_halves(at) | pack_halves(at + 8) << 32;
        at += labels_per_word;
    }
    memmove(log->waiting.bytes, at, log->waiting.size);
}

bool predecessors_make_room(Context *context, Predecessors *log, size_t count) {
    enum { FLUSH_BYTES = 1024 };
    if (log->waiting.size >= FLUSH_BYTES) predecessors_flush(context, log);
    return buffer_room(context, &log->waiting, count + 1);
}

/* The place of the nth bit that is set, counting from 1. */
static uint32_t nth_bit(uint64_t bits, uint64_t n) {
    for (; n > 1; n--) bits &= bits - 1;
    return lowest_bit(bits);
}

size_t predecessors_walk(Context *context, Predecessors *log, uint64_t label, size_t unlogged,
                         Move *moves, size_t count) {
    const size_t labels_per_word = 64 / log->moves;
    /* Every label but the start has a bit. This counts those before `word`, as it moves back. */
    uint64_t bits_before = log->labels + unlogged - 1;
    uint64_t word = 0;
    if (!predecessors_make_room(context, log, labels_per_word)) return count;
    memset(predecessors_end(log), 0, labels_per_word - 1);
    predecessors_add(log, labels_per_word - 1);
    predecessors_flush(context, log);

    size_t left = count;
    while (left > 0 && context_tick(context, 20)) {
        assert(label > 0);
        if (bits_before >= label) {
            const uint64_t *earlier = traceback_take(&log->traceback);
            if (!earlier) break;
            word = *earlier;
            bits_before -= count_bits(word);
            continue;
        }
        const uint32_t place = nth_bit(word, label - bits_before);
        label = log->traceback.count * labels_per_word + (place >> lowest_bit(log->moves));
        moves[--left] = (Move)(place & (log->moves - 1));
    }
    return left;
}
