/* How the fast engines serve a maze of rooms. R x C rooms are also a grid of 2R - 1 by 2C - 1
 * blocks: one for each room, one for each side, and a hard one for each post between the sides.
 *
 *     +-+-+-+
 *     |S|  E|       S100E
 *     + +H+ +       0HHH0
 *     |     |       00000
 *     +-+-+-+
 *
 * A side's block leads only to its two rooms. So the best paths are the same, with the same breaks
 * and in the same order, but with every move made twice. */
#ifndef WALLBREAK_BLOCKS_H
#define WALLBREAK_BLOCKS_H

#include "search/query.h"

/* Whether it is a maze of rooms whose blocks are few enough for a grid, and worth laying out. */
INTERNAL bool suits_blocks(const Query *query);

/* The same query about the blocks. Release its puzzle afterwards, whatever the outcome. */
INTERNAL bool query_in_blocks(Context *context, const Query *rooms, Query *blocks);

/* Turns the answer to that query into the one for the rooms. */
INTERNAL void answer_in_rooms(Context *context, const Query *rooms, const Query *blocks,
                              Answer *answer);

#endif
