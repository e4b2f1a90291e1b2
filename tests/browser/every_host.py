"""A lesson's test is written once, and takes the `host` fixture."""

from collections.abc import Callable
from typing import NamedTuple

import pytest

HOSTS = ("voila", "class", "site")
# The class server, as iPadOS 15.4 would see it.
OLD_IPAD = "old-ipad"


class Host(NamedTuple):
    name: str
    # From a lesson's name and a query.
    address: Callable[..., str]


def on_every_host(usually):
    """The README's command runs it on its usual host, and .ci/run on the others."""
    hosts = [
        one if one == usually else pytest.param(one, marks=pytest.mark.every_host) for one in HOSTS
    ]
    hosts.append(pytest.param(OLD_IPAD, marks=pytest.mark.other_browsers))
    return pytest.mark.parametrize("host", hosts, indirect=True)
