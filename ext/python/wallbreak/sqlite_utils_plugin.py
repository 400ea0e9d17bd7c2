"""Loads the extension into each connection of sqlite-utils."""

import sqlite3

from sqlite_utils import hookimpl

from wallbreak import load


@hookimpl
def prepare_connection(conn: sqlite3.Connection) -> None:
    load(conn)
