/* The scalar functions that ask no question of the core. */
#ifndef WALLBREAK_PLAIN_H
#define WALLBREAK_PLAIN_H

#include "base/platform.h"
#include "sqlite/api.h"

typedef void PlainFunction(sqlite3_context *result, int count, sqlite3_value **values);

INTERNAL PlainFunction give_digest, give_version, give_debug;

#endif
