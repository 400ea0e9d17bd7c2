"""Shortest grid paths that break at most k walls, as a SQLite extension."""

from wallbreak._array import array
from wallbreak._grid import grid
from wallbreak._load import load, loadable_path
from wallbreak._puzzle import puzzle

__version__ = "0.5.0"
__all__ = ["__version__", "array", "grid", "load", "loadable_path", "puzzle"]
