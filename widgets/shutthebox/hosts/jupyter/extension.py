"""Adds our routes to any Jupyter Server: `shutthebox lab`, Binder or JupyterHub."""

import os
from pathlib import Path

from jupyter_server.serverapp import ServerApp

from ...lesson.gallery.notebook import BASE_URL, ROLE, ROOT, is_for_a_pupil
from ..ports import StartError
from .kernels import CLIENT_CLASS
from .lesson_files import copy_lessons
from .pages import ERROR_PAGE, routes, tell_template


def link(server: ServerApp) -> None:
    # Every extension is linked before any is loaded, so Voila has not read its settings yet.
    server.config.VoilaConfiguration.setdefault("page_config_hook", tell_template)


def load(server: ServerApp) -> None:
    root = Path(server.root_dir).resolve()
    os.environ.update({BASE_URL: server.base_url, ROOT: str(root)})
    server.web_app.settings.update(ERROR_PAGE)
    server.web_app.add_handlers(".*$", routes(server.base_url, root, is_for_a_pupil()))
    if not server.gateway_config.gateway_enabled:
        server.config.AsyncKernelManager.setdefault("client_class", CLIENT_CLASS)
    if os.environ.get(ROLE):
        # The user's server copies the lessons, and not the hub, so that the user owns the files.
        try:
            copy_lessons(root / "lessons", is_for_a_pupil())
        except StartError as error:
            server.log.error("%s", error)
