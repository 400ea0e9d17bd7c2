-- Scores each puzzle that has no score, and tries again those with an error. Load the extension first.
-- It solves into a temporary table, so the write lock is held only for the last step.
DROP TABLE IF EXISTS temp.wallbreak_solved;
CREATE TEMP TABLE wallbreak_solved AS
SELECT p.id, s.length, s.breaks, s.min_breaks, s.error,
  wallbreak_digest(p.grid, p.k, p.start_row, p.start_col, p.goal_row, p.goal_col) AS digest
FROM puzzles p LEFT JOIN puzzles_scores old ON old.id = p.id
CROSS JOIN wallbreak_score(p.grid, p.k, p.start_row, p.start_col, p.goal_row, p.goal_col) s
WHERE (old.id IS NULL OR old.error IS NOT NULL)
  -- An error stays if its cause, the part before any semicolon, is the same.
  AND instr(old.error || ';', substr(s.error || ';', 1, instr(s.error || ';', ';'))) IS NOT 1;

BEGIN IMMEDIATE;
DELETE FROM puzzles_scores WHERE id NOT IN (SELECT id FROM puzzles);
-- A puzzle that was edited meanwhile has another digest, and waits for the next run.
INSERT OR REPLACE INTO puzzles_scores(id, length, breaks, min_breaks, error)
SELECT s.id, s.length, s.breaks, s.min_breaks, s.error
FROM wallbreak_solved s CROSS JOIN puzzles p ON p.id = s.id
WHERE s.digest = wallbreak_digest(p.grid, p.k, p.start_row, p.start_col, p.goal_row, p.goal_col);
COMMIT;
DROP TABLE temp.wallbreak_solved;
