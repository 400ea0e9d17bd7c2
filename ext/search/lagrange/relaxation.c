/* Dijkstra's algorithm, which needs no heap here. An open cell costs 1, so it goes on the list for
 * the next length. A wall costs 1 + multiplier, so walls fall due in the order that they are
 * found. */
#include "search/lagrange/relaxation.h"

#include "search/padded.h"

#include <string.h>

/* What `unseen` holds, if not 0. Four neighbours, each shifted by its move, add up to a mask of the
 * open ones in the low four bits, and one of the walls in the high four. */
enum { UNSEEN_OPEN = 1, UNSEEN_WALL = 16 };

/* The inner loop settles about so many cells between two looks at anything else. */
enum { RELAXATION_BATCH = 512 };

enum { RUN_HEADER = 2 }; /* numbers before the walls of one length in `waiting` */

bool relaxation_open(Context *context, Relaxation *relaxed, const Puzzle *puzzle) {
    const Grid *grid = &puzzle->grid;
    *relaxed = (Relaxation){.puzzle = *puzzle};
    for (Move move = 0; move < puzzle->rules.moves; move++) {
        for (size_t mask = 0; mask < 16; mask++) {
            Neighbours *four = &relaxed->neighbours[move / 4];
            if (mask >> move % 4 & 1)
                four->steps[mask][four->counts[mask]++] =
                    (uint32_t)padded_step(padded_stride(grid), move);
        }
    }
    relaxed->to_go = context_allocate_zeros(context, padded_size(grid) * sizeof *relaxed->to_go);
    return context_ok(context);
}

void relaxation_close(Context *context, Relaxation *relaxed) {
    context_release(context, relaxed->to_go);
    context_release(context, relaxed->unseen);
    context_release(context, relaxed->now.bytes);
    context_release(context, relaxed->next.bytes);
    context_release(context, relaxed->waiting.bytes);
}

/* Whether a row holds no sign of the last pass. */
static bool is_untouched(const Relaxation *relaxed, int32_t row) {
    const Grid *grid = &relaxed->puzzle.grid;
    return !grid->hard &&
           !memchr(relaxed->unseen + padded_index(grid, (Cell){row, 0}), 0, (size_t)grid->cols);
}

/* A pass from one goal touches one band of rows, and after a sample that is a narrow one. */
static void forget_last_pass(Context *context, Relaxation *relaxed) {
    const Puzzle *puzzle = &relaxed->puzzle;
    const CellCodes codes = {UNSEEN_OPEN, UNSEEN_WALL, 0};
    if (!relaxed->unseen || puzzle->goals) {
        if (!relaxed->unseen) relaxed->unseen = padded_allocate(context, &puzzle->grid, 1);
        if (relaxed->unseen) padded_fill(context, &puzzle->grid, codes, relaxed->unseen, 1);
        return;
    }
    int32_t top = puzzle->goal.row;
    int32_t bottom = top + 1;
    while (top > 0 && !is_untouched(relaxed, top - 1) && context_tick(context, 32)) top--;
    while (bottom < puzzle->grid.rows && !is_untouched(relaxed, bottom) &&
           context_tick(context, 32))
        bottom++;
    padded_refill(context, &puzzle->grid, codes, relaxed->unseen, top, bottom);
}

static void begin_pass(Context *context, Relaxation *relaxed, int32_t multiplier) {
    const Puzzle *puzzle = &relaxed->puzzle;
    assert(multiplier >= 0 && multiplier <= MAX_MULTIPLIER);
    forget_last_pass(context, relaxed);
    relaxed->multiplier = multiplier;
    relaxed->at_start = MISSING;
    relaxed->overflowed = false;
    relaxed->next_length = 0;
    relaxed->settled = 0;
    relaxed->now.size = relaxed->next.size = relaxed->waiting.size = relaxed->waiting_from = 0;
    for (Cell goal = puzzle->goal; goal.row != MISSING && context_ok(context);
         goal = puzzle_next_goal(context, puzzle, goal)) {
        const uint32_t index = padded_index(&puzzle->grid, goal);
        const uint32_t run[] = {(uint32_t)multiplier, 1, index};
        if (relaxed->unseen[index] == UNSEEN_OPEN)
            buffer_append(context, &relaxed->now, &index, sizeof index);
        if (relaxed->unseen[index] == UNSEEN_WALL)
            buffer_append(context, &relaxed->waiting, run, sizeof run);
        relaxed->unseen[index] = 0;
    }
}

