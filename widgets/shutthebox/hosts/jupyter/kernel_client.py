"""Keeps a page with an `Output` widget, or `interact`, from hanging as it loads.

While a cell runs, Voila answers for such a widget on the socket where it is waiting for the cell's
reply. jupyter_client sends on a second handle to that socket, which can use up the signal that the
reply has come. About one such page in five then waited for ever.
"""

from typing import Any

import traitlets
import zmq
from jupyter_client.asynchronous.client import AsyncKernelClient

# Its name depends on the version of jupyter_client.
_UsualChannel: Any = AsyncKernelClient.class_traits()["shell_channel_class"].default()


class _WakingChannel(_UsualChannel):  # type: ignore[misc]
    def send(self, msg: dict[str, Any]) -> None:
        super().send(msg)
        if self.socket:
            # Reading this makes pyzmq wake whatever is waiting, if there is anything for it.
            self.socket.get(zmq.EVENTS)


class WakingClient(AsyncKernelClient):
    shell_channel_class = traitlets.Type(_WakingChannel)


CLIENT_CLASS = f"{__name__}.{WakingClient.__name__}"
