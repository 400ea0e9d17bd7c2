#include "read/pieces.h"

enum { LONGEST_PIECE = 256, MOST_SLOT_BITS = 13 };

static bool is_full(const Pieces *pieces) {
    return pieces->count == (size_t)1 << (pieces->slot_bits - 1);
}

void pieces_reset(Pieces *pieces, const Source *source, const char *separators) {
    context_release(source->context, pieces->slots);
    /* A slot for each 16 bytes of text or so keeps the clearing cheap beside the reading. */
    const uint32_t bits = highest_bit(span_size(source->text) / 16 + 32);
    *pieces = (Pieces){source, .slot_bits = min_uint(bits, MOST_SLOT_BITS), .of_fields = separators,
                       .gaps = byte_set_of(separators ? " \t\r\n" : "\xEF")};
    for (; separators && *separators; separators++)
        byte_set_add(&pieces->gaps, (uint8_t)*separators);
    /* These are UTF-8's continuation bytes. 0xEF above starts the selector after an emoji. */
    for (size_t i = 0; !pieces->of_fields && i < 16; i++) pieces->gaps.table[1][i] |= 0x0F;
}

static uint64_t key_with_care(const uint8_t *at, size_t size) {
    uint64_t key = 0;
    size_t done = 0;
    for (; size > 8 && done + 8 <= min_size(size, LONGEST_PIECE); done += 8)
        key = (key ^ load_word(at + done)) * GOLDEN_RATIO;
    for (size_t i = 0; i < min_size(size - done, 8); i++) key ^= (uint64_t)at[done + i] << 8 * i;
    return key;
}

/* The piece's slot, or the free one where it would go. */
SPECIALIZED Piece *slot_of(Piece *slots, uint32_t bits, uint64_t key, const uint8_t *at,
                           size_t size) {
    size_t index = (size_t)(key * GOLDEN_RATIO >> (64 - bits));
    for (;; index = (index + 1) & (((size_t)1 << bits) - 1)) {
        Piece *const slot = &slots[index];
        if (LIKELY(slot->key == key && slot->size == size &&
                   (size <= 8 || !memcmp(slot->at, at, size))))
            return slot;
        if (!slot->size) return slot;
    }
}

/* Reads the whole number that a word starts with, and shifts it out. */
static inline uint32_t take_leading_number(uint64_t *word) {
    const uint64_t values = *word ^ '0' * EACH_BYTE;
    const uint64_t others =
        (((values & 0x7F * EACH_BYTE) + 0x76 * EACH_BYTE) | values) & 0x80 * EACH_BYTE;
    const uint32_t bits = lowest_bit(others | UINT64_C(0x80) << 56) - 7;
    if (!bits) return 0;
    *word >>= bits;
    /* Neighbours are joined three times over: digits, then pairs, then fours. */
    uint64_t number = (values << (64 - bits)) * (10 << 8 | 1) >> 8 & 0x00FF00FF00FF00FFU;
    number = number * (100 << 16 | 1) >> 16 & 0x0000FFFF0000FFFFU;
    return (uint32_t)(number * (UINT64_C(10000) << 32 | 1) >> 32);
}

void pieces_learn(Pieces *pieces, Span piece, Span cell, Meaning meaning) {
    const size_t size = span_size(piece);
    const size_t capacity = (size_t)1 << pieces->slot_bits;
    if (size > LONGEST_PIECE || is_full(pieces)) return;
    if (!pieces->slots)
        pieces->slots = context_allocate_zeros(pieces->source->context, capacity * sizeof(Piece));
    if (!pieces->slots) return;
    const uint64_t key = key_with_care(piece.at, size);
    uint64_t gap = key;
    if (size <= 8 && cell.end < piece.end && take_leading_number(&gap) &&
        gap == key_with_care(cell.end, (size_t)(piece.end - cell.end)))
        pieces->gap_after_number = gap;
    if (meaning.kind == CELL_KINDS) return;
    Piece *const slot = slot_of(pieces->slots, pieces->slot_bits, key, piece.at, size);
    pieces->count += !slot->size;
    *slot = (Piece){key, piece.at, (uint32_t)size, meaning};
}

