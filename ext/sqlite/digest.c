#include "sqlite/digest.h"

#include "sqlite/host.h"
#include "sqlite/scalar.h"

enum { DIGEST_CHAINS = 4, DIGEST_BLOCK = 8 * DIGEST_CHAINS };

static inline uint64_t mix(uint64_t digest, uint64_t word) {
    return scramble((digest ^ word) + GOLDEN_RATIO);
}

/* Independent chains, so that their multiplications overlap. */
static inline void mix_block(uint64_t *chains, const uint8_t *block) {
    for (size_t i = 0; i < DIGEST_CHAINS; i++) chains[i] = mix(chains[i], load_word(block + 8 * i));
}

static uint64_t digest_bytes(Context *context, uint64_t digest, Span bytes) {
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

uint64_t digest_add(Context *context, uint64_t digest, Value value) {
    digest = mix(digest, (uint64_t)value.type);
    if (value.type == SQLITE_INTEGER || value.type == SQLITE_FLOAT) return mix(digest, value.bits);
    return value.type == SQLITE_NULL ? digest : digest_bytes(context, digest, value.bytes);
}

static void run_digest(sqlite3_context *result, int count, sqlite3_value **values) {
    SqlHost host;
    host_open(&host, sqlite3_context_db_handle(result));
    Context context;
    context_begin(&context, &host.host);
    uint64_t digest = 0;
    for (int i = 0; i < count; i++)
        digest = digest_add(&context, digest, value_of(&context, values[i]));
    sqlite3_result_int64(result, (sqlite3_int64)digest);
    if (!context_ok(&context)) call_report(&context, "wallbreak_digest", false, result);
}

int digest_register(sqlite3 *db) {
    return sqlite3_create_function(db, "wallbreak_digest", -1, SCALAR_FLAGS, NULL, run_digest, NULL,
                                   NULL);
}
