/* A run's clock, and its progress bar on stderr if that is a terminal. */
#ifndef WALLBREAK_CLI_PROGRESS_H
#define WALLBREAK_CLI_PROGRESS_H

#include "base/platform.h"

typedef struct {
    double began, drawn_at;
    int64_t rows, done;
    bool shown;
} Progress;

/* In seconds, on a clock that never jumps. */
double time_now(void);

Progress progress_begin(void);
double progress_seconds(const Progress *progress);

void progress_add(Progress *progress, size_t rows);

/* Frees the line for a message. */
void progress_erase(const Progress *progress);

#endif
