/* The flow field, for the fast engines, which know only tables of distances. */
#ifndef WALLBREAK_FLOW_H
#define WALLBREAK_FLOW_H

#include "search/query.h"

/* Turns the answer's table of distances from the goals into its flow. */
INTERNAL void derive_flow(Context *context, const Query *query, Answer *answer);

#endif
