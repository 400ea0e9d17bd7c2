"""Finds the extension in the package, and loads it."""

import sqlite3
from pathlib import Path


def loadable_path() -> str:
    """The extension's file, for any program that loads SQLite extensions."""
    folder = Path(__file__).resolve().parent
    for path in folder.glob("wallbreak.*"):
        return str(path)
    raise FileNotFoundError(
        f"{folder} holds the package's source, and no built extension; run pip install on the "
        "folder above it, and then start Python from another folder"
    )


def load(connection: sqlite3.Connection) -> None:
    """Gives a connection the wallbreak functions, and leaves the loading of extensions off."""
    if not hasattr(connection, "enable_load_extension"):
        raise sqlite3.NotSupportedError(
            f"this Python's {type(connection).__name__} cannot load SQLite extensions; use the "
            "Python of your Linux distribution, Homebrew or conda, or build one with "
            "--enable-loadable-sqlite-extensions"
        )
    connection.enable_load_extension(True)
    try:
        connection.load_extension(loadable_path())
    finally:
        connection.enable_load_extension(False)
