/* SQLite's interface, as an extension sees it. */
#ifndef WALLBREAK_SQLITE_API_H
#define WALLBREAK_SQLITE_API_H

#include <sqlite3ext.h>

/* The host's functions. SQLite's own macros would export this pointer from the amalgamation. */
#if defined(SQLITE_CORE)
#elif defined(WALLBREAK_AMALGAMATION)
static const sqlite3_api_routines *sqlite3_api;
#else
extern const sqlite3_api_routines *sqlite3_api;
#endif

#endif
