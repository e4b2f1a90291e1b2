"""Kernel messages as a browser sends and takes them, and which of them may pass."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from jupyter_server.services.kernels.connection.base import (
    deserialize_binary_message,
    deserialize_msg_from_ws_v1,
    serialize_binary_message,
    serialize_msg_to_ws_v1,
)

from .extension import CLASS_COMM

V1 = "v1.kernel.websocket.jupyter.org"
MOST_PARTS = 64
# These can work the widgets that a page already has, but cannot run or inspect code.
_ALLOWED = ("kernel_info_request", "comm_info_request", "comm_open", "comm_msg", "comm_close")
# These never reach a browser, so that code and tracebacks stay on the laptop.
WITHHELD = ("execute_input", "error", "iopub_welcome")
_PARTS = ("header", "parent_header", "metadata", "content")


class Request(NamedTuple):
    kind: str
    content: dict[str, Any]
    id: str = ""
    session: str = ""
    version: str = ""
    buffers: Sequence[bytes] = ()


def read_request(data: str | bytes, protocol: str | None) -> Request | None:
    """Validates a browser's message. None for anything that a pupil's page has no need to send.

    The kernel gets a new message built from the result, so it cannot parse the original otherwise.
    """
    try:
        message = _parse(data, protocol)
        header, content = message["header"], message["content"]
        kind = header["msg_type"]
        allowed = (
            kind in _ALLOWED
            and message.get("channel", "shell") == "shell"
            and content.get("comm_id") != CLASS_COMM
            and (kind != "comm_open" or content["target_name"] == "jupyter.widget.control")
        )
        labels = (
            header["msg_id"],
            header.get("session", ""),
            (message.get("metadata") or {}).get("version", ""),
        )
        buffers = (
            [bytes(buffer) for buffer in message.get("buffers") or ()]
            if isinstance(data, bytes)
            else []
        )
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
    if allowed and all(isinstance(label, str) and label.isascii() for label in labels):
        return Request(kind, content, *labels, buffers)
    return None


def write_reply(channel: str, parts: Sequence[bytes], protocol: str | None) -> str | bytes:
    reply: bytes
    if protocol == V1:
        reply = serialize_msg_to_ws_v1(parts, channel)
        return reply
    message = dict(zip(_PARTS, map(json.loads, parts), strict=False))
    message |= {key: message["header"][key] for key in ("msg_id", "msg_type")}
    message |= {"channel": channel, "buffers": [*parts[len(_PARTS) :]]}
    if not message["buffers"]:
        return json.dumps(message)
    reply = serialize_binary_message(message)
    return reply


def _parse(data: str | bytes, protocol: str | None) -> Any:
    if isinstance(data, str):
        return json.loads(data)
    # Jupyter's parsers trust this count, and would loop for as long as it says.
    count = int.from_bytes(data[:8], "little") if protocol == V1 else int.from_bytes(data[:4])
    if count > MOST_PARTS or len(data) < 4 * (count + 1):
        raise ValueError("not a kernel message")
    if protocol != V1:
        return deserialize_binary_message(data)
    channel, parts = deserialize_msg_from_ws_v1(data)
    message = dict(zip(_PARTS, map(json.loads, parts[: len(_PARTS)]), strict=True))
    return message | {"channel": channel, "buffers": parts[len(_PARTS) :]}
