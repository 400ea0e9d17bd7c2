"""Loads the extension into each connection of Datasette, and shows its pictures."""

from __future__ import annotations

import base64
import re
import sqlite3

from datasette import hookimpl
from markupsafe import Markup

from wallbreak import load

PICTURE = re.compile(
    r'<svg xmlns="http://www.w3.org/2000/svg" [^>]* role="img"[^>]*>\n<title>([^<]*)'
)


@hookimpl
def prepare_connection(conn: sqlite3.Connection) -> None:
    load(conn)


@hookimpl
def render_cell(value: object) -> Markup | None:
    """A stored cell may only pose as one of ours. In an <img>, it can neither run nor fetch."""
    picture = PICTURE.match(value) if isinstance(value, str) else None
    if not picture:
        return None
    data = base64.b64encode(picture.string.encode()).decode()
    image = Markup('<img src="data:image/svg+xml;base64,{}" alt="{}" style="max-width: 100%">')
    return image.format(data, picture[1])
