/* The readers that guess nothing. Each takes its cells' kinds from a legend. */
#ifndef WALLBREAK_DECLARED_H
#define WALLBREAK_DECLARED_H

#include "read/declared/legend.h"

/* Each line of the text is a row, and each character a cell. */
INTERNAL bool chars_read(const Source *source, Legend *legend, Puzzle *puzzle);

/* Each line, or each list in brackets, is a row, and each field a cell. */
INTERNAL bool fields_read(const Source *source, Legend *legend, Puzzle *puzzle);

/* The text is line art. */
INTERNAL bool rooms_read(const Source *source, Legend *legend, Puzzle *puzzle);

/* The text is a Netpbm image, and each pixel a cell. */
INTERNAL bool pixels_read(const Source *source, Legend *legend, Puzzle *puzzle);

#endif
