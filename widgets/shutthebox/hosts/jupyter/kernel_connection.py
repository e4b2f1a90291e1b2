"""How to connect to a kernel that we start ourselves."""

import os
from pathlib import Path

LONGEST_SOCKET_PATH = 80


def connection_settings(stem: Path) -> dict[str, str]:
    """Returns a KernelManager's settings. The names of the kernel's files start with `stem`.

    Socket files are used where they can be. With TCP, the manager chooses the ports before the
    kernel binds them, and the kernel dies if anything else takes one in between.
    """
    settings = {"connection_file": f"{stem}.json"}
    if os.name != "nt" and len(os.fsencode(stem)) < LONGEST_SOCKET_PATH:
        settings |= {"transport": "ipc", "ip": str(stem)}
    return settings
