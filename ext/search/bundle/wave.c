#include "search/bundle/wave.h"

#include "search/frame.h"

_Static_assert(CELL_OPEN == 0 && CELL_WALL == 1, "a kind is also the mark of an unseen cell");

/* So many labels or cells are handled between two looks for room and for an interrupt. */
enum { WAVE_BATCH = 1024 };

bool wave_open(Context *context, Wave *wave, const Puzzle *puzzle) {
    const Grid *grid = &puzzle->grid;
    *wave = (Wave){.puzzle = puzzle};
    wave->kinds = frame_allocate(context, grid, 1);
    wave->marks = frame_allocate(context, grid, sizeof *wave->marks);
    return wave->marks &&
           frame_fill(context, grid, (CellCodes){CELL_OPEN, CELL_WALL, CELL_HARD}, wave->kinds, 1);
}

void wave_close(Context *context, Wave *wave) {
    context_release(context, wave->kinds);
    context_release(context, wave->marks);
    context_release(context, wave->now.bytes);
    context_release(context, wave->next.bytes);
}

/* The mark that a path with this budget would give to a cell whose mark is `mark`. */
static inline int32_t mark_offered(int32_t budget, int32_t mark) { return 2 * budget - (mark & 1); }

/* Makes `next` the present labels. */
static void begin_length(Context *context, Wave *wave) {
    buffer_swap(&wave->now, &wave->next);
    wave->next.size = 0;
    wave->length++;
    wave->labels = wave->now.bytes;
    wave->count = context_ok(context) ? wave->now.size / sizeof *wave->labels : 0;
}

static bool forget_paths(Context *context, Wave *wave) {
    const size_t places = frame_size(&wave->puzzle->grid);
    const uint8_t *restrict kinds = wave->kinds;
    int32_t *restrict marks = wave->marks;
    for (size_t from = 0; from < places && context_tick(context, WAVE_BATCH); from += WAVE_BATCH) {
        const size_t to = min_size(from + WAVE_BATCH, places);
        for (size_t i = from; i < to; i++) marks[i] = kinds[i] == CELL_HARD ? INT32_MAX : kinds[i];
    }
    wave->length = 0;
    return context_ok(context);
}

static void begin_path(Context *context, Wave *wave, Cell cell, int32_t breaks) {
    const uint32_t place = frame_place(&wave->puzzle->grid, cell);
    const WaveLabel label = {place, mark_offered(breaks + 1, wave->marks[place])};
    if (label.mark <= wave->marks[place]) return;
    wave->marks[place] = label.mark;
    buffer_append(context, &wave->next, &label, sizeof label);
}

bool wave_from_start(Context *context, Wave *wave, int32_t breaks) {
    if (forget_paths(context, wave)) begin_path(context, wave, wave->puzzle->start, breaks);
    begin_length(context, wave);
    return context_ok(context);
}

bool wave_from_goals(Context *context, Wave *wave, int32_t breaks) {
    forget_paths(context, wave);
    for (Cell goal = wave->puzzle->goal; goal.row != MISSING && context_ok(context);
         goal = puzzle_next_goal(context, wave->puzzle, goal)) {
        begin_path(context, wave, goal, breaks);
    }
    begin_length(context, wave);
    return context_ok(context);
}

/* Whether a move is worth making is as good as random, so there is no branch on it: each child is
 * written, and kept only if it raises a mark. */
SPECIALIZED size_t expand_batch(const Wave *wave, size_t from, size_t to, size_t moves,
                                WaveLabel *restrict children) {
    const size_t stride = frame_stride(&wave->puzzle->grid);
    size_t made = 0;
    for (size_t i = from; i < to; i++) {
        const WaveLabel label = wave->labels[i];
        int32_t *const here = wave->marks + label.place;
        int32_t marks[EIGHT_MOVES]; /* loaded first, so that no load waits for a store */
#pragma GCC unroll 8
        for (size_t move = 0; move < moves; move++) marks[move] = here[frame_step(stride, move)];
#pragma GCC unroll 8
        for (size_t move = 0; move < moves; move++) {
            const ptrdiff_t step = frame_step(stride, move);
            const int32_t mark = marks[move];
            const int32_t offered = mark_offered(label_budget(label), mark);
            children[made] = (WaveLabel){label.place + (uint32_t)step, offered};
            here[step] = max_int(mark, offered);
            made += offered > mark;
        }
    }
    return made;
}

void wave_advance(Context *context, Wave *wave) {
    const size_t moves = wave->puzzle->rules.moves;
    for (size_t from = 0; from < wave->count; from += WAVE_BATCH) {
        const size_t to = min_size(from + WAVE_BATCH, wave->count);
        WaveLabel *room = buffer_room(context, &wave->next, (to - from) * moves * sizeof *room);
        if (!room || !context_tick(context, (to - from) * moves * 8)) break;
        const size_t made = moves == FOUR_MOVES ? expand_batch(wave, from, to, FOUR_MOVES, room)
                                                : expand_batch(wave, from, to, EIGHT_MOVES, room);
        wave->next.size += made * sizeof *room;
    }
    begin_length(context, wave);
}
