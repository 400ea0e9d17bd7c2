/* An input's fingerprint picks its slot. So where more maps take turns than are kept, only those
 * that share a slot are read again. */
#include "core/map_cache.h"

enum {
    CACHE_SLOTS = 256,
    LEAST_CACHED_BYTES = 1024,   /* a smaller input is read in about a microsecond */
    MOST_CACHED_BYTES = 64 << 20 /* but the newest input is kept whatever its size */
};

SharedMap *shared_map_open(Context *context, Value input) {
    const size_t size = span_size(input.bytes);
    SharedMap *shared = context_allocate(context, sizeof *shared + size);
    if (!shared) return NULL;
    shared->users = 1;
    shared->input = input;
    shared->input.bytes = span_of(shared->bytes, size);
    shared->is_read = false;
    if (context_copy(context, shared->bytes, input.bytes.at, size)) return shared;
    context_release(context, shared);
    return NULL;
}

bool shared_map_read(Context *context, SharedMap *shared, Map *map) {
    shared->is_read = shared->is_read || map_read(context, shared->input, NULL, &shared->map);
    if (!shared->is_read) {
        map_release(context, &shared->map);
        return false;
    }
    *map = shared->map;
    puzzle_disown(&map->puzzle);
    return true;
}

void shared_map_release(Context *context, SharedMap *shared) {
    if (!shared || --shared->users) return;
    if (shared->is_read) map_release(context, &shared->map);
    context_release(context, shared);
}

/* A fingerprint covers a few words only. Inputs that differ elsewhere take each other's place. */
static uint64_t fingerprint_of(Span bytes) {
    enum { SAMPLES = 32 };
    const size_t gap = (span_size(bytes) - sizeof(uint64_t)) / (SAMPLES - 1);
    uint64_t sum = span_size(bytes);
    for (size_t i = 0; i < SAMPLES; i++) sum += scramble(load_word(bytes.at + i * gap) + i);
    return sum;
}

static void empty_slot(Context *context, MapCache *cache, CacheSlot *slot) {
    if (slot->shared) cache->bytes -= span_size(slot->shared->input.bytes);
    shared_map_release(context, slot->shared);
    slot->shared = NULL;
}

SharedMap *map_cache_find(Context *context, MapCache *cache, Value input) {
    const size_t size = span_size(input.bytes);
    if (size < LEAST_CACHED_BYTES) return NULL;
    if (!cache->slots)
        cache->slots = context_allocate_zeros(context, CACHE_SLOTS * sizeof *cache->slots);
    if (!context_ok(context)) return NULL;
    const uint64_t fingerprint = fingerprint_of(input.bytes);
    CacheSlot *const slot = &cache->slots[fingerprint % CACHE_SLOTS];
    const bool came_back = slot->fingerprint == fingerprint;
    slot->fingerprint = fingerprint;
    if (!came_back || !slot->shared || !values_equal(slot->shared->input, input)) {
        empty_slot(context, cache, slot);
        if (!came_back) return NULL;
        for (size_t i = 1; cache->bytes && cache->bytes + size > MOST_CACHED_BYTES; i++)
            empty_slot(context, cache, &cache->slots[(fingerprint + i) % CACHE_SLOTS]);
        slot->shared = shared_map_open(context, input);
        if (!slot->shared) return NULL;
        cache->bytes += size;
    }
    slot->shared->users++;
    return slot->shared;
}

void map_cache_clear(Context *context, MapCache *cache) {
    for (size_t i = 0; cache->bytes; i++) empty_slot(context, cache, &cache->slots[i]);
    context_release(context, cache->slots);
    cache->slots = NULL;
}
