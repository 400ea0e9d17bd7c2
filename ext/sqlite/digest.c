#include "sqlite/digest.h"

#include <string.h>

enum { DIGEST_CHAINS = 4, DIGEST_BLOCK = 8 * DIGEST_CHAINS };

/* The output function of SplitMix64: each bit of either argument reaches every bit. */
static inline uint64_t mix(uint64_t digest, uint64_t word) {
    digest = (digest ^ word) + 0x9E3779B97F4A7C15U;
    digest = (digest ^ digest >> 30) * 0xBF58476D1CE4E5B9U;
    digest = (digest ^ digest >> 27) * 0x94D049BB133111EBU;
    return digest ^ digest >> 31;
}

/* Independent chains, so that their multiplications overlap. */
static inline void mix_block(uint64_t *chains, const uint8_t *block) {
    for (size_t i = 0; i < DIGEST_CHAINS; i++) chains[i] = mix(chains[i], load_word(block + 8 * i));
}

uint64_t digest_bytes(Context *context, uint64_t digest, Span bytes) {
    uint64_t chains[DIGEST_CHAINS] = {0};
    digest = mix(digest, span_size(bytes));
    for (; span_size(bytes) >= DIGEST_BLOCK; bytes.at += DIGEST_BLOCK) {
        if (!context_tick(context, 4)) return 0;
        mix_block(chains, bytes.at);
    }
    uint8_t tail[DIGEST_BLOCK] = {0};
    memcpy(tail, bytes.at, span_size(bytes));
    mix_block(chains, tail);
    for (size_t i = 0; i < DIGEST_CHAINS; i++) digest = mix(digest, chains[i]);
    return digest;
}

uint64_t digest_values(Context *context, uint64_t digest, int count, sqlite3_value **values) {
    for (int i = 0; i < count; i++) {
        const int type = sqlite3_value_type(values[i]);
        digest = mix(digest, (uint64_t)type);
        if (type == SQLITE_INTEGER) {
            digest = mix(digest, (uint64_t)sqlite3_value_int64(values[i]));
        } else if (type == SQLITE_FLOAT) {
            const double real = sqlite3_value_double(values[i]);
            uint64_t bits = 0;
            memcpy(&bits, &real, sizeof bits);
            digest = mix(digest, bits);
        } else if (type != SQLITE_NULL) {
            digest = digest_bytes(context, digest, value_bytes(context, values[i]));
        }
    }
    return digest;
}

static void run_digest(sqlite3_context *result, int count, sqlite3_value **values) {
    Context context;
    context_begin(&context, &((Binding *)sqlite3_user_data(result))->connection->host);
    sqlite3_result_int64(result, (sqlite3_int64)digest_values(&context, 0, count, values));
    if (!context_ok(&context)) call_report(&context, "wallbreak_digest", false, result);
}

int digest_register(Connection *connection) {
    return connection_add_function(connection, "wallbreak_digest", -1, NULL, run_digest);
}
