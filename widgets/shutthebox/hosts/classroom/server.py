"""The class's web server, which is the same wherever the class is held."""

import logging
import re
from typing import Any

from tornado import web

from . import copies, door_routes, pupil_routes, scripts, teacher_routes
from .capped_server import CappedServer
from .handlers import NotFoundHandler
from .records import routes as records_routes
from .timetable import Timetable

LARGEST_REQUEST, LARGEST_MESSAGE = 16_384, 2_000_000
IDLE_SECONDS, PING_SECONDS = 60, 20
# None of Voila's or Jupyter's handlers is here, so that no route is open by oversight.
ROUTES = [
    route
    for module in (scripts, door_routes, pupil_routes, records_routes, copies, teacher_routes)
    for route in module.ROUTES
]


def class_application(timetable: Timetable) -> web.Application:
    # Tornado's warnings would quote addresses, which pupils can type.
    logging.getLogger("tornado.general").setLevel(logging.CRITICAL)
    prefix = re.escape(timetable.venue.base)
    routes: list[Any] = [(prefix + path, handler) for path, handler in ROUTES]
    return web.Application(
        routes,
        timetable=timetable,
        cookie_secret=timetable.records.cookie_secret,
        default_handler_class=NotFoundHandler,
        compress_response=True,
        log_function=lambda handler: None,
        websocket_max_message_size=LARGEST_MESSAGE,
        # Pings find a tablet that has slept or left the Wi-Fi.
        websocket_ping_interval=PING_SECONDS,
    )


def class_server(application: web.Application, most_connections: int) -> CappedServer:
    return CappedServer(
        application,
        most_connections,
        max_header_size=LARGEST_REQUEST,
        max_body_size=LARGEST_REQUEST,
        idle_connection_timeout=IDLE_SECONDS,
        body_timeout=IDLE_SECONDS,
    )
