/* An allocator for SQLite that fails when it is told to. */
#ifndef TESTS_FAILING_H
#define TESTS_FAILING_H

#include <stdbool.h>

/* Call it before SQLite is first used. */
void install_failing_allocator(void);

/* Fails the allocation with this number, counting from 1, and perhaps all later ones. */
void fail_allocation(long turn, bool and_later_ones);

/* Returns whether an allocation failed. */
bool stop_failing(void);

#endif
