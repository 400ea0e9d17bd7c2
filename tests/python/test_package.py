"""The installed package: load, grid, and the two plugins."""

import asyncio
import base64
import io
import re
import sqlite3
import subprocess
from pathlib import Path

import numpy
import pytest
import wallbreak
from datasette.app import Datasette

ROWS = [[0, 1, 0], [1, 1, 0]]


def test_array_gives_what_numpy_loads():
    db = sqlite3.connect(":memory:")
    wallbreak.load(db)
    query = "SELECT wallbreak_array(?, '011/011', 1, 1, 1)"
    for name, row in [("distances", [1, 2, numpy.inf]), ("moves", [b"", b"L", b"L"])]:
        (blob,) = db.execute(query, [name]).fetchone()
        assert wallbreak.array(blob)[0].tolist() == row
        assert numpy.array_equal(wallbreak.array(blob), numpy.load(io.BytesIO(blob)))
        assert wallbreak.array(blob).flags.writeable
    for bad in None, b"010", blob[:-1]:
        with pytest.raises(ValueError):
            wallbreak.array(bad)


def test_load_leaves_the_loading_of_extensions_off():
    db = sqlite3.connect(":memory:")
    wallbreak.load(db)
    assert db.execute("SELECT wallbreak(?, 1)", [wallbreak.grid(ROWS)]).fetchone() == (4,)
    assert Path(wallbreak.loadable_path()).is_file()
    with pytest.raises(sqlite3.OperationalError, match="not authorized"):
        db.load_extension(wallbreak.loadable_path())


def test_a_python_that_cannot_load_extensions_is_told_what_to_do():
    with pytest.raises(sqlite3.NotSupportedError, match=r"cannot load.*conda"):
        wallbreak.load(object())


@pytest.mark.parametrize(
    "rows",
    [
        ROWS,
        ((False, True, 0.0), (1.0, numpy.int8(1), numpy.False_)),
        [numpy.array(row) for row in ROWS],
        *(numpy.array(ROWS, dtype) for dtype in ["?", "u1", ">i8", "f4", "O"]),
        numpy.array([[0, 1], [1, 1], [0, 0]]).T,
    ],
)
def test_grid_takes_lists_and_arrays(rows):
    assert wallbreak.grid(rows) == "010\n110\n"


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([[0, 1], [0, 2]], "row 2, column 2 is 2"),
        ([[0, "1"]], "column 2 is '1'"),
        ([[[0]]], r"column 1 is \[0\]"),
        (numpy.array([[0, 256]]), "column 2 is 256"),
        (numpy.array([[0, numpy.nan]]), "column 2 is nan"),
        (numpy.ma.array([[0, 1]], mask=[[0, 1]]), "column 2 is None"),
        ([[0, 1], [0]], "row 2 has 1 cells"),
        ([], "no cells"),
        (numpy.zeros((2, 0)), "no cells"),
        (numpy.zeros(3), "row 1 is 0.0"),
        (["010"], "row 1 is '010'"),
        ([{0, 1}], "a list of rows"),
    ],
)
def test_grid_refuses_anything_else(rows, message):
    with pytest.raises((TypeError, ValueError), match=message):
        wallbreak.grid(rows)


def test_sqlite_utils_has_the_functions():
    command = ["sqlite-utils", "memory", "SELECT wallbreak('010/110', 1) AS length"]
    assert subprocess.check_output(command, text=True).strip() == '[{"length": 4}]'


def page_of(sql, **parameters):
    query = {"sql": sql, **parameters}
    request = Datasette(memory=True).client.get("/_memory", params=query, follow_redirects=True)
    return asyncio.run(request).text


def test_datasette_shows_each_picture_as_an_image():
    page = page_of(
        "SELECT wallbreak_svg('010', 1) a, wallbreak_distances_svg('010', 1) b, "
        "wallbreak_route_svg('010', 1, 'R') c, 'plain' d, 7 e"
    )
    images = re.findall(r'<img src="data:image/svg\+xml;base64,([^"]*)"', page)
    assert len(images) == 3
    assert b"<title>Length 3, 1 break</title>" in base64.b64decode(images[0])


def test_the_time_limit_of_datasette_stops_a_search():
    page = page_of("SELECT wallbreak_count(wallbreak_random(2, 400000, 35, 1), 90000)")
    assert "SQL query took too long" in page


def test_a_cell_that_poses_as_a_picture_brings_no_markup():
    posing = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="1" role="img">\n'
        '<title>" onload="run()</title><script>run()</script></svg>'
    )
    page = page_of("SELECT :cell", cell=posing)
    assert 'alt="&#34; onload=&#34;run()"' in page
    assert "<script>run()" not in page
