/* Keeps this library in memory for the rest of the process. */
#ifndef WALLBREAK_PIN_H
#define WALLBREAK_PIN_H

#include "base/platform.h"

/* SQLite unloads a library whose entry point fails, but keeps the functions that it registered, and
 * while a statement runs they cannot be taken back. So a load that fails half-way calls this. */
INTERNAL void pin_library(void);

#endif
