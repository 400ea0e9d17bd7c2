/* The scalar functions that make a grid: from another one, or from a seed. */
#ifndef WALLBREAK_MAKING_H
#define WALLBREAK_MAKING_H

#include "sqlite/scalar.h"

INTERNAL ScalarBody answer_set, answer_random, answer_maze;

#endif
