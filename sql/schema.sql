-- A library of puzzles. Running this again changes nothing. It needs no extension, and neither
-- does the database that it makes.
BEGIN IMMEDIATE;

CREATE TABLE IF NOT EXISTS wallbreak_meta(key TEXT PRIMARY KEY, value) WITHOUT ROWID;
INSERT OR IGNORE INTO wallbreak_meta VALUES ('format', 1);

CREATE TABLE IF NOT EXISTS puzzles(
  id INTEGER PRIMARY KEY,
  name TEXT UNIQUE,
  grid,       -- TEXT or BLOB. With no type, a number stays one and is refused, not misread.
  k INTEGER,  -- NULL: the k in the grid's text
  start_row INTEGER, start_col INTEGER, goal_row INTEGER, goal_col INTEGER  -- all four, or none
);

CREATE TABLE IF NOT EXISTS puzzles_scores(
  id INTEGER PRIMARY KEY,
  length INTEGER,      -- NULL where there is no path
  breaks INTEGER,      -- on the path
  min_breaks INTEGER,  -- the least k that has a path; NULL if hard walls bar every one
  error TEXT           -- why the three above are NULL
);

CREATE VIEW IF NOT EXISTS scored_puzzles AS
SELECT p.id, p.name, p.k, s.length, s.breaks, s.min_breaks, s.error, s.id IS NOT NULL AS scored,
       p.start_row, p.start_col, p.goal_row, p.goal_col, p.grid
FROM puzzles p LEFT JOIN puzzles_scores s ON s.id = p.id;

CREATE TRIGGER IF NOT EXISTS puzzles_deleted AFTER DELETE ON puzzles BEGIN
  DELETE FROM puzzles_scores WHERE id = old.id;
END;

CREATE TRIGGER IF NOT EXISTS puzzles_updated AFTER UPDATE ON puzzles
WHEN (old.id, old.grid, old.k, old.start_row, old.start_col, old.goal_row, old.goal_col) IS NOT
     (new.id, new.grid, new.k, new.start_row, new.start_col, new.goal_row, new.goal_col)
BEGIN
  DELETE FROM puzzles_scores WHERE id IN (old.id, new.id);
END;

-- OR REPLACE deletes a row without firing the delete trigger. The next three stand in for it.
CREATE TRIGGER IF NOT EXISTS puzzles_inserted AFTER INSERT ON puzzles BEGIN
  DELETE FROM puzzles_scores WHERE id = new.id;
END;

CREATE TRIGGER IF NOT EXISTS puzzles_name_inserted BEFORE INSERT ON puzzles BEGIN
  DELETE FROM puzzles_scores WHERE id = (
    SELECT id FROM puzzles WHERE name = new.name AND
      (grid, k, start_row, start_col, goal_row, goal_col) IS NOT
      (new.grid, new.k, new.start_row, new.start_col, new.goal_row, new.goal_col));
END;

CREATE TRIGGER IF NOT EXISTS puzzles_name_updated BEFORE UPDATE OF name ON puzzles BEGIN
  DELETE FROM puzzles_scores
  WHERE id = (SELECT id FROM puzzles WHERE name = new.name AND id <> old.id);
END;

-- The checks come last, so that they undo all of the above even in a shell that goes on after
-- an error.
CREATE TEMP TABLE wallbreak_check(
  format CONSTRAINT "this library has a newer format; upgrade wallbreak" CHECK (format = 1),
  columns CONSTRAINT "puzzles or puzzles_scores is a table of your own; use wallbreak score --table"
    CHECK (columns = 13 AND digests = 0),
  digests
);
INSERT OR ROLLBACK INTO wallbreak_check VALUES (
  (SELECT value FROM wallbreak_meta WHERE key = 'format'),
  (SELECT count(*) FROM pragma_table_info('puzzles')
   WHERE name IN ('name', 'grid', 'k', 'start_row', 'start_col', 'goal_row', 'goal_col')
      OR (name = 'id' AND pk = 1)) +
  (SELECT count(*) FROM pragma_table_info('puzzles_scores')
   WHERE name IN ('id', 'length', 'breaks', 'min_breaks', 'error')),
  (SELECT count(*) FROM pragma_table_info('puzzles_scores') WHERE name = 'digest'));
DROP TABLE IF EXISTS temp.wallbreak_check;

COMMIT;
