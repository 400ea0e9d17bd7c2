/* Dijkstra's algorithm, which needs no heap here. An open cell costs 1, so it goes on the list for
 * the next toll. A wall costs 1 + price, so walls fall due in the order that they are found. */
#include "search/pricing/tolls.h"

#include "search/frame.h"
#include "search/tuning.h"

#include <string.h>

/* What `unseen` holds, if not 0. Four neighbours, each shifted by its move, add up to a mask of the
 * open ones in the low four bits, and one of the walls in the high four. */
enum { UNSEEN_OPEN = 1, UNSEEN_WALL = 16 };

enum { RUN_HEADER = 2 }; /* numbers before the walls of one toll in `waiting` */

bool tolls_open(Context *context, Tolls *tolls, const Puzzle *puzzle) {
    const Grid *grid = &puzzle->grid;
    *tolls = (Tolls){.puzzle = *puzzle};
    for (Move move = 0; move < puzzle->rules.moves; move++) {
        for (size_t mask = 0; mask < 16; mask++) {
            Neighbours *four = &tolls->neighbours[move / 4];
            if (mask >> move % 4 & 1)
                four->steps[mask][four->counts[mask]++] =
                    (uint32_t)frame_step(frame_stride(grid), move);
        }
    }
    tolls->to_go = context_allocate_zeros(context, frame_size(grid) * sizeof *tolls->to_go);
    return context_ok(context);
}

void tolls_close(Context *context, Tolls *tolls) {
    context_release(context, tolls->to_go);
    context_release(context, tolls->unseen);
    context_release(context, tolls->now.bytes);
    context_release(context, tolls->next.bytes);
    context_release(context, tolls->waiting.bytes);
}

/* Whether a row holds no sign of the last pass. */
static bool is_untouched(const Tolls *tolls, int32_t row) {
    const Grid *grid = &tolls->puzzle.grid;
    return !grid->hard &&
           !memchr(tolls->unseen + frame_place(grid, (Cell){row, 0}), 0, (size_t)grid->cols);
}

/* A pass from one goal touches one band of rows, and after a sample that is a narrow one. */
static void forget_last_pass(Context *context, Tolls *tolls) {
    const Puzzle *puzzle = &tolls->puzzle;
    const CellCodes codes = {UNSEEN_OPEN, UNSEEN_WALL, 0};
    if (!tolls->unseen || puzzle->goals) {
        if (!tolls->unseen) tolls->unseen = frame_allocate(context, &puzzle->grid, 1);
        if (tolls->unseen) frame_fill(context, &puzzle->grid, codes, tolls->unseen, 1);
        return;
    }
    int32_t top = puzzle->goal.row;
    int32_t bottom = top + 1;
    while (top > 0 && !is_untouched(tolls, top - 1) && context_tick(context, 32)) top--;
    while (bottom < puzzle->grid.rows && !is_untouched(tolls, bottom) && context_tick(context, 32))
        bottom++;
    frame_refill(context, &puzzle->grid, codes, tolls->unseen, top, bottom);
}

static void begin_pass(Context *context, Tolls *tolls, int32_t price) {
    const Puzzle *puzzle = &tolls->puzzle;
    assert(price >= 0 && price <= MAX_PRICE);
    forget_last_pass(context, tolls);
    tolls->price = price;
    tolls->start_toll = MISSING;
    tolls->overflowed = false;
    tolls->next_toll = 0;
    tolls->settled = 0;
    tolls->now.size = tolls->next.size = tolls->waiting.size = tolls->waiting_from = 0;
    for (Cell goal = puzzle->goal; goal.row != MISSING && context_ok(context);
         goal = puzzle_next_goal(context, puzzle, goal)) {
        const uint32_t place = frame_place(&puzzle->grid, goal);
        const uint32_t run[] = {(uint32_t)price, 1, place};
        if (tolls->unseen[place] == UNSEEN_OPEN)
            buffer_append(context, &tolls->now, &place, sizeof place);
        if (tolls->unseen[place] == UNSEEN_WALL)
            buffer_append(context, &tolls->waiting, run, sizeof run);
        tolls->unseen[place] = 0;
    }
}

