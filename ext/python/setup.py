"""Compiles the SQLite extension into the package. It is no Python module."""

import re
import shutil
import sys
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext

SOURCES = Path("csrc")
LAYERS = ["base", "core", "puzzle", "read", "search", "sqlite", "text", "write"]


def copy_sources(origin: Path) -> None:
    """setuptools refuses sources outside this folder. An sdist has the copies already."""
    shutil.rmtree(SOURCES, ignore_errors=True)
    for layer in LAYERS:
        shutil.copytree(origin / layer, SOURCES / layer)
    for path in origin.glob("wallbreak.[ch]"):
        shutil.copy(path, SOURCES)


def read_version() -> str:
    header = (SOURCES / "wallbreak.h").read_text(encoding="utf-8")
    return str(re.findall(r'WALLBREAK_VERSION "(.*)"', header)[0])


class BuildLoadable(build_ext):
    """Names the file as SQLite expects, and asks for no PyInit function."""

    def get_ext_filename(self, fullname: str) -> str:
        suffix = {"darwin": ".dylib", "win32": ".dll"}.get(sys.platform, ".so")
        return str(Path(*fullname.split("."))) + suffix

    def get_export_symbols(self, ext: object) -> list[str]:
        return []


class BuildWheel(Distribution().get_command_class("bdist_wheel")):  # type: ignore[misc]
    """The library calls nothing of Python's, so one wheel serves every Python on a platform."""

    def get_tag(self) -> tuple[str, str, str]:
        return "py3", "none", super().get_tag()[2]


if Path("../wallbreak.h").exists():
    copy_sources(Path(".."))

setup(
    version=read_version(),
    ext_modules=[
        Extension(
            "wallbreak.wallbreak",
            sorted(path.as_posix() for path in SOURCES.rglob("*.c")),
            include_dirs=[str(SOURCES)],
            extra_compile_args=["-std=c11", "-O3", "-g0", "-fno-wrapv", "-fvisibility=hidden"],
        )
    ],
    cmdclass={"build_ext": BuildLoadable, "bdist_wheel": BuildWheel},
)
