#include "search/blocks.h"

#include "search/choose.h"

#define EVEN_BITS (0x55 * EACH_BYTE)
#define ODD_BITS (0xAA * EACH_BYTE)

static Cell block_of(Cell room) {
    return room.row == MISSING ? room : (Cell){2 * room.row, 2 * room.col};
}

bool suits_blocks(const Query *query) {
    const Grid *grid = &query->puzzle.grid;
    return grid->sides && query->plan.engine != ENGINE_GENERAL && !few_cells_in_range(query) &&
           (2 * (int64_t)grid->rows - 1) * (2 * (int64_t)grid->cols - 1) <= GRID_MAX_CELLS;
}

/* A row's sides are in the order down, right, down, right. So its odd bits are a row of blocks as
 * they stand, and its even bits are the next row but for the posts. `sides` may be NULL. */
static uint8_t *plane_of_blocks(Context *context, const Grid *blocks, const uint8_t *sides) {
    uint8_t *const plane = context_allocate(context, grid_plane_bytes(blocks));
    const size_t per_row = (size_t)blocks->cols + 1;
    uint8_t *at = plane;
    for (size_t row = 0; row < (size_t)blocks->rows && context_ok(context); row++) {
        const uint64_t kept = row % 2 ? EVEN_BITS : ODD_BITS;
        const uint64_t posts = row % 2 ? ODD_BITS : 0;
        for (size_t col = 0; col < per_row && context_tick(context, 2); col += WINDOW) {
            const uint64_t bits = sides ? plane_load(sides, row / 2 * per_row + col) : 0;
            store_word(at + col / 8, (bits & kept) | posts);
        }
        at += blocks->stride / 8;
    }
    if (context_ok(context)) store_word(at, 0);
    return plane;
}

bool query_in_blocks(Context *context, const Query *rooms, Query *blocks) {
    const Puzzle *maze = &rooms->puzzle;
    *blocks = *rooms;
    if (rooms->limit) blocks->limit = 2 * rooms->limit - 1;
    Puzzle *puzzle = &blocks->puzzle;
    *puzzle = puzzle_blank();
    puzzle->rules = maze->rules;
    puzzle->start = block_of(maze->start);
    Grid *grid = &puzzle->grid;
    grid->rows = 2 * maze->grid.rows - 1;
    grid->cols = 2 * maze->grid.cols - 1;
    grid->stride = ((size_t)grid->cols + 7) / 8 * 8;
    grid->walls = puzzle->owned.walls = plane_of_blocks(context, grid, maze->grid.sides);
    if (maze->grid.hard_sides || (grid->rows > 1 && grid->cols > 1))
        grid->hard = puzzle->owned.hard = plane_of_blocks(context, grid, maze->grid.hard_sides);
    for (Cell goal = maze->goal; goal.row != MISSING && context_ok(context);
         goal = puzzle_next_goal(context, maze, goal))
        puzzle_add_goal(context, puzzle, block_of(goal));
    return context_ok(context);
}

static Cost cost_in_rooms(Cost cost) { return (Cost){(cost.length + 1) / 2, cost.breaks}; }

/* A block's number in the table for the rooms: that of its side, or else that of its room. */
static size_t number_in_rooms(const Grid *rooms, Cell block) {
    const Cell room = {block.row / 2, block.col / 2};
    if (block.row % 2) return side_number(rooms, room, MOVE_DOWN);
    return block.col % 2 ? side_number(rooms, room, MOVE_RIGHT) : grid_index(rooms, room);
}

/* The shortcuts are all sides. Of the other tables, only the rooms are kept. */
static void table_in_rooms(Context *context, const Query *rooms, const Grid *blocks,
                           Answer *answer) {
    const Grid *grid = &rooms->puzzle.grid;
    const bool of_sides = rooms->want == WANT_SHORTCUTS;
    Answer given = {.table = answer->table, .first_moves = answer->first_moves};
    (of_sides ? table_open_for_walls : table_open)(context, &answer->table, &rooms->puzzle);
    if (rooms->want == WANT_FLOW)
        paged_open(context, &answer->first_moves, grid_cells(grid), sizeof(Move));
    const size_t end = grid_cells(blocks);
    for (size_t i = 0;
         context_tick(context, 8) && (i = table_next(context, &given.table, i, end)) < end; i++) {
        const Cell block = grid_cell(blocks, i);
        if (!of_sides && (block.row | block.col) % 2) continue;
        const size_t number = number_in_rooms(grid, block);
        table_offer(context, &answer->table, number, cost_in_rooms(table_cost(&given.table, i)));
        const Move *move = rooms->want == WANT_FLOW ? paged_find(&given.first_moves, i) : NULL;
        Move *const first = move ? paged_item(context, &answer->first_moves, number) : NULL;
        if (first) *first = *move;
    }
    answer_release(context, &given);
}

void answer_in_rooms(Context *context, const Query *rooms, const Query *blocks, Answer *answer) {
    Path *path = &answer->path;
    path->cost = cost_in_rooms(path->cost);
    path->move_count /= 2;
    for (size_t i = 0; i < path->move_count && context_tick(context, 1); i++)
        path->moves[i] = path->moves[2 * i];
    Cost *front = answer->front.bytes;
    for (size_t i = 0; i < answer->front.size / sizeof *front; i++)
        front[i] = cost_in_rooms(front[i]);
    if (answer->table.pages && context_ok(context))
        table_in_rooms(context, rooms, &blocks->puzzle.grid, answer);
}
