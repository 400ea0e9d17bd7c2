#!/bin/sh
# Prints the C source of the arrays in ext/cli/embedded.h. Run from the project's root.
set -eu

# Numbers, since C limits the length of a string.
array() {
    echo "const char $1[] = {"
    od -An -v -td1 | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
}

echo '#include "cli/embedded.h"'
array schema_sql <sql/schema.sql
array import_sql <sql/import.sql
sed -n '/-- BEGIN STORED GRID/,/-- END STORED GRID/p' sql/import-folder.sql | array stored_grid_sql
