"""Layers, ends and rules as a packed puzzle. sql/packed.md has the format."""

from __future__ import annotations

import struct
from collections.abc import Iterable
from typing import Any

from wallbreak._layer import Kind, Layer, read_layer, whole_number

WALLS = Kind("walls", 0, 1, "compare first, as in image < 128")
HARD = WALLS._replace(name="hard")
COSTS = Kind("costs", 1, 65535, "round or scale the values, and mark what has none in hard")
STRENGTHS = Kind("strengths", 0, 250, "round the values, and mark what never breaks in hard")

NONE = -1
AS_DIGIT = b"0" + b"1" * 255
AT_LEAST_ONE = b"\1" + bytes(range(1, 256))
ALL_ONES_IF_SET = b"\0" + b"\xff" * 255

Rows = Iterable[Iterable[object]]


def puzzle(
    walls: Rows | None = None,
    *,
    hard: Rows | None = None,
    costs: Rows | None = None,
    strengths: Rows | None = None,
    start: Iterable[object] | None = None,
    goals: Iterable[object] | None = None,
    k: int | None = None,
    moves: int | str = 4,
    corners: int | None = None,
) -> bytes:
    """Makes a packed puzzle, which every SQL function takes as its grid.

    Each layer is nested lists or a NumPy array. `start` is (row, col), counted from 1, and `goals`
    is a list of those. Raises ValueError with the layer and the cell that is at fault.
    """
    first: Layer | None = None
    layers: dict[Kind, Layer] = {}
    for kind, given in [(HARD, hard), (WALLS, walls), (COSTS, costs), (STRENGTHS, strengths)]:
        if given is not None:
            unused = layers.get(HARD) if kind in (COSTS, STRENGTHS) else None
            layers[kind] = read_layer(kind, given, first, unused)
            first = first or layers[kind]
    if not first:
        raise ValueError("give at least one of walls, hard, costs and strengths")

    hard_bits, all_bits, strength_bytes = merge_walls(layers, first)
    start_index, goal_indexes = read_ends(first, all_bits, start, goals)
    move_count, octile, corners = read_moves(moves, corners)
    budget = NONE if k is None else in_range("k", k, 0, 2**63 - 1)
    cost_bytes = pack_costs(layers[COSTS]) if COSTS in layers else b""

    cells = first.rows * first.cols
    planes = [all_bits, hard_bits] if hard_bits else [all_bits]
    terrain = bytes([octile, corners, len(cost_bytes) // cells, len(strength_bytes) // cells])
    version = 1 if terrain == bytes([0, 2, 0, 0]) else 2
    header = (version, move_count, len(planes), first.rows, first.cols, budget, start_index)
    return b"".join(
        [
            struct.pack("<4sHBBIIqiI", b"\x89WBP", *header, len(goal_indexes)),
            terrain if version == 2 else b"",
            struct.pack(f"<{len(goal_indexes)}I", *goal_indexes),
            *(plane.to_bytes((cells + 7) // 8, "little") for plane in planes),
            cost_bytes,
            strength_bytes,
            bytes(8),
        ]
    )


def bits_of(layer: Layer | None) -> int:
    """A number whose bit i is set if cell i is not 0."""
    return int(layer.low.translate(AS_DIGIT)[::-1], 2) if layer else 0


def merge_walls(layers: dict[Kind, Layer], first: Layer) -> tuple[int, int, bytes]:
    """The hard walls, all walls, and the strengths if any is over 1."""
    hard, walls, strong = (bits_of(layers.get(kind)) for kind in (HARD, WALLS, STRENGTHS))
    stray = strong & ~walls if WALLS in layers else 0
    if stray:
        raise ValueError(
            f"strengths: {first.place((stray & -stray).bit_length() - 1)} has one, but is open in "
            "walls; give strengths * walls, or leave walls out"
        )
    strengths = layers[STRENGTHS].low if STRENGTHS in layers else b""
    if not strengths.translate(None, b"\0\1"):
        strengths = b""
    elif walls & ~strong & ~hard:
        # Such a wall gets the strength 1. Big numbers serve as vectors of bytes.
        def mask(kind: Kind) -> int:
            low = layers[kind].low if kind in layers else b""
            return int.from_bytes(low.translate(ALL_ONES_IF_SET), "little")

        ones = int.from_bytes(strengths.translate(AT_LEAST_ONE), "little")
        strengths = (ones & mask(WALLS) & ~mask(HARD)).to_bytes(len(strengths), "little")
    return hard, hard | walls | strong, strengths


def pack_costs(costs: Layer) -> bytes:
    cells = len(costs.low)
    if costs.high.count(0) == cells:
        return b"" if costs.low.count(1) == cells else costs.low
    pairs = bytearray(2 * cells)
    pairs[::2], pairs[1::2] = costs.low, costs.high
    return bytes(pairs)


def in_range(name: str, value: object, least: int, most: int) -> int:
    number = whole_number(value)
    if number is None or not least <= number <= most:
        raise ValueError(f"{name} is {value!r}, but must be a whole number from {least} to {most}")
    return number


def read_moves(moves: int | str, corners: int | None) -> tuple[int, bool, int]:
    octile = isinstance(moves, str) and moves == "octile"
    count = 8 if octile else whole_number(moves)
    if count != 4 and count != 8:
        raise ValueError(f"moves is {moves!r}, but must be 4, 8 or 'octile'")
    if count == 4 and corners is not None:
        raise ValueError("corners is a rule for diagonal moves; set moves to 8 or 'octile'")
    usual = 0 if octile else 2
    return count, bool(octile), usual if corners is None else in_range("corners", corners, 0, 2)


def index_of(name: str, end: Any, grid: Layer) -> int:
    pair = list(end) if isinstance(end, Iterable) else []
    if len(pair) != 2:
        raise ValueError(f"{name} is {end!r}, but must be (row, col), counted from 1")
    row = in_range(f"the row of {name}", pair[0], 1, grid.rows)
    return (row - 1) * grid.cols + in_range(f"the column of {name}", pair[1], 1, grid.cols) - 1


def read_ends(grid: Layer, walls: int, start: Any, goals: Any) -> tuple[int, list[int]]:
    """With several goals, each end must be an open cell of its own."""
    given = [(grid.rows, grid.cols)] if goals is None else list(goals)
    if not given:
        raise ValueError("goals is empty; give at least one, or leave it out for the bottom right")
    pairs = given if isinstance(given[0], Iterable) else [given]
    indexes = sorted({index_of("a goal", goal, grid) for goal in pairs})
    start_index = 0 if start is None else index_of("start", start, grid)
    if len(indexes) == 1:
        return start_index, indexes

    plane = walls.to_bytes(grid.rows * grid.cols // 8 + 1, "little")
    for goal in indexes:
        if plane[goal // 8] >> goal % 8 & 1:
            raise ValueError(f"goals: {grid.place(goal)} is a wall, but several goals must be open")
    if start_index not in indexes and not walls >> start_index & 1:
        return start_index, indexes
    if start is None:
        return NONE, indexes
    raise ValueError(f"start: {grid.place(start_index)} is a wall, or one of several goals")
