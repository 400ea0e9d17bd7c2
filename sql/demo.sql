-- What `make demo` shows of the sample puzzles, once they are imported and scored.
.mode box
SELECT name, k, length, breaks, min_breaks FROM scored_puzzles ORDER BY name;

.mode list
.headers off
SELECT char(10) || p.name || char(10) || rtrim(wallbreak_draw(p.grid, p.k), char(10))
FROM scored_puzzles p WHERE p.length IS NOT NULL ORDER BY p.name;

.print
.print The path through samples/judge.txt:
.mode box
.headers on
SELECT c.* FROM puzzles p, wallbreak_path(p.grid, p.k) c WHERE p.name = 'samples/judge.txt';