/* The cells of a row that the builder has yet to get. */
typedef struct {
    const uint8_t *at, *last; /* where the next piece starts, and where the last one did */
    size_t count;
    Meaning cells[2 * WINDOW];
} PieceRun;

/* `ends` has a bit for each byte of `window` that is the last of a piece. Returns false at an
 * unknown piece. A cost from `least_own` on is parsed, and not looked up. */
SPECIALIZED bool take_pieces(const Pieces *pieces, const uint8_t *window, uint64_t ends,
                             uint32_t least_own, PieceRun *run) {
    const size_t most_loaded = pieces->source->text.end - window >= WINDOW + 8 ? 8 : 0;
    Piece *const slots = pieces->slots;
    const uint32_t bits = pieces->slot_bits;
    const uint64_t usual_gap = pieces->gap_after_number;
    const uint8_t *at = run->at;
    const uint8_t *last = run->last;
    size_t count = run->count;
    for (; ends; ends &= ends - 1) {
        const size_t size = (size_t)(window + lowest_bit(ends) + 1 - at);
        assert(size > 0);
        const uint64_t key = LIKELY(size <= most_loaded)
                                 ? load_word(at) & UINT64_MAX >> (64 - 8 * size)
                                 : key_with_care(at, size);
        uint64_t gap = key;
        const uint32_t cost = least_own <= MOST_COST && size <= 8 ? take_leading_number(&gap) : 0;
        if (cost >= least_own && cost <= MOST_COST &&
            (gap ? gap == usual_gap : at[size - 1] != '\0')) {
            run->cells[count++] = open_at_cost(cost);
        } else {
            const Piece *slot = slot_of(slots, bits, key, at, size);
            if (!slot->size) break;
            run->cells[count++] = slot->meaning;
        }
        last = at;
        at += size;
    }
    run->at = at;
    run->last = last;
    run->count = count;
    return !ends;
}

const uint8_t *pieces_add_known(const Pieces *pieces, const Legend *legend, Builder *builder,
                                Span *row) {
    const Source *source = pieces->source;
    PieceRun run;
    run.at = row->at;
    run.last = NULL;
    run.count = 0;
    /* Only in a long text does it pay to learn each cost. */
    const bool parses = legend->least_own_cost <= MOST_COST &&
                        (pieces->slot_bits < MOST_SLOT_BITS || is_full(pieces));
    /* Windows overlap by a byte, since the byte after a piece tells that it has ended. */
    bool more = pieces->slots && builder_room(builder);
    for (const uint8_t *window = row->at; more && window < row->end; window += WINDOW - 1) {
        const size_t count = min_size((size_t)(row->end - window), WINDOW);
        prefetch(window, 1024);
        const uint64_t gaps = byte_set_mask(&pieces->gaps, source->context->host->isa,
                                            (Span){window, source->text.end}, count);
        const uint64_t last_byte = count < WINDOW ? (uint64_t)1 << (count - 1) : 0;
        uint64_t ends = ~gaps >> 1 & low_bits(count - 1);
        ends = pieces->of_fields ? (ends & gaps) | (last_byte & ~gaps) : ends | last_byte;
        const size_t room = builder_room(builder) - run.count;
        while (room < WINDOW && count_bits(ends) > room) {
            ends ^= (uint64_t)1 << highest_bit(ends);
            more = false;
        }
        more &= parses ? take_pieces(pieces, window, ends, legend->least_own_cost, &run)
                       : take_pieces(pieces, window, ends, UINT32_MAX, &run);
        if (run.count < WINDOW) continue;
        more &= builder_add_many(builder, run.cells, WINDOW);
        run.count -= WINDOW;
        memcpy(run.cells, run.cells + WINDOW, sizeof run.cells / 2);
    }
    if (run.count && context_ok(source->context)) builder_add_many(builder, run.cells, run.count);
    row->at = run.at;
    return run.last;
}
