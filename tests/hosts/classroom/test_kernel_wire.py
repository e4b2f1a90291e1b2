"""Which of a browser's messages may reach a kernel."""

import json

from hypothesis import given
from hypothesis import strategies as st

from shutthebox.hosts.classroom.kernels.wire import V1, read_request
from tests import oracle


def message(kind, channel="shell", **content):
    header = {"msg_type": kind, "msg_id": "1"}
    return json.dumps({"header": header, "channel": channel, "content": content})


def test_only_widget_messages_pass():
    assert read_request(message("comm_msg", comm_id="a"), None).content == {"comm_id": "a"}
    kinds = ("execute", "complete", "inspect", "history", "debug", "shutdown", "create_subshell")
    for refused in (
        *(message(f"{kind}_request", code="1") for kind in kinds),
        message("comm_msg", "control", comm_id="a"),
        message("comm_msg", comm_id="shutthebox.class"),
        message("comm_open", comm_id="a", target_name="jupyter.widget"),
        "[" * 100_000,
    ):
        assert read_request(refused, None) is None


@given(st.binary() | st.text() | oracle.any_json.map(json.dumps), st.sampled_from([V1, None]))
def test_noise_is_dropped(noise, protocol):
    assert read_request(noise, protocol) is None
