/* An error in the words of the command, with its way out in flags. */
#ifndef WALLBREAK_CLI_WORDING_H
#define WALLBREAK_CLI_WORDING_H

#include "cli/flags.h"
#include "text/short_text.h"

/* What was being read. It may be all zeros. */
typedef struct {
    bool is_layer;            /* the file of --cost-layer, to which only --scale applies */
    const Arguments *solving; /* those of `solve`, for a whole command line to copy */
    const char *path;
} Subject;

ShortText error_in_flags(const Context *context, Subject subject);

/* Adds the settings as flags, quoted for the shell. */
void write_flags(ShortText *text, const Remedy *remedy);

#endif