/* Settles the walls that are due, and adds to `now` those that still have an unseen neighbour. Most
 * have none by then. Returns the new count. */
SPECIALIZED size_t settle_walls(const Relaxation *relaxed, size_t stride, const uint32_t *walls,
                                size_t wall_count, uint16_t length, uint32_t *now, size_t count,
                                Move moves) {
    const uint8_t *const unseen = relaxed->unseen;
    uint16_t *const to_go = relaxed->to_go;
    for (size_t i = 0; i < wall_count; i++) {
        const uint32_t index = walls[i];
        uint8_t any_unseen = 0;
#pragma GCC unroll 8
        for (size_t move = 0; move < moves; move++)
            any_unseen |= (unseen + index)[padded_step(stride, move)];
        to_go[index] = length;
        now[count] = index;
        count += any_unseen != 0;
    }
    return count;
}

SPECIALIZED uint32_t *queue_neighbours(uint32_t *end, uint32_t index, const Neighbours *neighbours,
                                       size_t mask) {
    uint32_t indices[4];
    for (size_t i = 0; i < 4; i++) indices[i] = index + neighbours->steps[mask][i];
    memcpy(end, indices, sizeof indices);
    return end + neighbours->counts[mask];
}

/* Settles the cells of `now`, and queues their unseen neighbours at the two ends. */
SPECIALIZED void settle_cells(const Relaxation *relaxed, size_t stride, const uint32_t *now,
                              size_t count, uint16_t length, uint32_t **open_end,
                              uint32_t **wall_end, Move moves) {
    uint8_t *const unseen = relaxed->unseen;
    uint16_t *const to_go = relaxed->to_go;
    const ptrdiff_t ahead = (length & 1 ? 4 : -4) * (ptrdiff_t)(stride * sizeof *to_go);
    uint32_t *open = *open_end;
    uint32_t *walls = *wall_end;
    for (const uint32_t *end = now + count; now < end; now++) {
        const uint32_t index = *now;
        uint8_t *const here = unseen + index;
        to_go[index] = length;
        prefetch(to_go + index, ahead); /* a corridor soon needs those rows */
#pragma GCC unroll 2
        for (size_t first = 0; first < moves; first += 4) {
            size_t kinds[4];
#pragma GCC unroll 4
            for (size_t i = 0; i < 4; i++) kinds[i] = here[padded_step(stride, first + i)];
#pragma GCC unroll 4
            for (size_t i = 0; i < 4; i++) here[padded_step(stride, first + i)] = 0;
            const size_t masks = kinds[0] + 2 * kinds[1] + 4 * (kinds[2] + 2 * kinds[3]);
            open = queue_neighbours(open, index, &relaxed->neighbours[first / 4], masks % 16);
            walls = queue_neighbours(walls, index, &relaxed->neighbours[first / 4], masks / 16);
        }
    }
    *open_end = open;
    *wall_end = walls;
}

static inline uint32_t *first_run(const Relaxation *relaxed) {
    return (uint32_t *)((uint8_t *)relaxed->waiting.bytes + relaxed->waiting_from);
}

/* Makes room for a batch that starts with the next length, and returns how many cells it may
 * settle, or 0. The walls that are done are dropped once they are the most. */
static size_t begin_batch(Context *context, Relaxation *relaxed) {
    Buffer *waiting = &relaxed->waiting;
    const size_t left = waiting->size - relaxed->waiting_from;
    if (!left && !relaxed->now.size) return 0;
    /* So many bytes of walls take a high multiplier on open ground, where the sweep is faster. */
    relaxed->overflowed = left > grid_cells(&relaxed->puzzle.grid) / 2 + (1 << 15);
    if (buffer_drop_front(waiting, relaxed->waiting_from)) relaxed->waiting_from = 0;
    const size_t cells = relaxed->now.size / sizeof(uint32_t) + (left ? first_run(relaxed)[1] : 0) +
                         RELAXATION_BATCH;
    const size_t bytes = (relaxed->puzzle.rules.moves * cells + 4) * sizeof(uint32_t);
    buffer_room(context, &relaxed->now, bytes - relaxed->now.size);
    buffer_room(context, &relaxed->next, bytes);
    buffer_room(context, waiting, bytes + RUN_HEADER * cells * sizeof(uint32_t));
    return !relaxed->overflowed && context_tick(context, 16 * cells) ? cells : 0;
}

