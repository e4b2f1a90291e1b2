"""The name by which Jupyter's settings know our server extension."""

from ..hosts.jupyter import extension

_link_jupyter_server_extension = extension.link
_load_jupyter_server_extension = extension.load


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
