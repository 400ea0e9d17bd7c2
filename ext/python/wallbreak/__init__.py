"""Shortest grid paths that break at most k walls, as a SQLite extension."""

from wallbreak._grid import grid
from wallbreak._load import load, loadable_path

__all__ = ["grid", "load", "loadable_path"]
