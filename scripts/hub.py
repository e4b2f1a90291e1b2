"""A real JupyterHub and its proxy on loopback, with our configuration and a stand-in password."""

import os
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page

from .servers import Server, fetch, free_port, running, wait_for

CONFIGURATION = Path(__file__).resolve().parents[1] / "hub" / "jupyterhub_config.py"
PASSWORD = "two-dice"


@contextmanager
def a_hub(python: Path, scratch: Path, admins: Iterable[str] = ()) -> Iterator[Server]:
    """`python` needs jupyterhub and shutthebox. Users' folders are in `scratch`, under home/."""
    npm = ["npm", "install", "--silent", "--prefix", str(scratch), "configurable-http-proxy@5"]
    subprocess.run(npm, check=True)
    programs = (python.parent, scratch / "node_modules" / ".bin", os.environ["PATH"])
    port = free_port()
    command = [
        *(python, "-m", "jupyterhub", "-f", CONFIGURATION),
        f"--JupyterHub.port={port}",
        f"--JupyterHub.hub_port={free_port()}",
        f"--ConfigurableHTTPProxy.api_url=http://127.0.0.1:{free_port()}",
        # These stand in for the accounts that a school's machine would have.
        "--JupyterHub.authenticator_class=dummy",
        f"--DummyAuthenticator.password={PASSWORD}",
        "--JupyterHub.spawner_class=simple",
        f"--SimpleLocalProcessSpawner.home_dir_template={scratch}/home/{{username}}",
        *("--Spawner.cmd=jupyterhub-singleuser", "--Spawner.cmd=--allow-root"),
        *(f"--Authenticator.admin_users={name}" for name in admins),
    ]
    with running(command, scratch, {"PATH": os.pathsep.join(map(str, programs))}) as hub:
        hub.url = f"http://127.0.0.1:{port}"
        wait_for(lambda: fetch(f"{hub.url}/hub/login")[0] == 200, "the hub")
        yield hub


def sign_in(page: Page, name: str) -> None:
    """From the hub's front page to wherever it lands this user."""
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click(timeout=180_000)
    page.wait_for_url(f"**/user/{name}/**", timeout=180_000)
