"""This module compiles the kernel with numba, and keeps the machine code for the next run.

The cache is beside the package or in the user's cache folder. A bad one costs only time.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import blake2b
from pathlib import Path
from threading import Lock
from typing import Any

import numba

# Nothing in the kernel allocates, so no references need counting.
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "_nrt": False}


def inlined(function: Callable[..., Any]) -> Any:
    """Compile a function into each of its callers."""
    with _compiler_on():
        return numba.njit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)(function)


class CachedFunction:
    """This is a function that is compiled at its first call, unless the cache has it."""

    def __init__(self, function: Any) -> None:
        # The cache's files are named after the function, and numba watches only its own file.
        function.__qualname__ += f"_{_fingerprint(function)}"
        self._function, self._loading = function, Lock()
        self.compiled: Any = None

    def __call__(self, *arguments: Any) -> Any:
        with self._loading:
            if self.compiled is None:
                with _compiler_on():
                    self.compiled = self._load(tuple(map(numba.typeof, arguments)))
        return self.compiled(*arguments)

    def _load(self, types: tuple[Any, ...]) -> Any:
        # No folder may be writable, a damaged pickle can raise anything, and a disk can be full.
        with suppress(Exception):
            compiled = numba.njit(cache=True, **_OPTIONS)(self._function)
            with suppress(Exception):
                compiled.compile(types)
            if not compiled.signatures:
                compiled.recompile()  # With nothing compiled yet, this only empties the cache.
                with suppress(OSError):
                    compiled.compile(types)
            if compiled.signatures:
                return compiled
        return numba.njit(types, **_OPTIONS)(self._function)


@contextmanager
def _compiler_on() -> Iterator[None]:
    """Overrule `NUMBA_DISABLE_JIT`, because Python itself cannot run the kernel's vectors."""
    config: Any = numba.config
    disabled, config.DISABLE_JIT = config.DISABLE_JIT, False
    try:
        yield
    finally:
        config.DISABLE_JIT = disabled


def _fingerprint(function: Any) -> str:
    """Digest what the machine code can depend on: numba, the folder's source and the constants."""
    sources = sorted(Path(function.__code__.co_filename).parent.glob("*.py"))
    constants = {name: value for name, value in function.__globals__.items() if type(value) is int}
    inputs = (numba.__version__, constants, [source.read_bytes() for source in sources])
    return blake2b(repr(inputs).encode(), digest_size=6).hexdigest()