/* Settles the walls that are due, and adds to `now` those that still have an unseen neighbour. Most
 * have none by then. Returns the new count. */
SPECIALIZED size_t settle_walls(const Tolls *tolls, size_t stride, const uint32_t *walls,
                                size_t wall_count, uint16_t toll, uint32_t *now, size_t count,
                                Move moves) {
    const uint8_t *const unseen = tolls->unseen;
    uint16_t *const to_go = tolls->to_go;
    for (size_t i = 0; i < wall_count; i++) {
        const uint32_t place = walls[i];
        uint8_t any_unseen = 0;
#pragma GCC unroll 8
        for (size_t move = 0; move < moves; move++)
            any_unseen |= (unseen + place)[frame_step(stride, move)];
        to_go[place] = toll;
        now[count] = place;
        count += any_unseen != 0;
    }
    return count;
}

SPECIALIZED uint32_t *queue_neighbours(uint32_t *end, uint32_t place, const Neighbours *neighbours,
                                       size_t mask) {
    uint32_t places[4];
    for (size_t i = 0; i < 4; i++) places[i] = place + neighbours->steps[mask][i];
    memcpy(end, places, sizeof places);
    return end + neighbours->counts[mask];
}

/* Settles the cells of `now`, and queues their unseen neighbours at the two ends. */
SPECIALIZED void settle_cells(const Tolls *tolls, size_t stride, const uint32_t *now, size_t count,
                              uint16_t toll, uint32_t **open_end, uint32_t **wall_end, Move moves) {
    uint8_t *const unseen = tolls->unseen;
    uint16_t *const to_go = tolls->to_go;
    const ptrdiff_t ahead = (toll & 1 ? 4 : -4) * (ptrdiff_t)(stride * sizeof *to_go);
    uint32_t *open = *open_end;
    uint32_t *walls = *wall_end;
    for (const uint32_t *end = now + count; now < end; now++) {
        const uint32_t place = *now;
        uint8_t *const here = unseen + place;
        to_go[place] = toll;
        prefetch(to_go + place, ahead); /* a corridor soon needs those rows */
#pragma GCC unroll 2
        for (size_t first = 0; first < moves; first += 4) {
            size_t kinds[4];
#pragma GCC unroll 4
            for (size_t i = 0; i < 4; i++) kinds[i] = here[frame_step(stride, first + i)];
#pragma GCC unroll 4
            for (size_t i = 0; i < 4; i++) here[frame_step(stride, first + i)] = 0;
            const size_t masks = kinds[0] + 2 * kinds[1] + 4 * (kinds[2] + 2 * kinds[3]);
            open = queue_neighbours(open, place, &tolls->neighbours[first / 4], masks % 16);
            walls = queue_neighbours(walls, place, &tolls->neighbours[first / 4], masks / 16);
        }
    }
    *open_end = open;
    *wall_end = walls;
}

static inline uint32_t *first_run(const Tolls *tolls) {
    return (uint32_t *)((uint8_t *)tolls->waiting.bytes + tolls->waiting_from);
}

/* Makes room for a stretch that starts with the next toll, and returns how many cells it may
 * settle, or 0. The walls that are done are dropped once they are the most. */
static size_t begin_stretch(Context *context, Tolls *tolls) {
    Buffer *waiting = &tolls->waiting;
    const size_t left = waiting->size - tolls->waiting_from;
    if (!left && !tolls->now.size) return 0;
    tolls->overflowed =
        left > grid_cells(&tolls->puzzle.grid) / CELLS_PER_WAITING_BYTE + FREE_WAITING_BYTES;
    if (buffer_drop_front(waiting, tolls->waiting_from)) tolls->waiting_from = 0;
    const size_t cells =
        tolls->now.size / sizeof(uint32_t) + (left ? first_run(tolls)[1] : 0) + STRETCH_CELLS;
    const size_t bytes = (tolls->puzzle.rules.moves * cells + 4) * sizeof(uint32_t);
    buffer_room(context, &tolls->now, bytes - tolls->now.size);
    buffer_room(context, &tolls->next, bytes);
    buffer_room(context, waiting, bytes + RUN_HEADER * cells * sizeof(uint32_t));
    return !tolls->overflowed && context_tick(context, 16 * cells) ? cells : 0;
}

