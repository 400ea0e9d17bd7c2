-- The scores, in the shell's present mode: run it with -csv -header, or with -json.
SELECT id, name, k, length, breaks, min_breaks, error FROM scored_puzzles WHERE scored ORDER BY id;
