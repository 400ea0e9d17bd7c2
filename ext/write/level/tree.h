/* The frame of a level: a spanning tree of its rooms, which are every second cell of every second
 * row. The start and the goal are the two rooms that lie farthest apart in the tree. */
#ifndef WALLBREAK_TREE_H
#define WALLBREAK_TREE_H

#include "base/context.h"
#include "puzzle/rules.h"
#include "write/dice.h"

typedef struct {
    uint32_t fork;   /* where the way to the room leaves the path, in moves from the start */
    uint32_t breaks; /* the fewest with which the room can be reached */
    uint32_t area;   /* the same number for all rooms that no door parts */
    uint32_t pocket; /* while decoys are placed: the rooms from here on before any decoy */
    uint32_t nested; /* and the most decoys on any way on from here */
    uint8_t links;   /* a bit for each move that crosses an open side or a door */
    Move entry;      /* the move by which the way from the start enters the room */
    bool is_free;    /* the place is a room, and not in the tree yet */
    bool on_path : 1;
    bool has_door : 1; /* on the side that `entry` crosses */
} TreeRoom;

/* Rooms are numbered in row order, inside a border of one place that holds no room. */
typedef struct {
    Dice dice;
    uint32_t rows, cols, count;
    uint32_t steps[FOUR_MOVES]; /* what each move adds to a room's number, modulo 2^32 */
    TreeRoom *rooms;
    uint32_t *order; /* all rooms, by their distance from the start. So the goal is the last */
    uint32_t path_moves;
} RoomTree;

/* How a tree grows. Longer runs, and hugging the rooms that it has, both make the path longer. */
typedef struct {
    uint32_t run;  /* the mean count of rooms before it branches off elsewhere, or 0 for never */
    uint32_t hugs; /* of four moves, so many go to the room with the fewest free neighbours */
} Growth;

/* Call tree_close afterwards, whatever the outcome. */
INTERNAL bool tree_open(Context *context, RoomTree *tree, uint32_t rows, uint32_t cols,
                        uint64_t seed);
INTERNAL void tree_close(Context *context, RoomTree *tree);

/* Grows a new tree, and fills in `order`, and each room's `links`, `entry`, `on_path` and `fork`.
 */
INTERNAL bool tree_grow(Context *context, RoomTree *tree, Growth growth);

static inline uint32_t tree_room_at(const RoomTree *tree, uint32_t row, uint32_t col) {
    return (row + 1) * tree->steps[MOVE_DOWN] + col + 1;
}

/* The room before this one on the way from the start. */
static inline uint32_t tree_parent(const RoomTree *tree, uint32_t room) {
    return room - tree->steps[tree->rooms[room].entry];
}

static inline void tree_link(RoomTree *tree, uint32_t room, Move move) {
    static_assert(MOVE_DOWN + MOVE_UP == 3 && MOVE_LEFT + MOVE_RIGHT == 3, "opposite moves");
    tree->rooms[room].links |= (uint8_t)(1U << move);
    tree->rooms[room + tree->steps[move]].links |= (uint8_t)(1U << (3 - move));
}

#endif
