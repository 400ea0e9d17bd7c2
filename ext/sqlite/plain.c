#include "sqlite/plain.h"

#include "sqlite/call.h"
#include "sqlite/host.h"
#include "text/short_text.h"
#include "wallbreak.h"

#ifdef __clang__
#define COMPILER "clang " __clang_version__
#elif defined(__GNUC__)
#define COMPILER "gcc " __VERSION__
#else
#define COMPILER "unknown"
#endif

void give_digest(sqlite3_context *result, int count, sqlite3_value **values) {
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

void give_version(sqlite3_context *result, int count, sqlite3_value **values) {
    (void)count, (void)values;
    value_give(result, text_value(WALLBREAK_VERSION));
}

void give_debug(sqlite3_context *result, int count, sqlite3_value **values) {
    (void)count, (void)values;
    ShortText lines = {""};
    short_text_add(&lines, "version: %s\ncompiler: %s\nkernel: %s", WALLBREAK_VERSION, COMPILER,
                   isa_name(isa_detect()));
    value_give(result, text_value(lines.text));
}
