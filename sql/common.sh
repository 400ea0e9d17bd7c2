# shellcheck shell=bash
# What wallbreak-score and wallbreak-import share. The caller sets `home` to this file's folder.

die() {
    echo "${0##*/}: $2" >&2
    exit "$1"
}

# Text from outside enters SQL through these two alone.
sql_text() {
    local quote="'"
    printf "'%s'" "${1//$quote/$quote$quote}"
}

sql_name() {
    local quote='"'
    printf '"%s"' "${1//$quote/$quote$quote}"
}

# A path that the sqlite3 shell cannot take for an option or a URI.
absolute() {
    case $1 in
    /*) printf '%s' "$1" ;;
    *) printf '%s/%s' "$PWD" "$1" ;;
    esac
}

# Sets `load`, the SQL that loads the extension: the one named, or built here, or installed.
find_extension() {
    local path paths=("${home:?}"/../build/wallbreak.{so,dylib} "$home"/../../lib/wallbreak.{so,dylib})
    [[ -z ${WALLBREAK_EXTENSION-} ]] || paths=("$WALLBREAK_EXTENSION")
    command -v sqlite3 >/dev/null || die 1 'the sqlite3 shell is not on the PATH'
    for path in "${paths[@]}"; do
        [[ -f $path ]] || continue
        load="SELECT 1 WHERE load_extension($(sql_text "$(absolute "$path")"));"
        return
    done
    die 1 'cannot find the extension; run make, or set WALLBREAK_EXTENSION to its path'
}

# SQL runs on the database `db`, with the extension, and waits as long as another writer needs.
preamble() { printf '.timeout 2000000000\n%s\n' "$load"; }
sqlite_shell() { sqlite3 -batch -bail -init /dev/null "${db:?}"; }
run_sql() { printf '%s\n' "$(preamble)" "$1" | sqlite_shell; }

# The select list for k and the ends of table $1 under the alias t, with NULL for those it lacks.
# $2, if not empty, names the column of k. Columns are always qualified, because SQLite reads an
# unknown "name" as a string.
optional_columns() {
    local k='NULL'
    [[ -z $2 ]] || k=$(sql_text "t.$(sql_name "$2")")
    run_sql "WITH wanted(name, given) AS (VALUES ('k', $k), ('start_row', NULL),
                 ('start_col', NULL), ('goal_row', NULL), ('goal_col', NULL))
             SELECT group_concat(coalesce(given, (
                 SELECT 't.' || w.name FROM pragma_table_xinfo($(sql_text "$1")) c
                 WHERE c.name = w.name COLLATE NOCASE), 'NULL') || ' AS ' || name, ', ')
             FROM wanted w;"
}
