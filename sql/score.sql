-- Scores each puzzle that has no score. Load the extension first.
-- It solves into a temporary table, so the write lock is held only for the last step.
DROP TABLE IF EXISTS temp.wallbreak_solved;
CREATE TEMP VIEW IF NOT EXISTS wallbreak_todo AS
SELECT * FROM puzzles p WHERE NOT EXISTS (SELECT 1 FROM puzzles_scores s WHERE s.id = p.id);

-- BEGIN SOLVE: wallbreak-score uses this part too.
-- wallbreak_path itself belongs to the main schema, so a query on it would lock the database.
CREATE VIRTUAL TABLE IF NOT EXISTS temp.wallbreak_steps USING wallbreak_path;

-- `way` is the length and the breaks in one number, from one search. The OFFSETs keep SQLite from
-- merging the subqueries, which would compute a column again at each use.
CREATE TEMP VIEW IF NOT EXISTS wallbreak_solving AS
SELECT id, digest, error,
  CASE WHEN error IS NOT NULL THEN NULL
       WHEN no_ends THEN (SELECT max(c.step << 32 | c.breaks) FROM wallbreak_steps(p.grid, p.k) c)
       ELSE (SELECT max(c.step << 32 | c.breaks)
             FROM wallbreak_steps(p.grid, p.k, p.start_row, p.start_col, p.goal_row, p.goal_col) c)
  END AS way,
  CASE WHEN error IS NOT NULL THEN NULL
       WHEN no_ends THEN wallbreak_min_breaks(grid)
       ELSE wallbreak_min_breaks(grid, start_row, start_col, goal_row, goal_col)
  END AS min_breaks
FROM (
  SELECT *,
    CASE WHEN k IS NULL THEN wallbreak_error(grid)
         WHEN no_ends THEN wallbreak_error(grid, k)
         ELSE wallbreak_error(grid, k, start_row, start_col, goal_row, goal_col)
    END AS error
  FROM (
    SELECT id, grid, start_row, start_col, goal_row, goal_col,
      wallbreak_digest(grid, k, start_row, start_col, goal_row, goal_col) AS digest,
      coalesce(start_row, start_col, goal_row, goal_col) IS NULL AS no_ends,
      CASE WHEN k IS NOT NULL THEN k
           WHEN wallbreak_grid_error(grid) IS NULL THEN json_extract(wallbreak_info(grid), '$.k')
      END AS k
    FROM wallbreak_todo LIMIT -1 OFFSET 0)
  LIMIT -1 OFFSET 0) p;
-- END SOLVE
CREATE TEMP TABLE wallbreak_solved AS SELECT * FROM wallbreak_solving;

BEGIN IMMEDIATE;
DELETE FROM puzzles_scores WHERE id NOT IN (SELECT id FROM puzzles);
-- A puzzle that was edited meanwhile has another digest, and waits for the next run.
INSERT OR REPLACE INTO puzzles_scores(id, length, breaks, min_breaks, error)
SELECT s.id, s.way >> 32, s.way & 0xFFFFFFFF, s.min_breaks, s.error
FROM wallbreak_solved s CROSS JOIN puzzles p ON p.id = s.id
WHERE s.digest = wallbreak_digest(p.grid, p.k, p.start_row, p.start_col, p.goal_row, p.goal_col);
COMMIT;

DROP TABLE temp.wallbreak_solved;
DROP VIEW temp.wallbreak_solving;
DROP TABLE temp.wallbreak_steps;
DROP VIEW temp.wallbreak_todo;
