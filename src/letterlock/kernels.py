"""Keeps a kernel from being interpreted: its source means something else, or nothing, to Python."""

import os
import sys
from collections.abc import Iterable
from importlib.machinery import EXTENSION_SUFFIXES

from letterlock.errors import NotCompiled


def require_compiled(package_path: Iterable[str]) -> None:
    """Raise unless each kernel in a package, known by its stub, has a binary that this Python can load."""
    for folder in package_path:
        files = set(os.listdir(folder))
        for kernel in sorted(name.removesuffix(".pyi") for name in files if name.endswith(".pyi")):
            if not any(kernel + suffix in files for suffix in EXTENSION_SUFFIXES):
                raise NotCompiled(
                    f"{os.path.join(folder, kernel)}.py is not compiled for Python "
                    f"{sys.version_info.major}.{sys.version_info.minor}; "
                    "install Letterlock again with pip, or run `make` in its source folder"
                )
