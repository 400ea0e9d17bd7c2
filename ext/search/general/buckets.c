#include "search/general/buckets.h"

/* Empties the first bucket that holds any label, and returns its list, or 0. */
static uint32_t take_first_bucket(Buckets *buckets) {
    for (size_t level = 0; level < BUCKET_LEVELS; level++) {
        if (!buckets->filled[level]) continue;
        uint32_t *first = &buckets->first[level][lowest_bit(buckets->filled[level])];
        const uint32_t list = *first;
        *first = 0;
        buckets->filled[level] &= buckets->filled[level] - 1;
        return list;
    }
    return 0;
}

bool buckets_take(Context *context, Buckets *buckets, Buffer *labels) {
    const bool one_key = buckets->filled[0];
    const uint32_t list = take_first_bucket(buckets);
    labels->size = 0;
    if (!list) return false;
    buckets->key = bucket_entry(buckets, list)->key;
    for (uint32_t at = one_key ? 0 : list; at && context_tick(context, 4);) {
        const BucketEntry *entry = bucket_entry(buckets, at);
        if (entry->key < buckets->key) buckets->key = entry->key;
        at = entry->next;
    }
    for (uint32_t at = list, next; at && context_tick(context, 8); at = next) {
        BucketEntry *entry = bucket_entry(buckets, at);
        next = entry->next;
        if (entry->key > buckets->key) {
            link_entry(buckets, at);
            continue;
        }
        Label *room = buffer_room(context, labels, sizeof *room);
        if (!room) break;
        *room = entry->label;
        labels->size += sizeof *room;
        entry->next = buckets->unused;
        buckets->unused = at;
    }
    return context_ok(context);
}
