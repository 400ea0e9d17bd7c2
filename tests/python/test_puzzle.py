"""wallbreak.puzzle gives the bytes that SQL gives."""

import itertools
import json
import sqlite3

import numpy
import pytest
import wallbreak

db = sqlite3.connect(":memory:")
wallbreak.load(db)


def ask(sql, *values):
    return db.execute(f"SELECT {sql}", values).fetchone()[0]


def in_sql(kinds, costs, **rules):
    """A kind is a strength, H, S or E."""
    layer = ask(
        "wallbreak_puzzle(?, 'format', 'fields', 'costs', 'values')", json.dumps(costs.tolist())
    )
    options = {"format": "fields", "strengths": "values", "hard": "H", "costs": layer, **rules}
    values = [json.dumps(kinds.tolist()), *itertools.chain(*options.items())]
    return ask(f"wallbreak_puzzle({','.join('?' * len(values))})", *values)


FORMS = [
    lambda layer: layer,
    lambda layer: layer.tolist(),
    lambda layer: numpy.asfortranarray(layer.astype(">u2")),
    lambda layer: layer.astype(">f4")[::-1, ::-1].copy()[::-1, ::-1],
    lambda layer: layer.astype(object),
]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("rules", [{}, {"k": 3, "moves": 8}, {"moves": "octile", "corners": 1}])
def test_it_gives_the_bytes_of_wallbreak_puzzle(form, rules):
    random = numpy.random.default_rng(1)
    for most_cost, strongest, hard_share in itertools.product([1, 255, 65535], [1, 250], [0, 0.2]):
        costs = random.integers(1, most_cost + 1, (5, 7))
        walls = random.random((5, 7)) < 0.4
        strengths = walls * random.choice([0, strongest], (5, 7))
        hard = random.random((5, 7)) < hard_share
        kinds = numpy.where(hard, "H", numpy.maximum(strengths, walls).astype(str))
        for (row, col), letter in {(1, 2): "S", (4, 0): "E", (0, 6): "E"}.items():
            kinds[row, col] = letter
            walls[row, col] = hard[row, col] = strengths[row, col] = 0
        layers = {"walls": walls, "hard": hard, "costs": costs, "strengths": strengths}
        given = {name: form(layer) for name, layer in layers.items()}
        made = wallbreak.puzzle(**given, start=(2, 3), goals=[(5, 1), (1, 7)], **rules)
        assert made == in_sql(kinds, costs, **rules)


def test_any_one_layer_and_either_end_will_do():
    assert wallbreak.puzzle([[0, 1], [0, 0]]) == ask("wallbreak_puzzle('01/00')")
    assert ask("wallbreak(?, 2)", wallbreak.puzzle(strengths=[[0, 2, 0]])) == 3
    assert ask("wallbreak(?, 0)", wallbreak.puzzle(costs=[[1, 5, 2]], goals=(1, 2))) == 6
    assert (
        ask("wallbreak(?, 0)", wallbreak.puzzle(hard=[[1, 0, 0]], start=numpy.array([1, 2]))) == 2
    )
    crowd = wallbreak.puzzle([[1, 0, 0]], goals=[(1, 2), (1, 3)])
    assert ask("max(length) FROM wallbreak_flow(?, 1)", crowd) == 2


@pytest.mark.parametrize("form", [list, numpy.array])
@pytest.mark.parametrize(
    ("layers", "message"),
    [
        ({"walls": [[0, 0]], "costs": [[1], [1]]}, "costs is 2 x 1, but walls is 1 x 2"),
        ({"costs": [[1, 1], [2.5, 1]]}, "costs: row 2, column 1 is 2.5"),
        ({"costs": [[1, numpy.nan]]}, "costs: row 1, column 2 is nan"),
        ({"costs": [[1, numpy.inf]]}, "costs: row 1, column 2 is inf"),
        ({"costs": [[1, 65537]]}, "costs: row 1, column 2 is 65537"),
        ({"costs": [[1, 0]]}, "costs: row 1, column 2 is 0"),
        ({"strengths": [[0, -1]]}, "strengths: row 1, column 2 is -1"),
        ({"hard": [[0, 255]]}, "hard: row 1, column 2 is 255"),
        ({"walls": [["0"]]}, "walls: row 1, column 1 is '0'"),
        ({"walls": [[1, 0]], "strengths": [[2, 2]]}, "strengths: row 1, column 2 has one"),
        ({"walls": [[]]}, "walls is 1 x 0"),
    ],
)
def test_a_bad_cell_is_named_with_its_layer(form, layers, message):
    with pytest.raises(ValueError, match=message):
        wallbreak.puzzle(**{name: form(rows) for name, rows in layers.items()})


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"walls": None}, "at least one"),
        ({"walls": [[0, 0], [0]]}, "walls: row 2 has 1 cells"),
        ({"walls": numpy.ma.array([[0, 1]], mask=[[0, 1]])}, "column 2 is None"),
        ({"start": (0, 1)}, "the row of start is 0"),
        ({"goals": [(1, 2, 3)]}, r"must be \(row, col\)"),
        ({"goals": []}, "goals is empty"),
        ({"goals": [(1, 2), (1, 3)]}, "row 1, column 2 is a wall"),
        ({"goals": [(1, 1), (1, 3)], "start": (1, 1)}, "one of several goals"),
        ({"k": 1.5}, "k is 1.5"),
        ({"moves": 6}, "moves is 6"),
        ({"corners": 1}, "diagonal moves"),
    ],
)
def test_other_bad_arguments_are_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        wallbreak.puzzle(**{"walls": [[0, 1, 0]], **arguments})


def test_numpy_integers_serve_as_rules():
    eight, one = numpy.int64(8), numpy.uint8(1)
    given = wallbreak.puzzle([[0, 1]], moves=eight, corners=one, k=one)
    assert given == wallbreak.puzzle([[0, 1]], moves=8, corners=1, k=1)