/* Settles one toll after another, while that comes to at most `cells` and the start is unseen. A
 * corridor has few cells at each toll, so this loop checks little else. */
SPECIALIZED void run_stretch(Tolls *tolls, size_t cells, const uint8_t *start, Move moves) {
    const size_t stride = frame_stride(&tolls->puzzle.grid);
    const uint32_t delay = (uint32_t)tolls->price + 1;
    uint32_t *now = tolls->now.bytes;
    uint32_t *next = tolls->next.bytes;
    size_t count = tolls->now.size / sizeof *now;
    uint32_t *first = first_run(tolls);
    uint32_t *last = (uint32_t *)((uint8_t *)tolls->waiting.bytes + tolls->waiting.size);
    uint32_t toll = (uint32_t)tolls->next_toll;
    size_t left = cells;
    do {
        if (!count && first == last) break;
        if (!count) toll = first[0];
        const size_t due = first < last && first[0] == toll ? first[1] : 0;
        if (count + due > left) break;
        left -= count + due;
        if (due) {
            count = settle_walls(tolls, stride, first + RUN_HEADER, due, (uint16_t)toll, now, count,
                                 moves);
            first += RUN_HEADER + due;
        }
        uint32_t *open = next;
        uint32_t *walls = last + RUN_HEADER;
        settle_cells(tolls, stride, now, count, (uint16_t)toll, &open, &walls, moves);
        last[0] = toll++ + delay;
        last[1] = (uint32_t)(walls - last - RUN_HEADER);
        last = last[1] ? walls : last;
        count = (size_t)(open - next);
        uint32_t *const spent = now;
        now = next;
        next = spent;
    } while (*start);
    if (now != tolls->now.bytes) buffer_swap(&tolls->now, &tolls->next);
    tolls->now.size = count * sizeof *now;
    tolls->next.size = 0;
    tolls->waiting_from = (size_t)((uint8_t *)first - (uint8_t *)tolls->waiting.bytes);
    tolls->waiting.size = (size_t)((uint8_t *)last - (uint8_t *)tolls->waiting.bytes);
    tolls->next_toll += toll - (uint32_t)tolls->next_toll;
    tolls->settled += cells - left;
}

/* Gives each cell that is not settled the toll after the last, which is a lower bound on its own.
 */
static void bound_the_rest(Context *context, Tolls *tolls) {
    enum { STRETCH = 1 << 16 };
    const uint16_t toll = (uint16_t)tolls->next_toll;
    uint16_t *restrict const to_go = tolls->to_go;
    const uint8_t *restrict const unseen = tolls->unseen;
    const size_t size = frame_size(&tolls->puzzle.grid);
    for (size_t from = 0; from < size && context_tick(context, STRETCH / 4); from += STRETCH) {
        const size_t end = min_size(size, from + STRETCH);
        for (size_t i = from; i < end; i++) {
            const uint16_t settled = to_go[i];
            to_go[i] = unseen[i] ? toll : settled;
        }
    }
    const uint32_t *places = tolls->now.bytes;
    for (size_t i = 0; i < tolls->now.size / sizeof *places; i++) to_go[places[i]] = toll;
    while (tolls->waiting_from < tolls->waiting.size) {
        const uint32_t *run = first_run(tolls);
        for (size_t i = 0; i < run[1]; i++) to_go[run[RUN_HEADER + i]] = toll;
        tolls->waiting_from += (RUN_HEADER + run[1]) * sizeof *run;
    }
}

static bool run_pass(Context *context, Tolls *tolls, int32_t price, size_t most_cells) {
    static const uint8_t never_seen = UNSEEN_OPEN;
    const Puzzle *puzzle = &tolls->puzzle;
    begin_pass(context, tolls, price);
    if (!context_ok(context)) return false;
    const uint8_t *start = puzzle->start.row == MISSING
                               ? &never_seen
                               : tolls->unseen + frame_place(&puzzle->grid, puzzle->start);
    for (size_t cells; context_ok(context) && *start && tolls->settled < most_cells &&
                       (cells = begin_stretch(context, tolls));) {
        if (puzzle->rules.moves == FOUR_MOVES) run_stretch(tolls, cells, start, FOUR_MOVES);
        if (puzzle->rules.moves == EIGHT_MOVES) run_stretch(tolls, cells, start, EIGHT_MOVES);
    }
    if (!context_ok(context) || tolls->overflowed) return false;
    if (!*start)
        tolls->start_toll =
            tolls->next_toll + (int64_t)price * grid_wall(&puzzle->grid, puzzle->start);
    return true;
}

