"""This module compiles the kernel with numba, and keeps the machine code for the next run.

The cache is beside the package or in the user's cache folder. A bad one costs only time.
"""

from collections.abc import Callable
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any

import numba
from numba.core import caching

# Nothing in the kernel allocates, so no references need counting.
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "_nrt": False}
_Cache: Any = caching.FunctionCache

inlined: Callable[[Any], Any] = numba.njit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)


class _ForgivingCache(_Cache):  # type: ignore[misc]
    """This is numba's cache, but a file that cannot be read or written counts as missing."""

    def load_overload(self, *arguments: Any) -> Any:
        try:
            return super().load_overload(*arguments)
        except Exception:  # A damaged pickle can raise anything.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, *arguments: Any) -> None:
        with suppress(Exception):  # Saving reads the index too.
            super().save_overload(*arguments)


def cached(function: Any) -> Any:
    """Compile a function at its first call, unless the cache has it."""
    # The cache's files are named after the function, and numba itself watches only its own file.
    function.__qualname__ += f"_{_fingerprint(function)}"
    compiled: Any = numba.njit(**_OPTIONS)(function)
    with suppress(RuntimeError, OSError):  # No folder can be written.
        compiled._cache = _ForgivingCache(function)
    return compiled


def _fingerprint(function: Any) -> str:
    """Digest what the machine code can depend on: numba, the folder's source and the constants."""
    sources = sorted(Path(function.__code__.co_filename).parent.glob("*.py"))
    constants = {name: value for name, value in function.__globals__.items() if type(value) is int}
    inputs = (numba.__version__, constants, [source.read_bytes() for source in sources])
    return blake2b(repr(inputs).encode(), digest_size=6).hexdigest()
