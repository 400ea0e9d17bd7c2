#include "write/level/tree.h"

static size_t places_with_border(const RoomTree *tree) {
    return ((size_t)tree->rows + 2) * ((size_t)tree->cols + 2);
}

bool tree_open(Context *context, RoomTree *tree, uint32_t rows, uint32_t cols, uint64_t seed) {
    *tree = (RoomTree){dice_of(seed), rows, cols, .count = rows * cols};
    for (Move move = 0; move < (Move)FOUR_MOVES; move++)
        tree->steps[move] = (uint32_t)(MOVES[move].down * (int32_t)(cols + 2) + MOVES[move].right);
    tree->rooms = context_allocate(context, places_with_border(tree) * sizeof *tree->rooms);
    tree->order = context_allocate(context, tree->count * sizeof *tree->order);
    return context_ok(context);
}

void tree_close(Context *context, RoomTree *tree) {
    context_release(context, tree->rooms);
    context_release(context, tree->order);
}

static uint32_t count_free_neighbours(const RoomTree *tree, uint32_t room) {
    uint32_t count = 0;
    for (Move move = 0; move < (Move)FOUR_MOVES; move++)
        count += tree->rooms[room + tree->steps[move]].is_free;
    return count;
}

/* Returns false if no move leads to a free room. */
static bool pick_free_room(RoomTree *tree, uint32_t room, bool hugs, Move *picked) {
    Move moves[FOUR_MOVES] = {0};
    uint32_t count = 0;
    uint32_t fewest = FOUR_MOVES;
    for (Move move = 0; move < (Move)FOUR_MOVES; move++) {
        const uint32_t next = room + tree->steps[move];
        if (!tree->rooms[next].is_free) continue;
        const uint32_t around = hugs ? count_free_neighbours(tree, next) : 0;
        if (around < fewest) count = 0;
        fewest = min_uint(fewest, around);
        if (around == fewest) moves[count++] = move;
    }
    if (count) *picked = moves[roll_below(&tree->dice, count)];
    return count;
}

/* The growing tree method: a depth-first walk that now and then goes on from any earlier room. It
 * keeps its stack in `order`, and returns its first room. */
static uint32_t link_all_rooms(Context *context, RoomTree *tree, Growth growth) {
    uint32_t *const stack = tree->order;
    const uint32_t row = roll_below(&tree->dice, tree->rows);
    const uint32_t first = tree_room_at(tree, row, roll_below(&tree->dice, tree->cols));
    tree->rooms[stack[0] = first].is_free = false;
    for (uint32_t height = 1; height && context_tick(context, 32);) {
        if (growth.run && !roll_below(&tree->dice, growth.run)) {
            uint32_t *const other = &stack[roll_below(&tree->dice, height)];
            const uint32_t top = stack[height - 1];
            stack[height - 1] = *other;
            *other = top;
        }
        const uint32_t room = stack[height - 1];
        Move move = 0;
        if (pick_free_room(tree, room, roll_below(&tree->dice, 4) < growth.hugs, &move)) {
            tree_link(tree, room, move);
            tree->rooms[stack[height++] = room + tree->steps[move]].is_free = false;
        } else {
            height--;
        }
    }
    return first;
}

/* A breadth-first search. Returns the farthest room. */
static uint32_t order_rooms_from(Context *context, RoomTree *tree, uint32_t first) {
    uint32_t count = 1;
    tree->order[0] = first;
    for (uint32_t i = 0; i < count && context_tick(context, 32); i++) {
        const TreeRoom *room = &tree->rooms[tree->order[i]];
        const uint32_t back = i ? 1U << (3 - room->entry) : 0;
        for (uint32_t onward = room->links & ~back; onward; onward &= onward - 1) {
            const Move move = (Move)lowest_bit(onward);
            tree->rooms[tree->order[count++] = tree->order[i] + tree->steps[move]].entry = move;
        }
    }
    assert(count == tree->count || !context_ok(context));
    return tree->order[count - 1];
}

bool tree_grow(Context *context, RoomTree *tree, Growth growth) {
    if (!context_fill(context, tree->rooms, 0, places_with_border(tree) * sizeof *tree->rooms))
        return false;
    for (uint32_t row = 0; row < tree->rows; row++) {
        for (uint32_t col = 0; col < tree->cols && context_tick(context, 4); col++)
            tree->rooms[tree_room_at(tree, row, col)].is_free = true;
    }
    /* In a tree, the farthest room from any other is an end of a longest path. */
    const uint32_t start = order_rooms_from(context, tree, link_all_rooms(context, tree, growth));
    const uint32_t goal = order_rooms_from(context, tree, start);
    for (uint32_t room = goal; room != start && context_tick(context, 32);
         room = tree_parent(tree, room))
        tree->rooms[room].on_path = true;
    tree->rooms[start].on_path = true;
    for (uint32_t i = 1; i < tree->count && context_tick(context, 32); i++) {
        TreeRoom *room = &tree->rooms[tree->order[i]];
        room->fork = tree->rooms[tree_parent(tree, tree->order[i])].fork + room->on_path;
    }
    tree->path_moves = tree->rooms[goal].fork;
    return context_ok(context);
}
