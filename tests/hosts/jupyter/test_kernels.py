import asyncio

import zmq
import zmq.asyncio
from jupyter_client.session import Session

from shutthebox.hosts.jupyter.kernels import WakingClient
from tests.coroutines import run_apart

TURNS_TO_SETTLE = 10


def test_a_reply_that_comes_just_before_we_send_is_not_missed():
    async def exchange(context):
        session = Session()
        with context.socket(zmq.PAIR) as ours, zmq.Socket(context, zmq.PAIR) as kernels:
            kernels.connect(f"tcp://127.0.0.1:{ours.bind_to_random_port('tcp://127.0.0.1')}")
            channel = WakingClient().shell_channel_class(ours, session)
            channel.send(session.msg("execute_request", {}))
            kernels.recv_multipart()
            waiting = asyncio.create_task(channel.get_msg())
            for _ in range(TURNS_TO_SETTLE):
                await asyncio.sleep(0)
            # The event loop does not run between the reply's coming and our sending.
            session.send(kernels, "execute_reply", {})
            zmq.Socket.shadow(ours.underlying).poll(10_000)
            channel.send(session.msg("comm_msg", {}))
            return await asyncio.wait_for(waiting, 5)

    with zmq.asyncio.Context() as context:
        context.linger = 0
        assert run_apart(exchange(context))["msg_type"] == "execute_reply"
