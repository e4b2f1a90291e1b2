"""The entry points of our Jupyter Server extension, whose code is in hosts/jupyter/.

They are apart from that code because users' Jupyter settings name this module.
"""

from ..hosts.jupyter import extension

_link_jupyter_server_extension = extension.link
_load_jupyter_server_extension = extension.load


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
