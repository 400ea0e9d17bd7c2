#include "search/pricing/walk.h"

#include "search/frame.h"

/* Where a walk stands, once it has paid for that cell. */
typedef struct {
    size_t place, bit; /* in the frame, and in the grid's planes */
    int64_t toll_left; /* 0 on a goal */
    int64_t breaks_left;
} Walker;

static inline Walker pay_for_cell(const Tolls *tolls, size_t place, size_t bit, int64_t toll,
                                  int64_t breaks) {
    const bool wall = bit_is_set(tolls->puzzle.grid.walls, bit);
    return (Walker){place, bit, toll - (wall ? tolls->price : 0), breaks - wall};
}

static Walker at_start(const Tolls *tolls) {
    const Puzzle *puzzle = &tolls->puzzle;
    assert(tolls->price > 0);
    return pay_for_cell(tolls, frame_place(&puzzle->grid, puzzle->start),
                        grid_bit(&puzzle->grid, puzzle->start), tolls->start_toll, puzzle->rules.k);
}

/* Whether a move keeps to the least toll. */
SPECIALIZED bool leads_on(const Tolls *tolls, Walker from, size_t move) {
    return tolls_lead_to(tolls, from.place, move, (uint16_t)(from.toll_left - 1));
}

SPECIALIZED Walker step_on(const Tolls *tolls, Walker from, size_t move) {
    const Grid *grid = &tolls->puzzle.grid;
    return pay_for_cell(tolls, from.place + (size_t)frame_step(frame_stride(grid), move),
                        from.bit + (size_t)frame_step(grid->stride, move), from.toll_left - 1,
                        from.breaks_left);
}

static Walker step_back(const Tolls *tolls, Walker from, size_t move) {
    const Grid *grid = &tolls->puzzle.grid;
    const bool wall = bit_is_set(grid->walls, from.bit);
    return (Walker){from.place - (size_t)frame_step(frame_stride(grid), move),
                    from.bit - (size_t)frame_step(grid->stride, move),
                    from.toll_left + 1 + (wall ? tolls->price : 0), from.breaks_left + wall};
}

static bool has_arrived(Walker walker) { return !walker.toll_left && !walker.breaks_left; }

static Move *keep_if_arrived(Context *context, Walker walker, Move *taken) {
    if (has_arrived(walker) && context_ok(context)) return taken;
    context_release(context, taken);
    return NULL;
}

/* Makes the first move that it can pay for. Returns false if there is none. */
SPECIALIZED bool take_first(const Tolls *tolls, Walker *walker, Move *taken, Move moves) {
#pragma GCC unroll 8
    for (size_t move = 0; move < moves; move++) {
        if (!leads_on(tolls, *walker, move)) continue;
        const Walker next = step_on(tolls, *walker, move);
        if (next.breaks_left < 0) continue;
        *walker = next;
        *taken = (Move)move;
        return true;
    }
    return false;
}

Move *walk_greedily(Context *context, const Tolls *tolls) {
    const Rules rules = tolls->puzzle.rules;
    const size_t count = (size_t)(tolls->start_toll - tolls->price * rules.k);
    Move *const taken = context_allocate(context, count);
    if (!taken) return NULL;
    Walker walker = at_start(tolls);
    bool going = true;
    for (size_t i = 0; going && i < count && (i % 1024 || context_tick(context, 8 * 1024)); i++) {
        going = rules.moves == FOUR_MOVES ? take_first(tolls, &walker, &taken[i], FOUR_MOVES)
                                          : take_first(tolls, &walker, &taken[i], EIGHT_MOVES);
    }
    return keep_if_arrived(context, walker, taken);
}

/* The paths of least toll from a cell break from `least` up to, but not including, `limit` walls
 * after it. Both stop at UINT8_MAX. A limit of 0 means that the cell is unexplored. */
typedef struct {
    uint8_t least, limit;
} BreakRange;

/* Makes the first move that may still lead to a goal with no break left. If there is none, every
 * move has been explored, so it returns false with the walker's own range. */
SPECIALIZED bool take_hopeful(const Tolls *tolls, const BreakRange *ranges, Walker *walker,
                              Move *taken, BreakRange *own, Move moves) {
    int32_t least = walker->toll_left ? UINT8_MAX : 0;
    int32_t limit = 1;
#pragma GCC unroll 8
    for (size_t move = 0; move < moves; move++) {
        if (!walker->toll_left || !leads_on(tolls, *walker, move)) continue;
        const Walker next = step_on(tolls, *walker, move);
        const BreakRange range = ranges[next.place];
        if (!range.limit || (next.breaks_left >= range.least && next.breaks_left < range.limit)) {
            *walker = next;
            *taken = (Move)move;
            return true;
        }
        const int32_t wall = (int32_t)(walker->breaks_left - next.breaks_left);
        least = min_int(least, range.least + wall);
        limit = max_int(limit, range.limit + wall);
    }
    *own = (BreakRange){(uint8_t)least, (uint8_t)min_int(limit, UINT8_MAX)};
    return false;
}

/* A dead end in a cell that was explored shows a gap in some range. It then gives up. */
Move *walk_depth_first(Context *context, const Tolls *tolls) {
    const Puzzle *puzzle = &tolls->puzzle;
    assert(puzzle->rules.k <= WALK_MOST_K);
    BreakRange *const ranges =
        context_allocate_zeros(context, frame_size(&puzzle->grid) * sizeof *ranges);
    Move *const taken =
        context_allocate(context, min_size((size_t)tolls->start_toll, tolls->settled) + 1);
    Walker walker = at_start(tolls);
    for (size_t count = 0; taken && !has_arrived(walker) && context_tick(context, 16);) {
        BreakRange own;
        if (puzzle->rules.moves == FOUR_MOVES
                ? take_hopeful(tolls, ranges, &walker, &taken[count], &own, FOUR_MOVES)
                : take_hopeful(tolls, ranges, &walker, &taken[count], &own, EIGHT_MOVES)) {
            count++;
        } else if (count && !ranges[walker.place].limit) {
            ranges[walker.place] = own;
            walker = step_back(tolls, walker, taken[--count]);
        } else {
            break;
        }
    }
    context_release(context, ranges);
    return keep_if_arrived(context, walker, taken);
}
