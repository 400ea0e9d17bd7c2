-- Merges temp.wallbreak_incoming(name, grid, k, start_row, start_col, goal_row, goal_col) into the
-- library by name, all or nothing. A row's k is its own, else its text's, else :k. Unchanged
-- puzzles keep their scores. Run it with -bail, after loading the extension.
CREATE TEMP TABLE wallbreak_check(
  found CONSTRAINT "there is no puzzle to import" CHECK (found > 0),
  unnamed CONSTRAINT "a puzzle has no name" CHECK (unnamed = 0),
  repeated CONSTRAINT "two puzzles have the same name" CHECK (repeated = 0),
  unread CONSTRAINT "a file could not be read" CHECK (unread = 0)
);
INSERT INTO wallbreak_check
SELECT count(*), count(*) - count(nullif(name, '')), count(name) - count(DISTINCT name),
       total(typeof(grid) = 'null')
FROM wallbreak_incoming;
DROP TABLE temp.wallbreak_check;

BEGIN IMMEDIATE;
CREATE TEMP TABLE wallbreak_before AS SELECT count(*) AS puzzles FROM puzzles;

INSERT INTO puzzles(name, grid, k, start_row, start_col, goal_row, goal_col)
SELECT name, grid,
  coalesce(nullif(k, ''),
           CASE WHEN wallbreak_grid_error(grid) IS NULL
                THEN json_extract(wallbreak_info(grid), '$.k') END,
           :k),
  nullif(start_row, ''), nullif(start_col, ''), nullif(goal_row, ''), nullif(goal_col, '')
FROM wallbreak_incoming WHERE true
ON CONFLICT (name) DO UPDATE SET (grid, k, start_row, start_col, goal_row, goal_col) =
  (excluded.grid, excluded.k, excluded.start_row, excluded.start_col, excluded.goal_row,
   excluded.goal_col)
WHERE (grid, k, start_row, start_col, goal_row, goal_col) IS NOT
  (excluded.grid, excluded.k, excluded.start_row, excluded.start_col, excluded.goal_row,
   excluded.goal_col);

SELECT printf('%d added, %d updated, %d unchanged', added, changes() - added,
              (SELECT count(*) FROM wallbreak_incoming) - changes())
FROM (SELECT (SELECT count(*) FROM puzzles) - b.puzzles AS added FROM wallbreak_before b);
DROP TABLE temp.wallbreak_before;
COMMIT;