/* Settles one length after another, while that comes to at most `cells` and the start is unseen. A
 * corridor has few cells at each length, so this loop checks little else. */
SPECIALIZED void run_batch(Relaxation *relaxed, size_t cells, const uint8_t *start, Move moves) {
    const size_t stride = padded_stride(&relaxed->puzzle.grid);
    const uint32_t delay = (uint32_t)relaxed->multiplier + 1;
    uint32_t *now = relaxed->now.bytes;
    uint32_t *next = relaxed->next.bytes;
    size_t count = relaxed->now.size / sizeof *now;
    uint32_t *first = first_run(relaxed);
    uint32_t *last = (uint32_t *)((uint8_t *)relaxed->waiting.bytes + relaxed->waiting.size);
    uint32_t length = (uint32_t)relaxed->next_length;
    size_t left = cells;
    do {
        if (!count && first == last) break;
        if (!count) length = first[0];
        const size_t due = first < last && first[0] == length ? first[1] : 0;
        if (count + due > left) break;
        left -= count + due;
        if (due) {
            count = settle_walls(relaxed, stride, first + RUN_HEADER, due, (uint16_t)length, now,
                                 count, moves);
            first += RUN_HEADER + due;
        }
        uint32_t *open = next;
        uint32_t *walls = last + RUN_HEADER;
        settle_cells(relaxed, stride, now, count, (uint16_t)length, &open, &walls, moves);
        last[0] = length++ + delay;
        last[1] = (uint32_t)(walls - last - RUN_HEADER);
        last = last[1] ? walls : last;
        count = (size_t)(open - next);
        uint32_t *const spent = now;
        now = next;
        next = spent;
    } while (*start);
    if (now != relaxed->now.bytes) buffer_swap(&relaxed->now, &relaxed->next);
    relaxed->now.size = count * sizeof *now;
    relaxed->next.size = 0;
    relaxed->waiting_from = (size_t)((uint8_t *)first - (uint8_t *)relaxed->waiting.bytes);
    relaxed->waiting.size = (size_t)((uint8_t *)last - (uint8_t *)relaxed->waiting.bytes);
    relaxed->next_length += length - (uint32_t)relaxed->next_length;
    relaxed->settled += cells - left;
}

/* Gives each cell that is not settled the length after the last, which is a lower bound on its
 * own. */
static void bound_the_rest(Context *context, Relaxation *relaxed) {
    enum { STRETCH = 1 << 16 };
    const uint16_t length = (uint16_t)relaxed->next_length;
    uint16_t *restrict const to_go = relaxed->to_go;
    const uint8_t *restrict const unseen = relaxed->unseen;
    const size_t size = padded_size(&relaxed->puzzle.grid);
    for (size_t from = 0; from < size && context_tick(context, STRETCH / 4); from += STRETCH) {
        const size_t end = min_size(size, from + STRETCH);
        for (size_t i = from; i < end; i++) {
            const uint16_t settled = to_go[i];
            to_go[i] = unseen[i] ? length : settled;
        }
    }
    const uint32_t *indices = relaxed->now.bytes;
    for (size_t i = 0; i < relaxed->now.size / sizeof *indices; i++) to_go[indices[i]] = length;
    while (relaxed->waiting_from < relaxed->waiting.size) {
        const uint32_t *run = first_run(relaxed);
        for (size_t i = 0; i < run[1]; i++) to_go[run[RUN_HEADER + i]] = length;
        relaxed->waiting_from += (RUN_HEADER + run[1]) * sizeof *run;
    }
}

