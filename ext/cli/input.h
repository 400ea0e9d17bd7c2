/* The files that a command reads. The path "-" is standard input. */
#ifndef WALLBREAK_CLI_INPUT_H
#define WALLBREAK_CLI_INPUT_H

#include "base/buffer.h"

#include <stdio.h>

/* Returns NULL on failure. */
FILE *open_file(Context *context, const char *path);
void close_file(FILE *file);

/* Reads all of it, and turns a PNG into Netpbm. After success, `bytes` has a block, even for an
 * empty file. */
bool read_file(Context *context, const char *path, Buffer *bytes);

/* What a message calls it. */
const char *file_title(const char *path);

bool is_standard_input(const char *path);

#endif
