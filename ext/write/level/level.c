/* Makes a level to order: a tree of rooms, doors on its sides, and then halls and walls that tempt.
 * Users store seeds, so no step here may ever change what it rolls or does.
 *
 * Why the order is met: a side that is not in the tree is hard, unless the rooms on both sides of
 * it take the same breaks. Breaking such a wall gains no ground and wastes a break. So the wall is
 * no decoy, and a path within k can use only the doors of the tree's path. */
#include "write/generate.h"

#include "write/level/doors.h"

/* A post stands between four rooms, and has the number of the one at its top left. */
static uint32_t room_at_post(const RoomTree *tree, uint32_t post, uint32_t corner) {
    return post + corner / 2 * tree->steps[MOVE_DOWN] + corner % 2;
}

/* Whether opening this side leaves the path as the only shortest one. Any other way must then
 * still take a move to leave the path, and one for each move of the path that it passes. */
static bool can_open_side(const RoomTree *tree, uint32_t room, Move move) {
    const TreeRoom *a = &tree->rooms[room];
    const TreeRoom *b = &tree->rooms[room + tree->steps[move]];
    const int32_t apart = difference((int32_t)a->fork, (int32_t)b->fork);
    return a->links && b->links && a->area == b->area &&
           (!apart || (apart == 1 && a->on_path == b->on_path));
}

/* A post is left out once all its four sides are open. */
static bool open_post(RoomTree *tree, uint32_t post) {
    const uint32_t last = room_at_post(tree, post, 3);
    if (!can_open_side(tree, post, MOVE_DOWN) || !can_open_side(tree, post, MOVE_RIGHT) ||
        !can_open_side(tree, last, MOVE_UP) || !can_open_side(tree, last, MOVE_LEFT))
        return false;
    tree_link(tree, post, MOVE_DOWN);
    tree_link(tree, post, MOVE_RIGHT);
    tree_link(tree, last, MOVE_UP);
    tree_link(tree, last, MOVE_LEFT);
    return true;
}

static void open_halls(Context *context, RoomTree *tree) {
    enum { ROOMS_PER_HALL = 48, TRIES_PER_HALL = 12, MOST_POSTS = 4 };
    uint32_t halls = 1 + tree->count / ROOMS_PER_HALL;
    for (uint32_t tries = TRIES_PER_HALL * halls; tries && halls && context_tick(context, 128);
         tries--) {
        const uint32_t row = roll_below(&tree->dice, tree->rows - 1);
        uint32_t post = tree_room_at(tree, row, roll_below(&tree->dice, tree->cols - 1));
        if (!open_post(tree, post)) continue;
        halls--;
        for (uint32_t more = roll_below(&tree->dice, MOST_POSTS); more; more--) {
            const uint32_t next = post + tree->steps[roll_below(&tree->dice, FOUR_MOVES)];
            if (open_post(tree, next)) post = next;
        }
    }
}

static char side_character(const RoomTree *tree, uint32_t room, Move move) {
    const TreeRoom *a = &tree->rooms[room];
    const bool same_breaks = a->breaks == tree->rooms[room + tree->steps[move]].breaks;
    return (a->links >> move & 1 ? "10" : "H1")[same_breaks];
}

static char post_character(const RoomTree *tree, uint32_t post) {
    for (uint32_t corner = 1; corner < 4; corner++) {
        if (tree->rooms[room_at_post(tree, post, corner)].breaks != tree->rooms[post].breaks)
            return 'H';
    }
    const uint32_t open =
        (tree->rooms[post].links & (1U << MOVE_DOWN | 1U << MOVE_RIGHT)) |
        (tree->rooms[room_at_post(tree, post, 3)].links & (1U << MOVE_UP | 1U << MOVE_LEFT));
    return open == (1U << FOUR_MOVES) - 1 ? '0' : '1';
}

