/* PNG -> Netpbm, which the core reads. It needs libpng, which the Makefile looks for. */
#ifndef WALLBREAK_CLI_PNG_H
#define WALLBREAK_CLI_PNG_H

#include "base/buffer.h"

/* Replaces the bytes of a PNG, and leaves any others. Transparent pixels are put on white, and
 * samples keep the file's values. Without libpng it leaves all, for the core to refuse. */
bool png_to_netpbm(Context *context, Buffer *bytes);

#endif
