/* Packs the low bit of every byte, line ends included, in one pass with no regard to rows. The text
 * is clean if each row's end is in its place and no more bytes than those are other than digits.
 * A text with H takes a slower pass of the same kind, which makes two planes. */
#include "read/digits.h"

#include "read/byte_kinds.h"

#include <string.h>

#if defined(WALLBREAK_AVX2)
#include <immintrin.h>
#elif defined(WALLBREAK_NEON)
#include <arm_neon.h>
#elif defined(WALLBREAK_SIMD128)
#include <wasm_simd128.h>
#endif

enum { PACK_BLOCK = 32, PACK_RUN = 1 << 16 };

/* Each of these packs whole blocks and returns how many of their bytes are digits. */
static size_t pack_portable(const uint8_t *text, size_t size, uint8_t *bits) {
    size_t others = 0;
    for (size_t i = 0; i < size; i += 8) {
        const uint64_t word = load_word(text + i);
        const uint64_t odd = (word & ~EACH_BYTE) ^ '0' * EACH_BYTE;
        bits[i / 8] = gather_low_bits(word);
        if (odd) others += count_bits(((odd >> 1) + 0x7F * EACH_BYTE) & 0x80 * EACH_BYTE);
    }
    return size - others;
}

#if defined(WALLBREAK_AVX2)
static WITH_AVX2 size_t pack_vectors(const uint8_t *text, size_t size, uint8_t *bits) {
    size_t digits = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < size; i += 32) {
        const __m256i bytes = _mm256_loadu_si256((const __m256i *)(text + i));
        const __m256i as_one = _mm256_or_si256(bytes, _mm256_set1_epi8(1));
        const int valid = _mm256_movemask_epi8(_mm256_cmpeq_epi8(as_one, _mm256_set1_epi8('1')));
        const int walls = _mm256_movemask_epi8(_mm256_slli_epi16(bytes, 7));
        memcpy(bits + i / 8, &walls, sizeof walls);
        digits += (size_t)_mm_popcnt_u32((uint32_t)valid);
    }
    return digits;
}
#elif defined(WALLBREAK_NEON)
static size_t pack_vectors(const uint8_t *text, size_t size, uint8_t *bits) {
    const uint8x16_t one = vdupq_n_u8(1);
    const uint8x16_t weights = vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201U));
    size_t digits = 0;
    for (size_t i = 0; i < size; i += 16) {
        const uint8x16_t bytes = vld1q_u8(text + i);
        const uint8x16_t walls = vandq_u8(vtstq_u8(bytes, one), weights);
        bits[i / 8] = vaddv_u8(vget_low_u8(walls));
        bits[i / 8 + 1] = vaddv_u8(vget_high_u8(walls));
        digits += vaddvq_u8(vandq_u8(vceqq_u8(vorrq_u8(bytes, one), vdupq_n_u8('1')), one));
    }
    return digits;
}
#elif defined(WALLBREAK_SIMD128)
static size_t pack_vectors(const uint8_t *text, size_t size, uint8_t *bits) {
    size_t digits = 0;
    for (size_t i = 0; i < size; i += 16) {
        const v128_t bytes = wasm_v128_load(text + i);
        const uint16_t walls = (uint16_t)wasm_i8x16_bitmask(wasm_i16x8_shl(bytes, 7));
        memcpy(bits + i / 8, &walls, sizeof walls);
        digits += count_bits(
            wasm_i8x16_bitmask(wasm_i8x16_eq(bytes | wasm_i8x16_splat(1), wasm_i8x16_splat('1'))));
    }
    return digits;
}
#else
#define pack_vectors pack_portable
#endif

/* The last block is packed from a copy, so that no load passes the end of the text. */
static size_t pack_text(Context *context, Span text, uint8_t *bits) {
    size_t (*pack)(const uint8_t *, size_t, uint8_t *) = pack_vectors;
    if (context->host->isa == ISA_PORTABLE) pack = pack_portable;
    const size_t whole = span_size(text) / PACK_BLOCK * PACK_BLOCK;
    size_t digits = 0;
    for (size_t done = 0; done < whole; done += PACK_RUN) {
        const size_t run = min_size(whole - done, PACK_RUN);
        digits += pack(text.at + done, run, bits + done / 8);
        if (!context_tick(context, run)) return 0;
    }
    uint8_t tail[PACK_BLOCK] = {0};
    memcpy(tail, text.at + whole, span_size(text) - whole);
    memset(bits + (whole + PACK_BLOCK) / 8, 0, 8);
    return digits + pack(tail, PACK_BLOCK, bits + whole / 8);
}

