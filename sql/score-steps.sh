# shellcheck shell=bash disable=SC2154
# The SQL of each step of wallbreak-score, which sets its options, `home` and the folder `work`.

# Work is cut by weight: a row's bytes, plus a share for the row itself. A chunk is read in slices,
# which keeps memory flat and the read locks too short to hold up another worker's commit.
readonly row_weight=200 slice=$((2 << 20))
readonly digest='wallbreak_digest(p.grid, p.k, p.start_row, p.start_col, p.goal_row, p.goal_col)'
scores=main.$(sql_name "${table:-puzzles}_scores")

attach_plan() { echo "ATTACH $(sql_text "$work/plan.db") AS wallbreak_plan;"; }

# Sets `source`, the SQL for a view of the puzzles, and `own`, unless they are a library's. Rows are
# fetched by their `place`: the rowid if there is one, since the id may lack an index.
inspect() {
    local name facts found library rowid ours columns format place
    name=$(sql_text "${table:-puzzles}")
    facts=$(run_sql "SELECT EXISTS (SELECT 1 FROM pragma_table_info($name)),
        EXISTS (SELECT 1 FROM sqlite_master WHERE name = 'puzzles_updated' AND lower($name) = 'puzzles'),
        EXISTS (SELECT 1 FROM pragma_table_list($name) WHERE type = 'table' AND NOT wr) AND
        NOT EXISTS (SELECT 1 FROM pragma_table_xinfo($name) WHERE lower(name) = '_rowid_'),
        (SELECT hex(group_concat(name)) = hex('id,length,breaks,min_breaks,error,digest') OR count(*) = 0
         FROM pragma_table_info($name || '_scores'));")
    IFS='|' read -r found library rowid ours <<<"$facts"
    if ((library)); then
        [[ ${id:-id} == id && ${grid:-grid} == grid && ${k:-k} == k ]] ||
            die 1 "a library's scores come from its own columns; score a view to use others"
        format=$(run_sql "SELECT value FROM wallbreak_meta WHERE key = 'format';")
        [[ $format == 1 ]] || die 1 'this library has a newer format; upgrade wallbreak'
    else
        [[ -n $table ]] || die 1 "${paths[0]} is no library; use wallbreak-import, or --table"
        ((found)) || die 1 "there is no table or view $table"
        ((ours)) || die 1 "${table}_scores exists and was not made by wallbreak-score; rename it"
    fi
    own=$((!library))
    columns=$(optional_columns "${table:-puzzles}" "$k")
    place=$(sql_name "${id:-id}")
    ((!rowid)) || place=_rowid_
    source="CREATE TEMP VIEW wallbreak_source AS
        SELECT t.$place AS place, t.$(sql_name "${id:-id}") AS id,
            t.$(sql_name "${grid:-grid}") AS grid, $columns
        FROM main.$(sql_name "${table:-puzzles}") t;"
}

# Gives the score table an id of the same affinity as the user's, so that joins use its index.
create_scores() {
    local facts type unique
    facts=$(run_sql "$source
        CREATE TEMP TABLE wallbreak_ids AS SELECT id FROM wallbreak_source LIMIT 0;
        SELECT type, (SELECT count(*) = count(DISTINCT id) FROM wallbreak_source)
        FROM pragma_table_info('wallbreak_ids');")
    IFS='|' read -r type unique <<<"$facts"
    ((unique)) || die 1 "the ids in ${id:-id} must be unique and not NULL"
    run_sql "BEGIN IMMEDIATE;
        CREATE TABLE IF NOT EXISTS $scores(id $type PRIMARY KEY, length INTEGER, breaks INTEGER,
            min_breaks INTEGER, error TEXT, digest INTEGER) WITHOUT ROWID;
        COMMIT;"
}

# Drops the scores of rows that are gone or changed, lists the rows without one by their running
# weight, and prints their number and whole weight. The + lets a lookup use the scores' index.
plan() {
    local fresh=true
    ((!own)) || fresh="s.digest = $digest"
    run_sql "$source
        CREATE TEMP TABLE wallbreak_stale AS SELECT id FROM $scores EXCEPT
        SELECT s.id FROM wallbreak_source p CROSS JOIN $scores s ON s.id = +p.id WHERE $fresh;
        BEGIN IMMEDIATE;
        DELETE FROM $scores WHERE id IN (SELECT id FROM wallbreak_stale);
        COMMIT;
        $(attach_plan)
        PRAGMA wallbreak_plan.journal_mode = OFF;
        PRAGMA wallbreak_plan.synchronous = OFF;
        CREATE TABLE wallbreak_plan.todo(position INTEGER PRIMARY KEY, place);
        INSERT INTO wallbreak_plan.todo
        SELECT sum(weight) OVER (ROWS UNBOUNDED PRECEDING), place FROM (
            SELECT place, $row_weight + ifnull(length(CAST(grid AS BLOB)), 0) AS weight
            FROM wallbreak_source p WHERE NOT EXISTS (SELECT 1 FROM $scores s WHERE s.id = +p.id)
            LIMIT -1 OFFSET 0);
        SELECT count(*) || ' ' || ifnull(max(position), 0) FROM wallbreak_plan.todo;" | tail -n 1
}

# What a worker runs before its first chunk.
worker_sql() {
    preamble
    echo "PRAGMA temp_store = MEMORY;
        $source
        CREATE TEMP TABLE wallbreak_chunk(position INTEGER PRIMARY KEY, place);
        CREATE TEMP TABLE wallbreak_todo(id, grid, k, start_row, start_col, goal_row, goal_col);
        CREATE TEMP TABLE wallbreak_solved(id PRIMARY KEY ON CONFLICT REPLACE, digest, error, way,
            min_breaks) WITHOUT ROWID;"
    sed -n '/^-- BEGIN SOLVE/,/^-- END SOLVE/p' "$home/score.sql"
}

# Solves copies of the rows after weight $1 up to $2, so as to hold no lock meanwhile. Then stores
# the scores of those that are still the same, and reports in one line.
chunk_sql() {
    local from with_digest=''
    ((!own)) || with_digest=', digest'
    echo "$(attach_plan)
        INSERT INTO wallbreak_chunk
        SELECT * FROM wallbreak_plan.todo WHERE position > $1 AND position <= $2;
        DETACH wallbreak_plan;"
    for ((from = $1; from < $2; from += slice)); do
        echo "INSERT INTO wallbreak_todo
            SELECT id, grid, k, start_row, start_col, goal_row, goal_col FROM wallbreak_source
            WHERE place IN (SELECT place FROM wallbreak_chunk
                            WHERE position > $from AND position <= $from + $slice);
            INSERT INTO wallbreak_solved SELECT * FROM wallbreak_solving;
            DELETE FROM wallbreak_todo;"
    done
    echo "BEGIN IMMEDIATE;
        INSERT OR REPLACE INTO $scores(id, length, breaks, min_breaks, error$with_digest)
        SELECT s.id, s.way >> 32, s.way & 0xFFFFFFFF, s.min_breaks, s.error$with_digest
        FROM wallbreak_source p CROSS JOIN wallbreak_solved s ON s.id = +p.id
        WHERE p.place IN (SELECT place FROM wallbreak_chunk) AND s.digest = $digest;
        COMMIT;
        SELECT 'scored ' || changes() || ' $(($2 - $1))';
        DELETE FROM wallbreak_chunk;
        DELETE FROM wallbreak_solved;"
}
