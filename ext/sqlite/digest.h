/* A 64-bit digest of SQL values, for noticing that they changed. It is not cryptographic.
 * Score tables store it, so it must stay the same on every CPU and in every release. */
#ifndef WALLBREAK_DIGEST_H
#define WALLBREAK_DIGEST_H

#include "sqlite/value.h"

/* The digest of the earlier values and this one. That of no values is 0. */
INTERNAL uint64_t digest_add(Context *context, uint64_t digest, Value value);

/* Registers wallbreak_digest, which takes any values and so has no Signature. */
INTERNAL int digest_register(sqlite3 *db);

#endif
