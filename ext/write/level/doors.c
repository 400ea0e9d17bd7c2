#include "write/level/doors.h"

/* The path is cut into k stretches, and each has a door in its later half. That leaves the first
 * break some branches for its decoys. */
static void place_doors_on_path(Context *context, RoomTree *tree, uint32_t k) {
    uint32_t room = tree->order[tree->count - 1];
    for (uint64_t door = k; door && context_ok(context); door--) {
        const uint32_t last = (uint32_t)(door * tree->path_moves / k);
        const uint32_t moves = last - (uint32_t)((door - 1) * tree->path_moves / k);
        const uint32_t place = last - roll_below(&tree->dice, (moves + 1) / 2);
        while (tree->rooms[room].fork > place && context_tick(context, 32))
            room = tree_parent(tree, room);
        tree->rooms[room].has_door = true;
    }
}

static void count_doors_to_rooms(Context *context, RoomTree *tree) {
    for (uint32_t i = 1; i < tree->count && context_tick(context, 32); i++) {
        TreeRoom *room = &tree->rooms[tree->order[i]];
        const TreeRoom *parent = &tree->rooms[tree_parent(tree, tree->order[i])];
        room->breaks = parent->breaks + room->has_door;
        room->area = room->has_door ? i : parent->area;
    }
}

/* Works from the dead ends inward, and puts a door before each pocket of at least so many rooms,
 * as long as k breaks lead through all the doors on the way. Returns how many it placed. */
static uint32_t offer_decoys(Context *context, RoomTree *tree, uint32_t k, uint32_t least_pocket) {
    for (uint32_t i = 0; i < tree->count && context_tick(context, 32); i++) {
        TreeRoom *room = &tree->rooms[tree->order[i]];
        room->pocket = 1;
        room->nested = 0;
    }
    uint32_t count = 0;
    for (uint32_t i = tree->count - 1; i && context_tick(context, 32); i--) {
        TreeRoom *room = &tree->rooms[tree->order[i]];
        if (room->on_path) continue;
        room->has_door = room->pocket >= least_pocket && room->breaks + room->nested < k;
        count += room->has_door;
        TreeRoom *parent = &tree->rooms[tree_parent(tree, tree->order[i])];
        parent->pocket += room->has_door ? 0 : room->pocket;
        if (room->nested + room->has_door > parent->nested)
            parent->nested = room->nested + room->has_door;
    }
    return count;
}

/* Selection sampling: each decoy that was offered is as likely to stay. */
static void keep_decoys(Context *context, RoomTree *tree, uint32_t offered, uint32_t wanted) {
    for (uint32_t i = 1; offered && context_tick(context, 32); i++) {
        TreeRoom *room = &tree->rooms[tree->order[i]];
        if (room->on_path || !room->has_door) continue;
        room->has_door = roll_below(&tree->dice, offered--) < wanted;
        wanted -= room->has_door;
    }
}

bool place_doors(Context *context, RoomTree *tree, uint32_t k, uint32_t decoys) {
    assert(k <= tree->path_moves && tree->path_moves < tree->count);
    place_doors_on_path(context, tree, k);
    count_doors_to_rooms(context, tree);
    if (!decoys) return context_ok(context);
    /* A decoy tempts more with more ground behind it, so the pockets start large. */
    const uint32_t branch_rooms = tree->count - tree->path_moves - 1;
    uint32_t least_pocket = branch_rooms / decoys / 2 + 1;
    uint32_t offered = offer_decoys(context, tree, k, least_pocket);
    while (offered < decoys && least_pocket > 1 && context_ok(context)) {
        least_pocket = (least_pocket + 1) / 3;
        offered = offer_decoys(context, tree, k, least_pocket);
    }
    if (offered < decoys) return false;
    keep_decoys(context, tree, offered, decoys);
    count_doors_to_rooms(context, tree);
    return context_ok(context);
}
