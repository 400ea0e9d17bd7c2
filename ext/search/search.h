/* Query -> Answer. This is all that the layers above know of the search. README.md explains it. */
#ifndef WALLBREAK_SEARCH_H
#define WALLBREAK_SEARCH_H

#include "search/query.h"

/* The query's notes may be NULL. Call answer_release afterwards, whatever the outcome. */
INTERNAL bool search(Context *context, Query query, Answer *answer);

#endif
