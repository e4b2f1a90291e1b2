"""A server like one of mybinder.org's, on loopback."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .servers import Server, free_port, running

ROOT = Path(__file__).resolve().parents[1]
TOKEN = "SECRET"
LAUNCH = "https://binder.test/v2/gh/owner/repository/main"
# These are in mybinder.org's own configuration, or its images'.
SETTINGS = ("allow_origin=*", "trust_xheaders=True", "allow_remote_access=True")


def jupyterlab(python: object = sys.executable) -> list[object]:
    return [
        *(python, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1", "-y"),
        f"--IdentityProvider.token={TOKEN}",
        *("--LabApp.news_url=None", "--LabApp.extension_manager=readonly"),
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]


@contextmanager
def like_binder(
    python: object, scratch: Path, user: str = "x", idle_seconds: int = 600, port: int = 0
) -> Iterator[Server]:
    """Starts JupyterLab on a copy of the repository, under /user/USER/, after postBuild."""
    repository = scratch / "repository"
    for folder in ("lessons", "binder"):
        shutil.copytree(ROOT / folder, repository / folder, dirs_exist_ok=True)
    environment = {
        "PATH": f"{Path(str(python)).parent}{os.pathsep}{os.environ['PATH']}",
        "JUPYTER_CONFIG_DIR": str(scratch / "config"),
        "BINDER_LAUNCH_HOST": "https://binder.test/",
        "BINDER_REQUEST": LAUNCH.removeprefix("https://binder.test/"),
    }
    post_build = ["bash", "binder/postBuild"]
    subprocess.run(post_build, cwd=repository, env=os.environ | environment, check=True)
    own = f"base_url=/user/{user}/", f"shutdown_no_activity_timeout={idle_seconds}"
    settings = [f"--ServerApp.{setting}" for setting in (*SETTINGS, *own)]
    command = [*jupyterlab(python), f"--port={port or free_port()}", *settings]
    with running(command, repository, environment) as server:
        yield server
