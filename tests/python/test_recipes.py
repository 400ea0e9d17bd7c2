"""The README's examples run, and its recipes read other ordinary files rightly or refuse them."""

import re
import sqlite3
from pathlib import Path

import numpy
import pytest
import wallbreak
from PIL import ExifTags, Image

PAGE = (Path(__file__).parents[2] / "ext/python/README.md").read_text()
BLOCKS = r"```python\n(.*?)```\n(?:```text\n(.*?)```)?"
KINDS = "SELECT group_concat(substr(kind, 1, 1), '') FROM wallbreak_cells(?)"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run_recipe(heading, query=KINDS):
    """Runs the last block under a heading, and asks the query about its level."""
    section = PAGE.split(f"### {heading}\n")[1].split("\n##")[0]
    db = sqlite3.connect(":memory:")
    wallbreak.load(db)
    names = {"db": db, "numpy": numpy, "wallbreak": wallbreak, "Image": Image, "Path": Path}
    for code, _ in re.findall(BLOCKS, PAGE, re.DOTALL):
        if "\ndef " in code:
            exec(code, names)
    exec(re.findall(BLOCKS, section, re.DOTALL)[-1][0], names)
    return db.execute(query, [names["level"]]).fetchone()[0]


def test_the_examples(capsys):
    examples = re.findall(BLOCKS, PAGE, re.DOTALL)
    assert len(examples) == PAGE.count("```python") > 4
    names = {}
    for code, printed in examples:
        exec(code, names)
        assert capsys.readouterr().out == printed


@pytest.mark.parametrize(
    ("pixels", "options", "kinds"),
    [
        (numpy.array([[65535, 5000, 40000]], "uint16"), {}, "owo"),
        (numpy.array([[65535, 0, 300]], "uint16"), {"transparency": 0}, "oow"),
        (numpy.array([[True, False, True]]), {}, "owo"),
        (numpy.array([[[250, 250, 240], [20, 0, 60], [255, 255, 255]]], "uint8"), {}, "owo"),
    ],
)
def test_images(pixels, options, kinds):
    Image.fromarray(pixels).save("maze.png", **options)
    assert run_recipe("A PNG, through Pillow") == kinds


def test_a_red_marker_is_not_made_a_wall():
    Image.fromarray(numpy.array([[[255] * 3, [255] * 3, [255, 0, 0]]], "uint8")).save("maze.png")
    with pytest.raises(ValueError, match="colours"):
        run_recipe("A PNG, through Pillow")


ART = "SELECT replace(wallbreak_grid(?), char(10), '/')"


@pytest.mark.parametrize("kind", ["1", "P", "RGBA", "I;16", "JPEG"])
def test_pictures(kind):
    lines = numpy.ones((90, 90), bool)
    lines[10:72, [10, 11, 70, 71]] = lines[[10, 11, 70, 71], 10:72] = lines[10:42, 40:42] = False
    lines[10:12, 12:40] = lines[70:72, 42:70] = True
    if kind == "RGBA":
        image = Image.new("RGBA", (90, 90))
        image.putalpha(Image.fromarray(~lines))
    elif kind == "I;16":
        image = Image.fromarray(numpy.where(lines, 60000, 3000).astype("uint16"))
    else:
        image = Image.fromarray(lines).convert("RGB" if kind == "JPEG" else kind)
    image.save("maze.png", "JPEG" if kind == "JPEG" else "PNG")
    assert run_recipe("A picture of a maze", ART) == "+-+-+/| | |/+ + +/|   |/+-+-+/"


def test_pyamaze():
    lines = ['"(2, 2)",0,1,1,0', '"(1, 1)",1,0,0,0', '"(2, 1)",1,0,0,0', '"(1, 2)",0,1,0,1']

    def read(lines):
        Path("maze.csv").write_bytes("\r\r\n".join(["\ufeffcell,E,W,N,S", *lines, ""]).encode())
        return run_recipe("A maze of pyamaze", ART)

    assert read(lines) == "+-+-+/|   |/+-+ +/|   |/+-+-+/"
    for damaged in lines[1:], lines[1:3], lines + lines[:1]:
        with pytest.raises(ValueError, match="cut short"):
            read(damaged)
    with pytest.raises(sqlite3.OperationalError, match="row 2, column 2"):
        read(['"(2, 2)",0,0,1,0', *lines[1:]])


def test_costs():
    numpy.save("slope.npy", [[1, -9999, numpy.inf, numpy.nan, 1]])
    assert run_recipe("A `.npy` file of costs") == "ohhho"
    numpy.save("slope.npy", numpy.array([[1, 128]], "uint8"))
    assert run_recipe("A `.npy` file of costs") == "oo"
    numpy.save("slope.npy", [[1, 0.01]])
    with pytest.raises(ValueError, match="row 1, column 2"):
        run_recipe("A `.npy` file of costs")


@pytest.mark.parametrize(
    ("image", "negate", "occupied", "free", "kinds"),
    [
        ("255 254 0 205 100", 0, 0.65, 0.196, "owhh"),
        ("255 254 0 205 100", 0, 0.5, 0.25, "owhw"),
        ("255 254 0 205 200", 0, 0.65, 0.25, "owho"),
        ("255 0 254 50 55", 1, 0.65, 0.25, "owho"),
        ("255 0 254 205 100", 1, 0.65, 0.196, "owwh"),
        ("15 15 0 12 6", 0, 0.65, 0.196, "owhh"),
    ],
)
def test_robots_maps(image, negate, occupied, free, kinds):
    Path("map.pgm").write_text(f"P2 4 1 {image}\n")
    about = f"image: map.pgm\nnegate: {negate}\noccupied_thresh: {occupied}\nfree_thresh: {free}\n"
    Path("floor.yaml").write_text(about)
    assert run_recipe("A robot's map") == kinds
    Path("floor.yaml").write_text(about + "mode: raw\n")
    with pytest.raises(ValueError, match="trinary"):
        run_recipe("A robot's map")


def save_turned(upright, name):
    """Saves a JPEG as a phone does: on its side, with a tag that says how to turn it."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    upright.rotate(90, expand=True).save(name, "JPEG", exif=exif, quality=100)


def test_a_rotation_in_exif_is_followed():
    pixels = numpy.array([[255, 0, 255], [255, 255, 255]], "uint8")
    save_turned(Image.fromarray(pixels), "maze.png")
    assert run_recipe("A PNG, through Pillow") == "owoooo"
    lines = numpy.full((90, 90), 255, "uint8")
    lines[10:72, [10, 11, 70, 71]] = lines[[10, 11, 70, 71], 10:72] = lines[10:42, 40:42] = 0
    save_turned(Image.fromarray(lines), "maze.png")
    assert run_recipe("A picture of a maze", ART) == "+-+-+/| | |/+ + +/|   |/+-+-+/"


def test_a_turned_robots_map_is_refused():
    save_turned(Image.new("L", (3, 2), 254), "map.jpg")
    about = "image: map.jpg\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.25\n"
    Path("floor.yaml").write_text(about)
    with pytest.raises(ValueError, match="EXIF"):
        run_recipe("A robot's map")
