"""The BLOB of wallbreak_array as a NumPy array."""

import re
from typing import Any

# numpy.load reads the same bytes, but takes longer for the header than a small search takes.
HEADER = re.compile(
    rb"\x93NUMPY\x01\0..\{'descr': '(<f8|\|S1)', 'fortran_order': False, "
    rb"'shape': \((\d+), (\d+)\)\} *\n"
)


def array(blob: bytes) -> Any:
    """Turns what wallbreak_array gave into a NumPy array of shape (rows, cols)."""
    import numpy

    header = HEADER.match(blob) if isinstance(blob, (bytes, bytearray, memoryview)) else None
    if not header:
        raise ValueError("this is no result of wallbreak_array, which gives None for a NULL")
    items = numpy.frombuffer(blob, header[1].decode(), offset=header.end())
    return items.reshape(int(header[2]), int(header[3])).copy()