bool tolls_pass(Context *context, Tolls *tolls, int32_t price) {
    if (!run_pass(context, tolls, price, SIZE_MAX)) return false;
    bound_the_rest(context, tolls);
    context_release(context, tolls->unseen); /* a queue is next, and can use the memory */
    tolls->unseen = NULL;
    if (tolls->start_toll != MISSING) {
        tolls->to_go[frame_place(&tolls->puzzle.grid, tolls->puzzle.start)] =
            (uint16_t)tolls->start_toll;
    }
    return context_ok(context);
}

bool tolls_open_outward(Context *context, Tolls *tolls, const Puzzle *puzzle) {
    Puzzle outward = *puzzle;
    puzzle_set_goal(&outward, puzzle->start);
    outward.start.row = MISSING;
    return tolls_open(context, tolls, &outward) && tolls_pass(context, tolls, 0);
}

/* The walls that wait show where the edge has been lately, in all directions. */
size_t tolls_sample(Context *context, Tolls *tolls, int32_t price, size_t cells, Settled *edge,
                    size_t most) {
    const Grid *grid = &tolls->puzzle.grid;
    if (!run_pass(context, tolls, price, cells)) return 0;
    if (tolls->start_toll != MISSING) {
        *edge = (Settled){tolls->puzzle.start, tolls->start_toll};
        return 1;
    }
    const size_t spacing =
        (tolls->waiting.size - tolls->waiting_from) / sizeof(uint32_t) / most + 1;
    size_t count = 0;
    for (size_t skip = spacing / 2; tolls->waiting_from < tolls->waiting.size;) {
        const uint32_t *run = first_run(tolls);
        const int64_t toll = tolls->next_toll + (run[0] - (uint32_t)tolls->next_toll);
        for (; skip < run[1] && count < most; skip += spacing) {
            edge[count++] = (Settled){frame_cell(grid, run[RUN_HEADER + skip]), toll};
        }
        skip -= run[1];
        tolls->waiting_from += (RUN_HEADER + run[1]) * sizeof *run;
    }
    return count;
}

/* After a sample, a toll that is undefined may mislead it, and then it stops short. */
SPECIALIZED Followed follow(Context *context, const Tolls *tolls, Settled from, int32_t wanted,
                            Move moves) {
    const Grid *grid = &tolls->puzzle.grid;
    const size_t stride = frame_stride(grid);
    size_t place = frame_place(grid, from.cell);
    size_t bit = grid_bit(grid, from.cell);
    int32_t breaks = grid_wall(grid, from.cell);
    int64_t toll = from.toll - (int64_t)tolls->price * breaks;
    for (int64_t steps = 1; toll-- > 0 && (steps % 1024 || context_tick(context, 8 * 1024));
         steps++) {
        ptrdiff_t step = 0;
        size_t next_bit = 0;
        bool wall = false;
#pragma GCC unroll 8
        for (size_t move = 0; move < moves; move++) {
            if (!tolls_lead_to(tolls, place, move, (uint16_t)toll)) continue;
            step = frame_step(stride, move);
            next_bit = bit + (size_t)frame_step(grid->stride, move);
            wall = bit_is_set(grid->walls, next_bit);
            if (wall == (breaks < wanted)) break;
        }
        if (!step) break;
        place += (size_t)step;
        bit = next_bit;
        if (!wall) continue;
        breaks++;
        toll -= tolls->price;
    }
    return (Followed){frame_cell(grid, (uint32_t)place), breaks};
}

Followed tolls_follow(Context *context, const Tolls *tolls, Settled from, int32_t wanted) {
    return tolls->puzzle.rules.moves == FOUR_MOVES
               ? follow(context, tolls, from, wanted, FOUR_MOVES)
               : follow(context, tolls, from, wanted, EIGHT_MOVES);
}
