"""Loops that numba compiles when they are first called, so that importing the measures stays cheap.

A kernel reads its arguments and returns new arrays. It has one signature, from its annotations: an array
of another type, or one that is not contiguous, is a TypeError. Indices are not checked.

Write plain loops over numbers. Array expressions, sorting and assigning to slices take seconds to compile.
"""

import inspect
import random
import threading
from collections.abc import Callable, Iterator
from functools import cache, partial, wraps
from pathlib import Path
from typing import Annotated, Any, ParamSpec, TypeVar, get_args

import numpy as np

from retina_core.digests import checksum
from retina_core.measure.kernel_cache import compile_cached

Flags = Annotated[np.ndarray, np.bool_, 1]
Bytes = Annotated[np.ndarray, np.uint8, 1]
Ints = Annotated[np.ndarray, np.intp, 1]
Singles = Annotated[np.ndarray, np.float32, 1]
Floats = Annotated[np.ndarray, np.float64, 1]
Points = Annotated[np.ndarray, np.complex128, 1]
Singles2D = Annotated[np.ndarray, np.float32, 2]
Floats2D = Annotated[np.ndarray, np.float64, 2]

_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
_P = ParamSpec("_P")
_T = TypeVar("_T")
_KERNELS: list[Callable[..., Any]] = []
_SUBROUTINES: list[Callable[..., Any]] = []
_LOADING = threading.Lock()


def kernel(function: Callable[_P, _T]) -> Callable[_P, _T]:
    """Marks a function that runs compiled. It may call subroutines, but not other kernels."""
    _KERNELS.append(function)

    @wraps(function)
    def run(*arguments: _P.args, **keywords: _P.kwargs) -> _T:
        with _LOADING:
            compiled = _compiled(function)
        return compiled(*arguments, **keywords)

    return run


def subroutine(function: Callable[_P, _T]) -> Callable[_P, _T]:
    """Marks a function that is compiled into the kernels that call it."""
    _SUBROUTINES.append(function)
    return function


def load_kernels() -> None:
    """Load, or compile, those of every module that has been imported."""
    # Workers that start together take them in different orders, and so share the compiling.
    for function in random.Random().sample(_KERNELS, len(_KERNELS)):
        with _LOADING:
            _compiled(function)


@cache
def _compiled(function: Callable[..., Any]) -> Callable[..., Any]:
    import numba

    if numba.config.DISABLE_JIT:  # type: ignore[attr-defined]
        return function
    signature = tuple(_numba_type(one.annotation) for one in inspect.signature(function).parameters.values())
    ingredients = list(_ingredients(function))
    for part in ingredients:
        if callable(part) and part is not function:
            _register(part)
    version = checksum(b"".join(map(_as_bytes, [kernel, *ingredients])))
    return compile_cached(
        f"{function.__name__}.{version[:16]}", partial(numba.njit, function, **_OPTIONS), signature
    )


def _numba_type(annotation: Any) -> Any:
    import numba

    if not get_args(annotation):
        return numba.from_dtype(np.dtype(annotation))
    _, dtype, dimensions = get_args(annotation)
    return numba.types.Array(numba.from_dtype(np.dtype(dtype)), dimensions, "C", readonly=True)


@cache
def _register(function: Callable[..., Any]) -> None:
    from numba.extending import register_jitable

    register_jitable(**_OPTIONS)(function)


def _ingredients(function: Callable[..., Any]) -> Iterator[Any]:
    """It, its subroutines and their constants. Numba itself notices no change in another file."""
    yield function
    for name in function.__code__.co_names:
        value = function.__globals__.get(name)
        if isinstance(value, int | float | tuple | np.ndarray | np.generic):
            yield value
        elif value in _SUBROUTINES:
            yield from _ingredients(value)


def _as_bytes(ingredient: Any) -> bytes:
    if callable(ingredient):
        return Path(inspect.getfile(ingredient)).read_bytes()
    return np.asarray(ingredient).tobytes()
