-- Gathers the files of the folder :folder, within the folder :parent, for import.sql.
-- Each is named by its path from :parent. Links, names that start with a dot, and the database
-- itself are left out.
DROP TABLE IF EXISTS temp.wallbreak_incoming;
CREATE TEMP TABLE wallbreak_incoming AS
SELECT name,
  -- BEGIN STORED GRID: the wallbreak command uses this part too.
  -- BLOBs never equal TEXT, but UTF-16, packed puzzles and raw images must stay BLOBs.
  CASE WHEN hex(substr(data, 1, 2)) NOT IN ('FFFE', 'FEFF', '8957')
            AND NOT (hex(substr(data, 1, 2)) IN ('5034', '5035', '5036')
                     AND wallbreak_puzzle_error(data, 'open', 0) IS NULL)
            AND wallbreak_grid_error(data) IS NULL
            AND (SELECT encoding FROM pragma_encoding) = 'UTF-8'
       THEN CAST(data AS TEXT) ELSE data END
  -- END STORED GRID
  AS grid, NULL AS k, NULL AS start_row, NULL AS start_col, NULL AS goal_row, NULL AS goal_col
FROM fsdir(:folder, :parent) f
WHERE mode & 0xF000 = 0x8000 AND instr(substr(name, length(:folder) + 1), '/.') = 0
  AND NOT EXISTS (
    SELECT 1 FROM pragma_database_list d, (VALUES (''), ('-journal'), ('-wal'), ('-shm'))
    WHERE d.name = 'main' AND substr(d.file || column1, -1 - length(f.name)) = '/' || f.name)
ORDER BY name;
