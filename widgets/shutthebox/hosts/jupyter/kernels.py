"""How our servers start kernels, connect to them and talk to them."""

import os
from pathlib import Path
from typing import Any

import traitlets
import zmq
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager

LONGEST_SOCKET_PATH = 80


class ThisPython(KernelSpecManager):
    """Runs every notebook in the Python that has shutthebox, whatever else is installed."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(kernel_dirs=[], ensure_native_kernel=True, **kwargs)

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        # History would cost each kernel a thread, and a class would share one SQLite file.
        spec.argv = [*spec.argv, "--HistoryManager.enabled=False", "--IPKernelApp.log_level=ERROR"]
        # A kernel keeps the signatures of its last 65,536 messages, and so grows with every tap.
        spec.argv.append("--Session.digest_history_size=1024")
        return spec


def connection_settings(stem: Path) -> dict[str, str]:
    """Returns a KernelManager's settings. The names of the kernel's files start with `stem`.

    Socket files are used where they can be. With TCP, the manager chooses the ports before the
    kernel binds them, and the kernel dies if anything else takes one in between.
    """
    settings = {"connection_file": f"{stem}.json"}
    if os.name != "nt" and len(os.fsencode(stem)) < LONGEST_SOCKET_PATH:
        settings |= {"transport": "ipc", "ip": str(stem)}
    return settings


# The name of this class depends on the version of jupyter_client.
_UsualChannel: Any = AsyncKernelClient.class_traits()["shell_channel_class"].default()


class _WakingChannel(_UsualChannel):  # type: ignore[misc]
    def send(self, msg: dict[str, Any]) -> None:
        super().send(msg)
        if self.socket:
            # Reading this option makes pyzmq wake any task for which a message has arrived.
            self.socket.get(zmq.EVENTS)


class WakingClient(AsyncKernelClient):
    """Keeps a page with an `Output` widget, or `interact`, from hanging as it loads.

    While a cell runs, Voila answers for such a widget on the socket where it awaits the cell's
    reply. jupyter_client sends on a second handle to that socket, which can use up the signal that
    the reply has come. With the stock client, about one such page in five waits for ever.
    """

    shell_channel_class = traitlets.Type(_WakingChannel)


CLIENT_CLASS = f"{__name__}.{WakingClient.__name__}"
