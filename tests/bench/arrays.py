"""The time from a NumPy grid to a NumPy distance map, beside scikit-image and SciPy."""

import os
import sqlite3
import sys
import time

import numpy
import wallbreak
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra
from skimage.graph import MCP

db = sqlite3.connect(":memory:")
db.enable_load_extension(True)
db.load_extension(sys.argv[1])


def by_wallbreak(walls):
    query = "SELECT wallbreak_array('distances', ?, 0)"
    return wallbreak.array(db.execute(query, [wallbreak.grid(walls)]).fetchone()[0])


def by_mcp(walls):
    return MCP(numpy.where(walls, -1.0, 1.0), fully_connected=False).find_costs([(0, 0)])[0]


def by_dijkstra(walls):
    cells = numpy.arange(walls.size).reshape(walls.shape)
    across, down = ~(walls[:, :-1] | walls[:, 1:]), ~(walls[:-1] | walls[1:])
    tails = numpy.concatenate([cells[:, :-1][across], cells[:-1][down]])
    heads = numpy.concatenate([cells[:, 1:][across], cells[1:][down]])
    graph = csr_matrix((numpy.ones(len(tails)), (tails, heads)), shape=(walls.size,) * 2)
    return dijkstra(graph, directed=False, indices=0).reshape(walls.shape) + 1


def seconds(solve, grids):
    began = time.process_time()
    for walls in grids:
        solve(walls)
    return time.process_time() - began


print("| Grids | ms for one | scikit-image | SciPy |\n|---|--:|--:|--:|")
dice = numpy.random.default_rng(int(os.environ.get("SEED", "1")))
for side, count in (16, 2000), (1000, 2):
    grids = dice.random((count, side, side)) < 0.25
    grids[:, :2, :2] = False
    solvers = by_wallbreak, by_mcp, by_dijkstra
    for walls in grids[:50]:
        assert all(numpy.array_equal(solve(walls), by_wallbreak(walls)) for solve in solvers)
    own, mcp, scipy = numpy.min([[seconds(each, grids) for each in solvers] for _ in range(3)], 0)
    row = f"{count:,} of {side}x{side}", f"{1000 * own / count:.3g}", f"{mcp / own:.1f}"
    print("|", " | ".join(row), f"| {scipy / own:.1f} |")
