"""A test that takes the `host` fixture runs on the class server, unless it names other hosts.

Every host runs the same presenters and scripts, so name another only for its own behaviour.
"""

from collections.abc import Callable
from typing import NamedTuple

import pytest

SITE = pytest.param("site", marks=pytest.mark.site)


class Host(NamedTuple):
    name: str
    # Makes an address from a lesson's name and a query.
    address: Callable[..., str]


def on_hosts(*names):
    hosts = [SITE if name == "site" else name for name in names]
    return pytest.mark.parametrize("host", hosts, indirect=True)


on_every_host = on_hosts("class", "voila", "site")