/* A line of text has two characters for each room, of which the last is the line end. */
static size_t offset_of_room(const RoomTree *tree, uint32_t room) {
    const size_t width = tree->steps[MOVE_DOWN];
    return (room / width - 1) * 4 * tree->cols + (room % width - 1) * 2;
}

static void write_tree(Context *context, const RoomTree *tree, Buffer *text) {
    const size_t line = 2 * (size_t)tree->cols;
    const size_t size = line * (2 * (size_t)tree->rows - 1);
    char *const first = buffer_room(context, text, size + 1); /* so that a NUL needs no more */
    if (!first) return;
    for (uint32_t row = 0; row < tree->rows; row++) {
        for (uint32_t col = 0; col < tree->cols && context_tick(context, 16); col++) {
            const uint32_t room = tree_room_at(tree, row, col);
            char *const at = first + 2 * (row * line + col);
            at[0] = '0';
            at[1] = (char)(col + 1 < tree->cols ? side_character(tree, room, MOVE_RIGHT) : '\n');
            if (row + 1 == tree->rows) continue;
            at[line] = side_character(tree, room, MOVE_DOWN);
            at[line + 1] = (char)(col + 1 < tree->cols ? post_character(tree, room) : '\n');
        }
    }
    text->size += size;
    first[offset_of_room(tree, tree->order[0])] = 'S';
    first[offset_of_room(tree, tree->order[tree->count - 1])] = 'E';
}

/* Canonical text would not mark ends in the corners, and a level is to show its S and E. */
static bool runs_between_corners(const RoomTree *tree) {
    return tree->order[0] == tree_room_at(tree, 0, 0) &&
           tree->order[tree->count - 1] == tree_room_at(tree, tree->rows - 1, tree->cols - 1);
}

/* Tries trees with ever longer paths. Small ones vary more, and so get more tries. */
static bool find_tree(Context *context, RoomTree *tree, uint32_t k, uint32_t decoys) {
    static const Growth growths[] = {{7, 0}, {32, 0}, {0, 0}, {0, 2}, {0, 3}};
    const uint32_t tries = 1 + min_uint(8192 / tree->count, 128);
    /* With fewer moves, a path could go straight from corner to corner. */
    const uint32_t least_moves = tree->rows + tree->cols - 1;
    for (size_t i = 0; i < COUNT(growths) * tries && tree_grow(context, tree, growths[i / tries]);
         i++) {
        if (tree->path_moves >= least_moves && tree->path_moves >= k &&
            !runs_between_corners(tree) && place_doors(context, tree, k, decoys))
            return true;
    }
    return false;
}

bool generate_level(Context *context, int32_t rows, int32_t cols, uint32_t k, uint32_t decoys,
                    uint64_t seed, Buffer *text) {
    assert(rows % 2 && cols % 2);
    if (rows < 3 || cols < 3) return context_fail(context, "rows and cols must be at least 3");
    if (decoys && !k)
        return context_fail(context, "a decoy takes a break; lower decoys to 0, or raise k");
    const uint32_t room_rows = (uint32_t)rows / 2 + 1;
    const uint32_t room_cols = (uint32_t)cols / 2 + 1;
    /* More doors than that seldom fit, and a large level would take long to find that out. */
    const bool may_fit = k + decoys <= room_rows * room_cols / 2;
    RoomTree tree = {0};
    if (may_fit && tree_open(context, &tree, room_rows, room_cols, seed) &&
        find_tree(context, &tree, k, decoys)) {
        open_halls(context, &tree);
        write_tree(context, &tree, text);
    } else {
        context_fail(
            context,
            "k = %u and %u decoy%s do not fit in a level of %d x %d; lower %s, or raise the "
            "size",
            k, decoys, decoys == 1 ? "" : "s", rows, cols,
            decoys > 3 * k ? "decoys"
            : decoys       ? "k and decoys"
                           : "k");
    }
    tree_close(context, &tree);
    return context_ok(context);
}
