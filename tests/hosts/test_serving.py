import asyncio
import logging

from tornado.websocket import WebSocketClosedError

from shutthebox.hosts.serving import ignore_writes_to_closed_pages


def test_only_a_write_to_a_closed_page_is_kept_out_of_the_log(caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("asyncio"), "filters", [])
    ignore_writes_to_closed_pages()
    loop = asyncio.new_event_loop()
    for error in (WebSocketClosedError(), KeyError()):
        # asyncio logs a future's error when the future is dropped with that error unread.
        loop.create_future().set_exception(error)
    loop.close()
    assert [record.exc_info[0] for record in caplog.records] == [KeyError]
