#include "search/bundle/sieve.h"

void sieve_open(Context *context, Sieve *sieve, const Puzzle *puzzle, Cost limit, int32_t price) {
    *sieve = (Sieve){.active = false};
    if (!price || puzzle->goals) return;
    Puzzle reversed = *puzzle;
    reversed.start = puzzle->goal;
    puzzle_set_goal(&reversed, puzzle->start);
    Tolls *tolls = &sieve->tolls;
    if (!tolls_open(context, tolls, &reversed) || !tolls_pass(context, tolls, price) ||
        tolls->start_toll == MISSING) {
        return;
    }
    const int64_t spare = limit.length - 1 + (int64_t)price * limit.breaks - tolls->start_toll;
    sieve->active = spare < UINT16_MAX;
    sieve->spare = (uint16_t)(spare > 0 ? spare : 0);
}

void sieve_close(Context *context, Sieve *sieve) { tolls_close(context, &sieve->tolls); }
