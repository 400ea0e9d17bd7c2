-- The scores, for a spreadsheet: run it with -csv -header. Text that could run as a formula gets a
-- leading apostrophe, as it does from `wallbreak export`.
WITH formula(first) AS (VALUES ('='), ('+'), ('-'), ('@'), (char(9)), (char(13)))
SELECT id,
  iif(substr(ltrim(name, ''''), 1, 1) IN formula, '''' || name, name) AS name,
  iif(typeof(k) IN ('text', 'blob') AND substr(ltrim(k, ''''), 1, 1) IN formula, '''' || k, k) AS k,
  length, breaks, min_breaks, error
FROM scored_puzzles WHERE scored ORDER BY id;
