"""One layer of a puzzle, from nested lists or a NumPy array, as checked whole numbers."""

from __future__ import annotations

import reprlib
import struct
import sys
from typing import Any, NamedTuple

from wallbreak._grid import as_list

MOST_CELLS = 100_000_000


class Kind(NamedTuple):
    name: str
    least: int
    most: int
    advice: str


class Layer(NamedTuple):
    name: str
    rows: int
    cols: int
    # The low and the high byte of each cell, in row order.
    low: bytes
    high: bytes

    def place(self, index: int) -> str:
        return f"row {index // self.cols + 1}, column {index % self.cols + 1}"


def read_layer(kind: Kind, given: Any, first: Layer | None, unused: Layer | None) -> Layer:
    """It must have the shape of `first`. Where `unused` is 1, any value counts as the least."""
    numpy = sys.modules.get("numpy")
    if numpy and hasattr(given, "__array__") and not hasattr(given, "recordmask"):
        given = numpy.asarray(given)
        if given.ndim == 2 and given.dtype.kind in "biuf":
            check_shape(kind, given.shape, first)
            return layer_of_array(kind, given, unused)
    rows = [
        as_list(row, f"{kind.name}: row {number}")
        for number, row in enumerate(as_list(given, kind.name), 1)
    ]
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise ValueError(
                f"{kind.name}: row {number} has {len(row)} cells, but row 1 has {len(rows[0])}"
            )
    check_shape(kind, (len(rows), len(rows[0]) if rows else 0), first)
    return layer_of_lists(kind, rows, unused)


def check_shape(kind: Kind, shape: tuple[int, int], first: Layer | None) -> None:
    rows, cols = shape
    if first and shape != (first.rows, first.cols):
        raise ValueError(
            f"{kind.name} is {rows} x {cols}, but {first.name} is {first.rows} x {first.cols}; "
            "give all layers the same shape"
        )
    if not 0 < rows * cols <= MOST_CELLS:
        raise ValueError(f"{kind.name} is {rows} x {cols}; a grid has 1 to {MOST_CELLS:,} cells")


def refusal(kind: Kind, index: int, cols: int, value: object) -> ValueError:
    return ValueError(
        f"{kind.name}: row {index // cols + 1}, column {index % cols + 1} "
        f"is {reprlib.repr(value)}, which is no whole number from {kind.least} to {kind.most}; "
        f"{kind.advice}"
    )


def layer_of_array(kind: Kind, array: Any, unused: Layer | None) -> Layer:
    numpy = sys.modules["numpy"]
    rows, cols = array.shape
    if unused:
        skipped = numpy.frombuffer(unused.low, bool).reshape(array.shape)
        array = numpy.where(skipped, array.dtype.type(kind.least), array)
    # A value that the cast changes is no whole number of 16 bits.
    with numpy.errstate(invalid="ignore"):
        whole = array.astype(numpy.uint16, order="C")
    bad = (whole != array) | (whole < kind.least) | (whole > kind.most)
    if bad.any():
        index = int(bad.argmax())
        raise refusal(kind, index, cols, array[divmod(index, cols)].item())
    low, high = (part.astype(numpy.uint8).tobytes() for part in (whole, whole >> 8))
    return Layer(kind.name, rows, cols, low, high)


def whole_number(value: Any) -> int | None:
    """True is 1 and 2.0 is 2, but neither 2.5 nor "2" is a whole number."""
    try:
        return int(value) if int(value) == value else None
    except (TypeError, ValueError, OverflowError):
        return None


def layer_of_lists(kind: Kind, rows: list[list[Any]], unused: Layer | None) -> Layer:
    cols = len(rows[0])
    numbers = []
    for index, value in enumerate(value for row in rows for value in row):
        number = kind.least if unused and unused.low[index] else whole_number(value)
        if number is None or not kind.least <= number <= kind.most:
            raise refusal(kind, index, cols, value)
        numbers.append(number)
    pairs = struct.pack(f"<{len(numbers)}H", *numbers)
    return Layer(kind.name, len(rows), cols, pairs[::2], pairs[1::2])
