/* The distances where k does not bind, with no layers. One field with every wall open gives the
 * lengths. A move is tight if it keeps to the lengths, and a cell's breaks are the fewest over the
 * tight moves into it.
 *
 * Why it is exact: paths of tight moves are the shortest with any number of breaks. If none of them
 * has more than k, they are the best within k too. */
#include "search/engines.h"

#include "search/tiles/field.h"

/* Until a cell's breaks are counted, they hold this bit and the strength of its own wall. */
#define UNCOUNTED UINT32_C(0x80000000)

/* The arrays are in row order, inside a border of one cell that is not reached. */
typedef struct {
    const Query *query;
    size_t width, size;
    ptrdiff_t offsets[EIGHT_MOVES];
    uint32_t straight, diagonal; /* as in the field */
    uint32_t *lengths, *breaks;
    uint8_t *tight; /* a bit for each move to a neighbour that a best path can come from */
} Lengths;

static inline size_t index_with_border(const Lengths *all, Cell cell) {
    return (size_t)(cell.row + 1) * all->width + (size_t)cell.col + 1;
}

/* Returns false too if a length does not fit in the field. */
static bool spread_through_walls(Context *context, Lengths *all) {
    const Query *query = all->query;
    const Puzzle *puzzle = &query->puzzle;
    Field field;
    bool fits = field_open(context, &field, puzzle, query->direction, false) &&
                field_holds_moves(&field) &&
                field_begin(context, &field, 0, (uint32_t)strongest_wall(puzzle));
    for (Cell source = first_source(query);
         fits && source.row != MISSING && context_tick(context, 64);
         source = next_source(context, query, source))
        field_add_source(context, &field, source);
    fits =
        fits && field_spread(context, &field, UINT64_MAX) && !field_may_overflow(context, &field);
    if (fits) all->lengths = context_allocate(context, all->size * sizeof *all->lengths);
    for (size_t i = 0; fits && i < all->size && context_tick(context, 1); i++)
        all->lengths[i] = UNREACHED;
    for (Cell cell = {0, 0}; fits && cell.row < puzzle->grid.rows; cell.row++) {
        for (cell.col = 0; cell.col < puzzle->grid.cols && context_tick(context, 2); cell.col++)
            all->lengths[index_with_border(all, cell)] = field_length(&field, cell);
    }
    all->straight = field.tiles.straight;
    all->diagonal = field.tiles.diagonal;
    query->notes->stats.work[ENGINE_LAYERS] += field.visits;
    field_close(context, &field);
    return fits && context_ok(context);
}

/* From the goals, the move goes out of the cell. The neighbour's cost then counts for what a
 * diagonal move adds to a straight one. */
static inline uint8_t tight_moves(const Lengths *all, Cell cell, const uint32_t *length) {
    const Puzzle *puzzle = &all->query->puzzle;
    const Grid *grid = &puzzle->grid;
    const uint32_t before = *length - grid_cost(grid, cell) * all->straight;
    uint32_t tight = 0;
    for (Move move = 0; move < (Move)FOUR_MOVES; move++)
        tight |= (uint32_t)(length[all->offsets[move]] == before) << move;
    for (Move move = FOUR_MOVES; move < puzzle->rules.moves; move++) {
        const uint32_t theirs = length[all->offsets[move]];
        if (theirs > before) continue;
        const Cell entered = all->query->direction == FROM_START ? cell : cell_after(cell, move);
        if (theirs + grid_cost(grid, entered) * (all->diagonal - all->straight) == before &&
            !cuts_corner(puzzle, cell, move))
            tight |= 1U << move;
    }
    return (uint8_t)tight;
}

