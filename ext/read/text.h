/* Text -> Puzzle, in any format that is no picture. */
#ifndef WALLBREAK_READ_TEXT_H
#define WALLBREAK_READ_TEXT_H

#include "read/legend.h"

/* Each opens the legend, which the caller closes whatever the outcome. The ends are only those that
 * the text marks. */
INTERNAL bool text_read_declared(Source *source, Legend *legend, Puzzle *puzzle);
INTERNAL bool text_read_detected(Source *source, Legend *legend, Puzzle *puzzle);

#endif