/* Returns how many bytes are 0, 1 or H. */
static size_t pack_text_with_hard_walls(Context *context, Span text, uint8_t *walls,
                                        uint8_t *hard) {
    ByteKinds kinds = {.sets_of = {0}};
    byte_kinds_add(&kinds, '0', CELL_OPEN);
    byte_kinds_add(&kinds, '1', CELL_WALL);
    byte_kinds_add(&kinds, 'H', CELL_HARD);
    const Isa isa = context->host->isa;
    const size_t size = span_size(text);
    size_t cells = 0;
    size_t done = 0;
    for (; done < size && context_tick(context, 16); done += BYTE_BLOCK) {
        const ByteMasks masks = byte_kinds_of(&kinds, isa, text.at + done,
                                              min_size(size - done, BYTE_BLOCK), size - done);
        store_word(walls + done / 8, masks.in[BYTES_WALL]);
        store_word(hard + done / 8, masks.in[BYTES_HARD]);
        cells += count_bits(masks.in[BYTES_KNOWN]);
    }
    store_word(walls + done / 8, 0);
    store_word(hard + done / 8, 0);
    return cells;
}

static size_t leading_cells(Context *context, Span text) {
    const uint8_t *at = text.at;
    while (at < text.end && context_tick(context, 2)) {
        if (text.end - at >= 8 && (load_word(at) | EACH_BYTE) == '1' * EACH_BYTE) {
            at += 8;
        } else if ((*at | 1) == '1' || *at == 'H') {
            at++;
        } else {
            break;
        }
    }
    return (size_t)(at - text.at);
}

static bool row_ends_agree(Context *context, Span text, size_t cols, size_t stride) {
    const size_t size = span_size(text);
    for (size_t at = cols; at < size;) {
        const size_t until = min_size(size, at + POLL_WORK);
        int differ = 0;
        for (; at < until; at += stride) {
            differ |= text.at[at] ^ text.at[cols];
            differ |= text.at[at + stride - cols - 1] ^ text.at[stride - 1];
        }
        if (differ || !context_tick(context, POLL_WORK / 64)) return false;
    }
    return true;
}

bool digits_read(Context *context, Span text, Puzzle *puzzle) {
    for (int i = 0; i < 8 && text.at < text.end && (text.end[-1] == '\n' || text.end[-1] == '\r');
         i++) {
        text.end--;
    }
    const size_t size = span_size(text);
    const size_t cols = leading_cells(context, text);
    if (!cols) return false;
    const uint8_t after = cols < size ? text.at[cols] : '\n';
    const bool crlf = after == '\r' && cols + 1 < size && text.at[cols + 1] == '\n';
    if (after != '\n' && after != '/' && !crlf) return false;
    const size_t stride = cols + 1 + crlf;
    const size_t rows = size / stride + 1;
    if (size % stride != cols || !row_ends_agree(context, text, cols, stride)) return false;
    if (!puzzle_check_size(context, (int64_t)rows, (int64_t)cols)) return false;

    const size_t bytes = plane_bytes(size + BYTE_BLOCK);
    uint8_t *walls = context_allocate(context, bytes);
    if (!walls) return false;
    uint8_t *hard = NULL;
    size_t cells = pack_text(context, text, walls);
    if (cells != rows * cols && memchr(text.at, 'H', size)) {
        hard = context_allocate(context, bytes);
        if (hard) cells = pack_text_with_hard_walls(context, text, walls, hard);
    }
    if (cells != rows * cols || !context_ok(context)) {
        context_release(context, walls);
        context_release(context, hard);
        return false;
    }
    puzzle->grid = (Grid){walls, hard, stride, .rows = (int32_t)rows, .cols = (int32_t)cols};
    puzzle->owned.walls = walls;
    puzzle->owned.hard = hard;
    puzzle->appearance = hard ? APPEARS_PLAIN : APPEARS_AS_DIGITS;
    return true;
}
