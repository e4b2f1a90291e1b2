"""NumPy, loaded when it is first used. A lesson's first screen can then work without it."""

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
    """As NumPy's integers if they all fit, or else as Python's own, which never lose a digit."""
    try:
        return np.array(values, np.int64)
    except OverflowError:
        return np.array(values, object)
