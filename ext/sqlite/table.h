/* The one driver of the table-valued functions. */
#ifndef WALLBREAK_TABLE_H
#define WALLBREAK_TABLE_H

#include "sqlite/row_source.h"

INTERNAL int table_register(sqlite3 *db, const Table *table);

#endif
