/* What each scalar function does with the puzzle that its arguments make. */
#ifndef WALLBREAK_ANSWERS_H
#define WALLBREAK_ANSWERS_H

#include "sqlite/scalar.h"

INTERNAL ScalarBody answer_length, answer_moves, answer_min_breaks, answer_count, answer_draw,
    answer_svg, answer_grid_svg, answer_route_svg, answer_distances_svg, answer_grid, answer_puzzle,
    answer_info, answer_route_error, answer_version, answer_debug;

#endif
