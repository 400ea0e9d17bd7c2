/* wallbreak: shortest grid paths that break at most k walls, as SQLite functions.
 *
 * A program that links the extension statically compiles it with -DSQLITE_CORE and calls
 * sqlite3_wallbreak_init(db, &error, NULL) on each connection. */
#ifndef WALLBREAK_H
#define WALLBREAK_H

#include <sqlite3.h>

#define WALLBREAK_VERSION "0.5.0"

#if defined(_WIN32) && !defined(SQLITE_CORE)
#define WALLBREAK_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define WALLBREAK_API __attribute__((visibility("default")))
#else
#define WALLBREAK_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

WALLBREAK_API int sqlite3_wallbreak_init(sqlite3 *db, char **error,
                                         const sqlite3_api_routines *api);

#ifdef __cplusplus
}
#endif

#endif
