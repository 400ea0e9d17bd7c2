/* A door is a wall on a side of the tree. The k doors on the path are the walls that work, and each
 * door on a branch is a decoy. */
#ifndef WALLBREAK_DOORS_H
#define WALLBREAK_DOORS_H

#include "write/level/tree.h"

/* Fills in each room's `has_door`, `breaks` and `area`. The path must have k moves or more. Returns
 * false too if the branches have no room for so many decoys. */
INTERNAL bool place_doors(Context *context, RoomTree *tree, uint32_t k, uint32_t decoys);

#endif
