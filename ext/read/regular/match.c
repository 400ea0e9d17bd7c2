/* A row is taken a block at a time, and each block starts at a cell. So all blocks have their cells
 * in the same places, and must have the punctuation of the text's first block between them. */
#include "read/regular/match.h"

#include "read/regular/equal_bytes.h"

/* A block holds at most 2^5 cells that do not touch. */
enum { SQUEEZE_STEPS = 5 };

typedef struct {
    Context *context;
    const Template *template;
    Puzzle *puzzle;
    uint8_t goal; /* the first goal's marker, or 0 */

    /* runs[i] has the first 2^i bits of every 2^i pitches set. So runs[0] marks the cells. */
    uint64_t runs[SQUEEZE_STEPS + 1];

    /* From `watch` on, a block is fetched with care: it is time to poll, or the text is nearly
     * over. Its last bytes, from `ending_at` on, are copied to where a whole block can be read. */
    const uint8_t *watch, *ending_at;
    uint8_t ending[2 * BLOCK_BYTES];

    uint8_t all_open[BLOCK_BYTES], all_walls[BLOCK_BYTES], all_hard[BLOCK_BYTES];
} Matcher;

/* A mask for the first bytes of a block. */
static inline uint64_t first_bytes(size_t count) {
    assert(count <= BLOCK_BYTES);
    return count ? UINT64_MAX >> (BLOCK_BYTES - count) : 0;
}

static inline const uint8_t *fetch_with_care(Matcher *matcher, const uint8_t *at) {
    if (at >= matcher->ending_at) return matcher->ending + (at - matcher->ending_at);
    const size_t stretch = min_size((size_t)(matcher->ending_at - at), POLL_WORK);
    matcher->watch = at + stretch;
    return context_tick(matcher->context, stretch / 4) ? at : NULL;
}

/* Returns NULL after an interrupt. */
static inline const uint8_t *fetch_block(Matcher *matcher, const uint8_t *at) {
    return LIKELY(at < matcher->watch) ? at : fetch_with_care(matcher, at);
}

/* Turns a bit for each byte into a bit for each cell. Each step joins the runs of bits in pairs. */
SPECIALIZED uint64_t squeeze(const Matcher *matcher, uint64_t bits, size_t pitch) {
#pragma GCC unroll 5
    for (size_t i = 0; i < SQUEEZE_STEPS && pitch > 1; i++) {
        if (pitch << i < BLOCK_BYTES)
            bits = (bits | bits >> ((pitch - 1) << i)) & matcher->runs[i + 1];
    }
    return bits;
}

/* Stores a block's cells, and zeros after them. */
static inline void put_cells(uint8_t *row, size_t col, uint64_t cells) {
    store_word(row + col / 8, cells << col % 8 | (col % 8 ? row[col / 8] : 0));
}

/* As in the automatic reader, only an E may repeat. */
static bool note_marker(Matcher *matcher, uint8_t marker, Cell cell) {
    Puzzle *puzzle = matcher->puzzle;
    const CellKind kind = template_kind(matcher->template, marker);
    if (kind == CELL_START && puzzle->start.row == MISSING) {
        puzzle->start = cell;
        return true;
    }
    if (kind != CELL_GOAL || (matcher->goal && (marker != 'E' || matcher->goal != 'E')))
        return false;
    matcher->goal = marker;
    return puzzle_add_goal(matcher->context, puzzle, cell);
}

/* Takes the cells of a block that are neither open nor usual walls. Both masks are by the cell. */
static SELDOM_CALLED bool take_rare_cells(Matcher *matcher, const uint8_t *block, Cell first,
                                          uint64_t hard, uint64_t markers) {
    Puzzle *puzzle = matcher->puzzle;
    if (matcher->template->decimals) return false;
    if (hard && !puzzle->grid.hard) {
        puzzle->grid.hard = puzzle->owned.hard =
            context_allocate_zeros(matcher->context, grid_plane_bytes(&puzzle->grid));
        if (!puzzle->grid.hard) return false;
    }
    if (hard)
        put_cells(puzzle->owned.hard + (size_t)first.row * puzzle->grid.stride / 8,
                  (size_t)first.col, hard);
    for (; markers; markers &= markers - 1) {
        const size_t i = lowest_bit(markers);
        if (!note_marker(matcher, block[i * matcher->template->pitch],
                         (Cell){first.row, first.col + (int32_t)i}))
            return false;
    }
    return true;
}

/* What a block must hold: `size` bytes, of which those in `mask` count. */
typedef struct {
    const uint8_t *model;
    size_t size;
    uint64_t mask;
} Expected;

