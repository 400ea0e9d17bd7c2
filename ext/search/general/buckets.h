/* A bucket queue of labels, which gives them back by rising key. No key may be less than the last
 * one that was taken, as in Dijkstra's algorithm.
 *
 * It is the multi-level kind, or radix heap, so keys may be any distance apart. Write them in base
 * 64. A label waits on the level of the highest digit in which its key differs from the last one
 * taken, in the bucket for its own digit there. After the key 2 05 17:
 *
 *     2 05 19   waits on level 0, in bucket 19
 *     2 09 03   waits on level 1, in bucket 9
 *
 * So a bucket of level 0 holds one key. When that level is empty, the first bucket above it is
 * dealt out to lower levels. */
#ifndef WALLBREAK_BUCKETS_H
#define WALLBREAK_BUCKETS_H

#include "base/buffer.h"
#include "puzzle/rules.h"

/* A label stands for one path between a source and `cell`. Its length is kept beside it. */
typedef struct {
    Cell cell;
    int64_t breaks;
    uint64_t origin; /* how it came about, in a code of the search that made it */
} Label;

typedef struct {
    uint64_t key;
    Label label;
    uint32_t next; /* in its bucket. Entries are numbered from 1, and 0 ends a list */
} BucketEntry;

enum { DIGIT_BITS = 6, BUCKETS_PER_LEVEL = 1 << DIGIT_BITS, BUCKET_LEVELS = 64 / DIGIT_BITS + 1 };

/* A zeroed one is empty. Release the bytes of `entries` when done. */
typedef struct {
    uint64_t key; /* the last one taken */
    Buffer entries;
    uint32_t unused;                /* a list of entries to use again */
    uint64_t filled[BUCKET_LEVELS]; /* a bit for each bucket that holds any */
    uint32_t first[BUCKET_LEVELS][BUCKETS_PER_LEVEL];
} Buckets;

static inline BucketEntry *bucket_entry(const Buckets *buckets, uint32_t number) {
    return (BucketEntry *)buckets->entries.bytes + (number - 1);
}

static inline void link_entry(Buckets *buckets, uint32_t number) {
    BucketEntry *entry = bucket_entry(buckets, number);
    assert(entry->key >= buckets->key);
    const uint32_t level = highest_bit((entry->key ^ buckets->key) | 1) / DIGIT_BITS;
    const uint64_t digit = entry->key >> level * DIGIT_BITS & (BUCKETS_PER_LEVEL - 1);
    entry->next = buckets->first[level][digit];
    buckets->first[level][digit] = number;
    buckets->filled[level] |= (uint64_t)1 << digit;
}

static inline void buckets_add(Context *context, Buckets *buckets, uint64_t key, Label label) {
    uint32_t number = buckets->unused;
    if (number) {
        buckets->unused = bucket_entry(buckets, number)->next;
    } else {
        if (!buffer_room(context, &buckets->entries, sizeof(BucketEntry))) return;
        buckets->entries.size += sizeof(BucketEntry);
        number = (uint32_t)(buckets->entries.size / sizeof(BucketEntry));
    }
    *bucket_entry(buckets, number) = (BucketEntry){key, label, 0};
    link_entry(buckets, number);
}

/* Moves all Labels of the least key into `labels`, in any order. Returns false too if none is
 * left. */
INTERNAL bool buckets_take(Context *context, Buckets *buckets, Buffer *labels);

#endif
