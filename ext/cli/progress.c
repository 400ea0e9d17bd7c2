#include "cli/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#define FULL_BAR "########################"
#define SECONDS_BETWEEN_DRAWINGS 0.1

double time_now(void) {
    struct timespec time = {0, 0};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

Progress progress_begin(void) {
    return (Progress){.began = time_now(), .shown = isatty(STDERR_FILENO)};
}

double progress_seconds(const Progress *progress) { return time_now() - progress->began; }

void progress_add(Progress *progress, size_t rows) {
    progress->done += (int64_t)rows;
    if (!progress->shown || !rows) return;
    const double seconds = progress_seconds(progress);
    if (seconds < progress->drawn_at + SECONDS_BETWEEN_DRAWINGS && progress->done < progress->rows)
        return;
    progress->drawn_at = seconds;
    const int width = (int)sizeof FULL_BAR - 1;
    const int percent = (int)(progress->done * 100 / progress->rows);
    const double rate = (double)progress->done / seconds;
    (void)fprintf(stderr,
                  "\r[%-*.*s] %3d%%  %" PRId64 " of %" PRId64 "  %.0f a second  %.0f s left\033[K",
                  width, percent * width / 100, FULL_BAR, percent, progress->done, progress->rows,
                  rate, (double)(progress->rows - progress->done) / rate);
}

void progress_erase(const Progress *progress) {
    if (progress->shown) (void)fputs("\r\033[K", stderr);
}
