"""NumPy, imported lazily, so that a lesson's first screen can appear without it."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__all__ = ["Array", "np", "whole_numbers"]


class _NumPyOnFirstUse:
    def __getattr__(self, name: str) -> Any:
        found = getattr(import_module("numpy"), name)
        setattr(self, name, found)
        return found


if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Array = NDArray[Any]
else:
    np, Array = _NumPyOnFirstUse(), Any


def whole_numbers(values: Any) -> Array:
    """Makes an array of 64-bit integers, or of Python's own if any value would overflow."""
    try:
        return np.array(values, np.int64)
    except OverflowError:
        return np.array(values, object)
