/* Reads a whole file. */
#ifndef WALLBREAK_CLI_INPUT_H
#define WALLBREAK_CLI_INPUT_H

#include "base/buffer.h"

/* The path "-" is standard input. After success, `bytes` has a block, even for an empty file. */
bool read_file(Context *context, const char *path, Buffer *bytes);

/* What a message calls it. */
const char *file_title(const char *path);

bool is_standard_input(const char *path);

#endif
