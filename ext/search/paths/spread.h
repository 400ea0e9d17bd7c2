/* Label setting, one length at a time, by the tuned queue where that knows the rules and else by
 * labels.c. Labels come without their origins. */
#ifndef WALLBREAK_SPREAD_H
#define WALLBREAK_SPREAD_H

#include "search/general/labels.h"
#include "search/queue/queue.h"

typedef struct {
    Frontier *frontier;
    bool tuned;
    LabelSearch general; /* with the queue, only its frontier and storage are used */
    Queue queue;
} Spread;

/* These do what the functions of labels.h do. The query must want distances. */
INTERNAL void spread_open(Context *context, Spread *spread, const Query *query);
INTERNAL void spread_advance(Context *context, Spread *spread);
INTERNAL void spread_close(Context *context, Spread *spread);

#endif
