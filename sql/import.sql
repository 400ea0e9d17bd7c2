-- Merges temp.wallbreak_incoming(name, grid, k, start_row, start_col, goal_row, goal_col) into the
-- library by name, all or nothing. Run it with -bail, after loading the extension.
--
-- A row's k is its own, else its text's, else :k, else the one that is stored. A row whose four ends
-- are NULL keeps the stored ends, and an end of '' is stored as NULL. Unchanged puzzles keep their
-- scores. :left_out, if it is set, counts further rows that are known to be unchanged.
CREATE TEMP TABLE wallbreak_check(
  found CONSTRAINT "there is no puzzle to import" CHECK (found > 0),
  unnamed CONSTRAINT "a puzzle has no name" CHECK (unnamed = 0),
  repeated CONSTRAINT "two puzzles have the same name" CHECK (repeated = 0),
  unread CONSTRAINT "a file could not be read" CHECK (unread = 0)
);
-- Each count stands alone, so that it can use an index where the table has one.
INSERT INTO wallbreak_check VALUES (
  (SELECT count(*) FROM (SELECT 1 FROM wallbreak_incoming LIMIT 1)) + ifnull(:left_out, 0),
  (SELECT count(*) FROM wallbreak_incoming WHERE name IS NULL OR name = ''),
  (SELECT count(*) FROM (SELECT 1 FROM wallbreak_incoming GROUP BY name HAVING count(name) > 1)),
  (SELECT count(*) FROM wallbreak_incoming WHERE grid IS NULL));

DROP TABLE temp.wallbreak_check;

BEGIN IMMEDIATE;
CREATE TEMP TABLE wallbreak_counts AS SELECT count(*) AS earlier, 0 AS added, 0 AS changed FROM puzzles;

UPDATE wallbreak_incoming AS i
SET (start_row, start_col, goal_row, goal_col) = (p.start_row, p.start_col, p.goal_row, p.goal_col)
FROM puzzles p
WHERE (SELECT earlier FROM wallbreak_counts) > 0 AND p.name = i.name
  AND coalesce(i.start_row, i.start_col, i.goal_row, i.goal_col) IS NULL
  AND coalesce(p.start_row, p.start_col, p.goal_row, p.goal_col) IS NOT NULL;

-- SQLite would first copy all incoming rows if the INSERT fired a trigger or read the puzzles. That
-- doubles its time. So it runs without these two, whose work the DELETE does, and they come back below.
DROP TRIGGER IF EXISTS puzzles_inserted;
DROP TRIGGER IF EXISTS puzzles_name_inserted;
DELETE FROM puzzles_scores WHERE id > coalesce((SELECT max(id) FROM puzzles), 0);

INSERT INTO puzzles(name, grid, k, start_row, start_col, goal_row, goal_col)
SELECT name, grid,
  coalesce(nullif(k, ''),
           CASE WHEN wallbreak_grid_error(grid) IS NULL
                THEN json_extract(wallbreak_info(grid), '$.k') END,
           :k),
  nullif(start_row, ''), nullif(start_col, ''), nullif(goal_row, ''), nullif(goal_col, '')
FROM wallbreak_incoming WHERE true
ON CONFLICT (name) DO UPDATE SET (grid, k, start_row, start_col, goal_row, goal_col) =
  (excluded.grid, coalesce(excluded.k, k), excluded.start_row, excluded.start_col,
   excluded.goal_row, excluded.goal_col)
WHERE (grid, k, start_row, start_col, goal_row, goal_col) IS NOT
  (excluded.grid, coalesce(excluded.k, k), excluded.start_row, excluded.start_col,
   excluded.goal_row, excluded.goal_col);

UPDATE wallbreak_counts SET changed = changes(), added = (SELECT count(*) FROM puzzles) - earlier;

CREATE TRIGGER puzzles_inserted AFTER INSERT ON puzzles BEGIN
  DELETE FROM puzzles_scores WHERE id = new.id;
END;

CREATE TRIGGER puzzles_name_inserted BEFORE INSERT ON puzzles BEGIN
  DELETE FROM puzzles_scores WHERE id = (
    SELECT id FROM puzzles WHERE name = new.name AND
      (grid, k, start_row, start_col, goal_row, goal_col) IS NOT
      (new.grid, new.k, new.start_row, new.start_col, new.goal_row, new.goal_col));
END;
COMMIT;

SELECT printf('%d added, %d updated, %d unchanged', added, changed - added,
              (SELECT count(*) FROM wallbreak_incoming) + ifnull(:left_out, 0) - changed)
FROM wallbreak_counts;
DROP TABLE temp.wallbreak_counts;
