"""The entry points of our Jupyter Server extension, whose code is in hosts/.

They are apart from that code because users' Jupyter settings name this module.
"""

from jupyter_server.serverapp import ServerApp

from ..hosts.jupyter import extension
from ..hosts.relay.routes import offer_a_class

_link_jupyter_server_extension = extension.link


def _load_jupyter_server_extension(server: ServerApp) -> None:
    extension.load(server)
    offer_a_class(server)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
