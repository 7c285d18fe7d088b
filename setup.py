"""Compile the kernels: every module that has a stub of its interface beside it."""

import os
import platform
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

SOURCE = Path("src")
CHECKED = bool(os.environ.get("LETTERLOCK_CHECKED"))


def compiler_flags() -> list[str]:
    if sys.platform == "win32":
        return ["/std:c++20", "/O2"]
    flags = ["-std=c++20", "-O3", "-g0"]
    if platform.machine() == "x86_64" and "arm64" not in os.environ.get("ARCHFLAGS", ""):
        # Any processor since 2009; it brings the population count instruction.
        flags.append("-march=x86-64-v2")
    return flags


def kernels() -> list[Extension]:
    return [
        Extension(
            ".".join(stub.relative_to(SOURCE).with_suffix("").parts),
            [stub.with_suffix(".py").as_posix()],
            language="c++",
            extra_compile_args=compiler_flags(),
        )
        for stub in sorted(SOURCE.rglob("*.pyi"))
    ]


setup(
    ext_modules=cythonize(
        kernels(),
        build_dir="build",
        include_path=[str(SOURCE)],
        compiler_directives={
            "language_level": 3,
            "boundscheck": CHECKED,
            "wraparound": False,
            "initializedcheck": CHECKED,
            "cdivision": True,
            "auto_pickle": False,
        },
    ),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
