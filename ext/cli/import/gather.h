/* The kinds of input. Each adds all its puzzles, or fails in the context of `incoming`. */
#ifndef WALLBREAK_CLI_GATHER_H
#define WALLBREAK_CLI_GATHER_H

#include "cli/import/incoming.h"
#include "cli/import/window.h"

void gather_folder(Incoming *incoming, const char *path);

bool is_json_lines(Context *context, Span text);
void gather_json_lines(Incoming *incoming, Window *window, Unused *unused);

#endif
