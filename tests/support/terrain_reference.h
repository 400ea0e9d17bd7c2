/* Holds every answer of the search core against the textbook search for terrain. */
#ifndef TESTS_TERRAIN_REFERENCE_H
#define TESTS_TERRAIN_REFERENCE_H

#include "search/search.h"
#include "support/level.h"

/* Asks for each Want in `wants`, under each plan and with each kernel. The tables of distances and
 * the flow are asked for whole, and with a limit. */
void expect_terrain_answers(const Level *level, uint32_t wants, const Plan *plans,
                            size_t plan_count);

#endif