/* Stores the block's cells in `walls`, which are the bits of its row. */
SPECIALIZED bool match_block(Matcher *matcher, const uint8_t *at, Expected expected, uint8_t *walls,
                             Cell first, size_t pitch, EqualBytes *equal) {
    const size_t size = expected.size;
    const uint8_t *const block = fetch_block(matcher, at);
    const uint64_t cells = expected.mask & (pitch > 1 ? matcher->runs[0] : UINT64_MAX);
    if (!block || (pitch > 1 && expected.mask & ~cells & ~equal(block, expected.model, size)))
        return false;
    uint64_t found = cells & equal(block, matcher->all_walls, size);
    const uint64_t rare = cells & ~(found | equal(block, matcher->all_open, size));
    if (!LIKELY(!rare)) {
        const uint64_t hard = rare & equal(block, matcher->all_hard, size);
        found |= hard;
        if (!take_rare_cells(matcher, block, first, squeeze(matcher, hard, pitch),
                             squeeze(matcher, rare & ~hard, pitch)))
            return false;
    }
    put_cells(walls, (size_t)first.col, squeeze(matcher, found, pitch));
    return true;
}

/* `short_rows` says that a row and the gap after it each fit in half a block. */
SPECIALIZED bool match_rows(Matcher *matcher, size_t pitch, bool short_rows, EqualBytes *equal) {
    const Template template = *matcher->template;
    const size_t per_block = BLOCK_BYTES / pitch;
    const size_t last_col = short_rows ? 0 : (template.cols - 1) / per_block * per_block;
    const size_t last_size = (template.cols - 1 - last_col) * pitch + 1;
    const uint8_t *at = template.first;
    const Expected whole = {fetch_block(matcher, at), per_block * pitch,
                            first_bytes(per_block * pitch)};
    const Expected last = {whole.model, short_rows ? BLOCK_BYTES / 2 : last_size,
                           first_bytes(last_size)};
    const Expected gap = {fetch_block(matcher, at + template.period - template.gap),
                          short_rows ? BLOCK_BYTES / 2 : template.gap, first_bytes(template.gap)};
    if (!whole.model || !gap.model) return false;

    /* The model must itself repeat from cell to cell. */
    if (pitch > 1) {
        const uint8_t *const second = fetch_block(matcher, at + pitch);
        const size_t size = min_size(template.cols - 2, per_block - 1) * pitch;
        if (!second || first_bytes(size) & ~matcher->runs[0] & ~equal(second, whole.model, size))
            return false;
    }
    uint8_t *walls = matcher->puzzle->owned.walls;
    for (int32_t row = 0;; at += template.gap, walls += (template.cols + 7) / 8) {
        for (size_t col = 0; col < last_col; col += per_block, at += whole.size) {
            if (!match_block(matcher, at, whole, walls, (Cell){row, (int32_t)col}, pitch, equal))
                return false;
        }
        if (!match_block(matcher, at, last, walls, (Cell){row, (int32_t)last_col}, pitch, equal))
            return false;
        at += last_size;
        if ((size_t)++row == template.rows) return true;
        const uint8_t *const block = fetch_block(matcher, at);
        if (!block || gap.mask & ~equal(block, gap.model, gap.size)) return false;
    }
}

static bool match_portably(Matcher *matcher) {
    return match_rows(matcher, matcher->template->pitch, false, equal_bytes_portable);
}

static WITH_VECTORS bool match_by_vectors(Matcher *matcher) {
    const size_t pitch = matcher->template->pitch;
    if (pitch > 1) return match_rows(matcher, pitch, false, equal_bytes_by_vectors);
    if (matcher->template->period > BLOCK_BYTES / 2)
        return match_rows(matcher, 1, false, equal_bytes_by_vectors);
    return match_rows(matcher, 1, true, equal_bytes_by_vectors);
}

static void matcher_open(Context *context, const Template *template, Puzzle *puzzle,
                         Matcher *matcher) {
    const size_t ending = min_size(span_size(template->text), BLOCK_BYTES);
    matcher->context = context;
    matcher->template = template;
    matcher->puzzle = puzzle;
    matcher->goal = 0;
    matcher->watch = template->text.at;
    matcher->ending_at = template->text.end - ending;
    memset(matcher->ending, 0, sizeof matcher->ending);
    memcpy(matcher->ending, matcher->ending_at, ending);
    memset(matcher->all_open, template->open, BLOCK_BYTES);
    memset(matcher->all_walls, template->wall, BLOCK_BYTES);
    memset(matcher->all_hard, template_kind(template, 'H') == CELL_HARD ? 'H' : template->wall,
           BLOCK_BYTES);
    for (size_t i = 0; i <= SQUEEZE_STEPS && template->pitch > 1; i++) {
        matcher->runs[i] = first_bytes((size_t)1 << i);
        for (size_t shift = template->pitch << i; shift < BLOCK_BYTES; shift *= 2)
            matcher->runs[i] |= matcher->runs[i] << shift;
    }
}

bool template_match(Context *context, const Template *template, Puzzle *puzzle) {
    Matcher matcher;
    matcher_open(context, template, puzzle, &matcher);
    puzzle->grid = (Grid){.stride = (template->cols + 7) / 8 * 8,
                          .rows = (int32_t) template->rows,
                          .cols = (int32_t) template->cols};
    const size_t size = grid_plane_bytes(&puzzle->grid);
    puzzle->grid.walls = puzzle->owned.walls = context_allocate(context, size);
    if (!puzzle->grid.walls) return false;
    store_word(puzzle->owned.walls + size - PLANE_PADDING, 0);
    return context->host->isa == ISA_PORTABLE ? match_portably(&matcher)
                                              : match_by_vectors(&matcher);
}
