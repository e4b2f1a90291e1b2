"""How big a class this computer can hold, given its limits on sockets and open files."""

import selectors
from collections.abc import Sequence
from typing import NamedTuple

from ..serving import raise_the_limit_on_open_files
from . import MOST_PUPILS
from .open_pages import GUIDES_FOR_A_PAGE, MOST_PUPILS_WITH_KERNELS, most_pages

# Pupils' websockets leave this many free, for the teacher and for plain HTTP requests.
SPARE_CONNECTIONS = 48
# The teacher may show the lesson, and each lesson is run once before the class comes to it.
SPARE_KERNELS = 2


class SystemLimit(NamedTuple):
    """A limited resource, of which each connection takes one."""

    name: str
    total: int
    # How many the server takes for itself, and for each kernel, even one that is starting.
    for_the_server: int
    for_a_kernel: int

    def connections_beside(self, kernels: int) -> int:
        """Counts the connections that still fit while this many kernels are running."""
        return self.total - self.for_the_server - self.for_a_kernel * kernels

    def kernels_beside(self, pupils: int) -> int:
        """Counts the kernels that still fit while this many pupils are connected."""
        # Each page has its own websocket, and the guide sockets by which the teacher steers it.
        websockets = (1 + GUIDES_FOR_A_PAGE) * most_pages(pupils)
        return (self.connections_beside(0) - websockets - SPARE_CONNECTIONS) // self.for_a_kernel

    def most_pupils(self, with_kernels: bool) -> int:
        """Finds the biggest class that fits. `with_kernels` allows a kernel for every page."""

        def fits(pupils: int) -> bool:
            kernels = most_pages(pupils) if with_kernels else 0
            return self.kernels_beside(pupils) >= kernels + SPARE_KERNELS

        return max(filter(fits, range(1, MOST_PUPILS + 1)), default=0)


class Capacity(NamedTuple):
    # As --pupils gave it.
    pupils: int
    kernels: int
    connections: int
    # The biggest --pupils that this computer allows, without kernels and with them.
    most_pupils: int
    most_pupils_with_kernels: int


# Windows has only select(), which raises if given over 512 sockets. Tornado then never wakes again.
SELECT = SystemLimit("sockets", 512, for_the_server=8, for_a_kernel=3)


def system_limits() -> list[SystemLimit]:
    has_only_select = issubclass(selectors.DefaultSelector, selectors.SelectSelector)
    limits = [SELECT] if has_only_select else []
    if files := raise_the_limit_on_open_files():
        limits.append(SystemLimit("open files", files, for_the_server=48, for_a_kernel=16))
    return limits


def most_pupils(limits: Sequence[SystemLimit], with_kernels: bool) -> int:
    ceiling = MOST_PUPILS_WITH_KERNELS if with_kernels else MOST_PUPILS
    return min(ceiling, *(limit.most_pupils(with_kernels) for limit in limits))


def capacity_for(pupils: int, limits: Sequence[SystemLimit]) -> Capacity:
    """Shares out the limits. Every class gets some kernels, for the lessons that show code."""
    wanted = min(most_pages(pupils) + SPARE_KERNELS, most_pages(MOST_PUPILS_WITH_KERNELS))
    kernels = min(wanted, *(limit.kernels_beside(pupils) for limit in limits))
    return Capacity(
        pupils,
        kernels,
        connections=min(limit.connections_beside(kernels) for limit in limits),
        most_pupils=most_pupils(limits, with_kernels=False),
        most_pupils_with_kernels=most_pupils(limits, with_kernels=True),
    )