static bool run_pass(Context *context, Relaxation *relaxed, int32_t multiplier, size_t most_cells) {
    static const uint8_t never_seen = UNSEEN_OPEN;
    const Puzzle *puzzle = &relaxed->puzzle;
    begin_pass(context, relaxed, multiplier);
    if (!context_ok(context)) return false;
    const uint8_t *start = puzzle->start.row == MISSING
                               ? &never_seen
                               : relaxed->unseen + padded_index(&puzzle->grid, puzzle->start);
    for (size_t cells; context_ok(context) && *start && relaxed->settled < most_cells &&
                       (cells = begin_batch(context, relaxed));) {
        if (puzzle->rules.moves == FOUR_MOVES) run_batch(relaxed, cells, start, FOUR_MOVES);
        if (puzzle->rules.moves == EIGHT_MOVES) run_batch(relaxed, cells, start, EIGHT_MOVES);
    }
    if (!context_ok(context) || relaxed->overflowed) return false;
    if (!*start)
        relaxed->at_start =
            relaxed->next_length + (int64_t)multiplier * grid_wall(&puzzle->grid, puzzle->start);
    return true;
}

bool relaxation_solve(Context *context, Relaxation *relaxed, int32_t multiplier) {
    if (!run_pass(context, relaxed, multiplier, SIZE_MAX)) return false;
    bound_the_rest(context, relaxed);
    context_release(context, relaxed->unseen); /* a queue is next, and can use the memory */
    relaxed->unseen = NULL;
    if (relaxed->at_start != MISSING) {
        relaxed->to_go[padded_index(&relaxed->puzzle.grid, relaxed->puzzle.start)] =
            (uint16_t)relaxed->at_start;
    }
    return context_ok(context);
}

/* The walls that wait show where the edge has been lately, in all directions. */
size_t relaxation_sample(Context *context, Relaxation *relaxed, int32_t multiplier, size_t cells,
                         Settled *edge, size_t most) {
    const Grid *grid = &relaxed->puzzle.grid;
    if (!run_pass(context, relaxed, multiplier, cells)) return 0;
    if (relaxed->at_start != MISSING) {
        *edge = (Settled){relaxed->puzzle.start, relaxed->at_start};
        return 1;
    }
    const size_t spacing =
        (relaxed->waiting.size - relaxed->waiting_from) / sizeof(uint32_t) / most + 1;
    size_t count = 0;
    for (size_t skip = spacing / 2; relaxed->waiting_from < relaxed->waiting.size;) {
        const uint32_t *run = first_run(relaxed);
        const int64_t length = relaxed->next_length + (run[0] - (uint32_t)relaxed->next_length);
        for (; skip < run[1] && count < most; skip += spacing) {
            edge[count++] = (Settled){padded_cell(grid, run[RUN_HEADER + skip]), length};
        }
        skip -= run[1];
        relaxed->waiting_from += (RUN_HEADER + run[1]) * sizeof *run;
    }
    return count;
}

/* After a sample, a length that is undefined may mislead it, and then it stops short. */
SPECIALIZED Followed follow(Context *context, const Relaxation *relaxed, Settled from,
                            int32_t wanted, Move moves) {
    const Grid *grid = &relaxed->puzzle.grid;
    const size_t stride = padded_stride(grid);
    size_t index = padded_index(grid, from.cell);
    size_t bit = grid_bit(grid, from.cell);
    int32_t breaks = grid_wall(grid, from.cell);
    int64_t length = from.length - (int64_t)relaxed->multiplier * breaks;
    for (int64_t steps = 1; length-- > 0 && (steps % 1024 || context_tick(context, 8 * 1024));
         steps++) {
        ptrdiff_t step = 0;
        size_t next_bit = 0;
        bool wall = false;
#pragma GCC unroll 8
        for (size_t move = 0; move < moves; move++) {
            if (!relaxation_leads_to(relaxed, index, move, (uint16_t)length)) continue;
            step = padded_step(stride, move);
            next_bit = bit + (size_t)padded_step(grid->stride, move);
            wall = bit_is_set(grid->walls, next_bit);
            if (wall == (breaks < wanted)) break;
        }
        if (!step) break;
        index += (size_t)step;
        bit = next_bit;
        if (!wall) continue;
        breaks++;
        length -= relaxed->multiplier;
    }
    return (Followed){padded_cell(grid, (uint32_t)index), breaks};
}

Followed relaxation_follow(Context *context, const Relaxation *relaxed, Settled from,
                           int32_t wanted) {
    return relaxed->puzzle.rules.moves == FOUR_MOVES
               ? follow(context, relaxed, from, wanted, FOUR_MOVES)
               : follow(context, relaxed, from, wanted, EIGHT_MOVES);
}
