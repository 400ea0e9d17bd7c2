/* The engines. Each is exact, and says at the top of its file why. Read plain.c first. */
#ifndef WALLBREAK_ENGINES_H
#define WALLBREAK_ENGINES_H

#include "search/task.h"

/* Whether the engine knows the task's rules and its question. */
typedef bool EngineSupports(const Task *task);

/* Returns true once the task has its answer, which may be that there is no path. Returns false if
 * the engine gives up. After a failure in the context, it may return either. */
typedef bool EngineSolve(Context *context, Task *task);

INTERNAL EngineSupports probe_supports, sweep_supports, bare_supports, queue_supports,
    pricing_supports, queue_supports_distances;
INTERNAL EngineSolve probe_solve, sweep_solve, bare_solve, queue_solve, pricing_solve,
    queue_solve_distances;

/* Supports every task, and never gives up. */
INTERNAL EngineSolve plain_solve;

#endif
