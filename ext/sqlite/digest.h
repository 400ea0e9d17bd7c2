/* A 64-bit digest of SQL values, for noticing that they changed. It is not cryptographic.
 * Score tables store it, so it must stay the same on every CPU and in every release. */
#ifndef WALLBREAK_DIGEST_H
#define WALLBREAK_DIGEST_H

#include "sqlite/call.h"

INTERNAL uint64_t digest_bytes(Context *context, uint64_t digest, Span bytes);
INTERNAL uint64_t digest_values(Context *context, uint64_t digest, int count,
                                sqlite3_value **values);

/* Registers wallbreak_digest, which takes any values and so has no Signature. */
INTERNAL int digest_register(Connection *connection);

#endif
