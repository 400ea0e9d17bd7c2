/* The threads of a run. Each takes a batch from the ledger, solves it on its own, and now and then
 * stores its scores. */
#ifndef WALLBREAK_CLI_WORKERS_H
#define WALLBREAK_CLI_WORKERS_H

#include "cli/progress.h"
#include "cli/score/ledger.h"

/* Returns when all is done, or the ledger has failed, or a signal has come. The caller's thread is
 * one of the ledger's jobs. */
void run_workers(Ledger *ledger, Progress *progress);

#endif