static bool mark_tight_moves(Context *context, Lengths *all) {
    const Grid *grid = &all->query->puzzle.grid;
    all->breaks = context_allocate(context, all->size * sizeof *all->breaks);
    all->tight = context_allocate(context, all->size);
    for (Cell cell = {0, 0}; cell.row < grid->rows; cell.row++) {
        for (cell.col = 0; cell.col < grid->cols && context_tick(context, 8); cell.col++) {
            const size_t at = index_with_border(all, cell);
            if (all->lengths[at] >= UNREACHED) continue;
            all->tight[at] = tight_moves(all, cell, &all->lengths[at]);
            all->breaks[at] = UNCOUNTED | grid_strength(grid, cell);
        }
    }
    return context_ok(context);
}

/* Counts the breaks of a cell, and first, depth first, those of the cells that it depends on.
 * Returns false if any is over `most`. */
static inline bool count_breaks_to(Context *context, Lengths *all, size_t at, uint32_t most,
                                   Buffer *stack) {
    while (context_tick(context, 8)) {
        uint32_t least = all->tight[at] ? UINT32_MAX : 0;
        size_t uncounted = 0;
        for (uint32_t left = all->tight[at]; left; left &= left - 1) {
            const size_t from = at + (size_t)all->offsets[lowest_bit(left)];
            least = min_uint(least, all->breaks[from]);
            if (all->breaks[from] & UNCOUNTED) uncounted = from;
        }
        if (uncounted) {
            uint32_t *const top = buffer_room(context, stack, sizeof *top);
            if (!top) break;
            *top = (uint32_t)at;
            stack->size += sizeof *top;
            at = uncounted;
            continue;
        }
        all->breaks[at] = (all->breaks[at] & ~UNCOUNTED) + least;
        if (all->breaks[at] > most || !stack->size) return all->breaks[at] <= most;
        stack->size -= sizeof(uint32_t);
        at = ((const uint32_t *)stack->bytes)[stack->size / sizeof(uint32_t)];
    }
    return false;
}

static bool keeps_within_k(Context *context, Lengths *all) {
    const uint32_t most =
        (uint32_t)min_int64(all->query->puzzle.rules.k, INT32_MAX - MOST_STRENGTH);
    Buffer stack = {0};
    bool within = true;
    for (size_t at = 0; at < all->size && within && context_tick(context, 1); at++) {
        if (all->lengths[at] < UNREACHED && all->breaks[at] & UNCOUNTED)
            within = count_breaks_to(context, all, at, most, &stack);
    }
    context_release(context, stack.bytes);
    return within && context_ok(context);
}

static void copy_to_table(Context *context, const Lengths *all, CellTable *table) {
    const Puzzle *puzzle = &all->query->puzzle;
    assert(puzzle->rules.octile || all->straight == 1);
    for (Cell cell = {0, 0}; cell.row < puzzle->grid.rows; cell.row++) {
        for (cell.col = 0; cell.col < puzzle->grid.cols && context_tick(context, 8); cell.col++) {
            const size_t at = index_with_border(all, cell);
            const uint32_t length = all->lengths[at];
            if (length >= UNREACHED) continue;
            table_offer(
                context, table, grid_index(&puzzle->grid, cell),
                (Cost){puzzle->rules.octile ? widen_octile(length) : length, all->breaks[at]});
        }
    }
}

bool any_breaks_solve(Context *context, const Query *query, Answer *answer) {
    if (!field_suits(&query->puzzle)) return false;
    const Grid *grid = &query->puzzle.grid;
    Lengths all = {query, (size_t)grid->cols + 2, .size = 0};
    all.size = all.width * ((size_t)grid->rows + 2);
    for (Move move = 0; move < (Move)EIGHT_MOVES; move++)
        all.offsets[move] = MOVES[move].down * (ptrdiff_t)all.width + MOVES[move].right;
    const bool solved = spread_through_walls(context, &all) && mark_tight_moves(context, &all) &&
                        keeps_within_k(context, &all);
    context_release(context, all.tight);
    if (solved) copy_to_table(context, &all, &answer->table);
    context_release(context, all.lengths);
    context_release(context, all.breaks);
    return solved;
}
