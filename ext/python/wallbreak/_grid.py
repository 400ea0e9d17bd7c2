"""Nested lists and NumPy arrays as grid text."""

import reprlib
import sys
from collections.abc import Iterable, Mapping, Set
from typing import Any

# False, 0.0 and NumPy's zeros all find the key 0.
DIGITS: dict[object, str] = {0: "0", 1: "1"}


def grid(rows: Iterable[Iterable[object]]) -> str:
    """Turns rows of 0 and 1, or of False and True, into a value to bind. 1 is a wall.

    Raises ValueError on any other cell or on uneven rows, and TypeError on what is no list of rows.
    """
    if text := text_of_array(rows):
        return text
    lines = [line_of_row(row, number) for number, row in enumerate(as_list(rows, "the grid"), 1)]
    if not lines or not lines[0]:
        raise ValueError("the grid has no cells")
    for number, line in enumerate(lines, 1):
        if len(line) != len(lines[0]):
            raise ValueError(f"row {number} has {len(line)} cells, but row 1 has {len(lines[0])}")
    return "\n".join(lines) + "\n"


def text_of_array(array: Any) -> str:
    """The fast way for a NumPy array that is a good grid. Anything else gives no text."""
    numpy = sys.modules.get("numpy")
    if not numpy or type(array) is not numpy.ndarray or array.ndim != 2 or not array.size:
        return ""
    kind = array.dtype.kind
    if kind != "b" and (kind not in "iuf" or not ((array == 0) | (array == 1)).all()):
        return ""
    text = numpy.full((len(array), array.shape[1] + 1), ord("\n"), numpy.uint8)
    numpy.add(array != 0, numpy.uint8(ord("0")), out=text[:, :-1])
    return str(text.tobytes(), "ascii")


def as_list(items: Any, name: str) -> list[Any]:
    items = items.tolist() if hasattr(items, "tolist") else items
    if isinstance(items, (str, Mapping, Set)) or not isinstance(items, Iterable):
        raise TypeError(
            f"{name} is {reprlib.repr(items)}; give a list of rows, each a list of cells"
        )
    return list(items)


def line_of_row(row: object, number: int) -> str:
    cells = as_list(row, f"row {number}")
    try:
        return "".join(map(DIGITS.__getitem__, cells))
    except (KeyError, TypeError):
        column, cell = next(pair for pair in enumerate(cells, 1) if not is_cell(pair[1]))
        raise ValueError(
            f"row {number}, column {column} is {reprlib.repr(cell)}, which is neither 0 nor 1; "
            "compare first, as in grid(image < 128)"
        ) from None


def is_cell(value: object) -> bool:
    try:
        return value in DIGITS
    except TypeError:
        return False
