#include "search/bundle/bundle.h"

#include "search/bundle/sieve.h"
#include "search/frame.h"

/* Adds each label to its cell's curve. It drops those that fail the sieve, and those that even a
 * straight way from the start could not complete. With a large k, that is most of them. */
static void note_curves(Context *context, Bundle *bundle, const Sieve *sieve) {
    Wave *wave = &bundle->wave;
    const Puzzle *puzzle = wave->puzzle;
    const int32_t cells_left = bundle->limit.length - wave->length + 1;
    const bool all_in_reach = cells_left >= puzzle->grid.rows + puzzle->grid.cols;
    size_t kept = 0;
    for (size_t i = 0; i < wave->count && context_tick(context, 8); i++) {
        const WaveLabel label = wave->labels[i];
        if (wave_is_beaten(wave, label) ||
            !sieve_passes(sieve, label.place, cells_left - 1, label_breaks_left(label)))
            continue;
        if (!all_in_reach && straight_length(puzzle->rules, puzzle->start,
                                             frame_cell(&puzzle->grid, label.place)) > cells_left) {
            continue;
        }
        curve_push(context, &bundle->curves, label.place,
                   (Cost){wave->length, bundle_breaks(bundle, label)});
        wave->labels[kept++] = label;
    }
    wave->count = kept;
}

static void drop_dead_ends(Context *context, Bundle *bundle) {
    Wave *wave = &bundle->wave;
    size_t kept = 0;
    for (size_t i = 0; i < wave->count && context_tick(context, 32); i++) {
        const WaveLabel label = wave->labels[i];
        if (!wave_is_beaten(wave, label) &&
            bundle_breaks(bundle, label) <= bundle_most_breaks(bundle, label)) {
            wave->labels[kept++] = label;
        }
    }
    wave->count = context_ok(context) ? kept : 0;
}

bool bundle_open(Context *context, Bundle *bundle, const Puzzle *puzzle, Cost limit,
                 int32_t price) {
    Wave *wave = &bundle->wave;
    bundle->limit = limit;
    Sieve sieve;
    sieve_open(context, &sieve, puzzle, limit, price);
    wave_open(context, wave, puzzle);
    curves_open(context, &bundle->curves, frame_size(&puzzle->grid));
    if (context_ok(context)) wave_from_goals(context, wave, limit.breaks);
    for (; wave->count; wave_advance(context, wave)) note_curves(context, bundle, &sieve);
    sieve_close(context, &sieve);
    if (!context_ok(context)) return false;
    wave_from_start(context, wave, limit.breaks);
    drop_dead_ends(context, bundle);
    return context_ok(context);
}

void bundle_advance(Context *context, Bundle *bundle) {
    wave_advance(context, &bundle->wave);
    drop_dead_ends(context, bundle);
}

void bundle_close(Context *context, Bundle *bundle) {
    wave_close(context, &bundle->wave);
    curves_close(context, &bundle->curves);
}
