/* What the sniffer adds to an error. */
#ifndef WALLBREAK_ADVICE_H
#define WALLBREAK_ADVICE_H

#include "read/census.h"

/* Each takes a context that has failed on this input. The first offers the sniffer's options, and
 * returns whether it has any. The second lists the values, and names the options that tell them
 * apart. */
INTERNAL bool advise_reading(Context *context, Span input);
INTERNAL void advise_values(Context *context, Span input, const ReadOptions *given);

/* read_census, for the cut that a person would see. It keeps to any format that is given. */
INTERNAL bool take_likeliest_census(Context *context, Span input, const ReadOptions *given,
                                    Census *census);

#endif
