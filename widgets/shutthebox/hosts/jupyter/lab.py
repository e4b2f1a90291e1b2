"""`shutthebox lab`: JupyterLab on the user's own copy of the lessons."""

import os
import secrets
from pathlib import Path

from jupyterlab.labapp import LabApp

from ..ports import LOOPBACK, claim_port
from ..serving import ignore_writes_to_closed_pages
from .lesson_files import copy_lessons
from .quiet import QuietKernels, keep_quiet

USUAL_PORT = 8888
START = "/lab/tree/index.ipynb"


def open_lab(folder: Path, port: int | None, open_browser: bool) -> None:
    # Jupyter binds the port itself, so this only finds one that is free.
    (listener,) = claim_port(port, USUAL_PORT)
    with listener:
        port = listener.getsockname()[1]
    differing = copy_lessons(folder)
    print(f"Your copy of the lessons is in {folder}")
    if differing:
        names = ", ".join(map(str, differing))
        print(f"Kept your own {names}. Delete a file to get the original back.")
    # lab_config turns off the pop-up that offers Jupyter's news, for this run alone.
    paths = (str(Path(__file__).with_name("lab_config")), os.environ.get("JUPYTER_CONFIG_PATH"))
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, paths))
    token = secrets.token_hex(24)
    print(f"JupyterLab is at http://{LOOPBACK}:{port}{START}?token={token}")
    print("Press Ctrl-C to stop.", flush=True)
    keep_quiet()
    ignore_writes_to_closed_pages()
    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={folder}",
            f"--ServerApp.ip={LOOPBACK}",
            f"--ServerApp.port={port}",
            "--ServerApp.port_retries=0",
            f"--LabApp.default_url={START}",
            f"--ServerApp.open_browser={open_browser}",
            f"--LabApp.open_browser={open_browser}",
            "--ServerApp.answer_yes=True",
            "--ServerApp.allow_root=True",
            "--ServerApp.log_level=ERROR",
            "--LabApp.log_level=ERROR",
            f"--ServerApp.kernel_spec_manager_class={QuietKernels.__module__}.QuietKernels",
            f"--IdentityProvider.token={token}",
            "--VoilaConfiguration.template=shutthebox",
            # These would each ask an outside host.
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.extension_manager=readonly",
            "--LabApp.news_url=None",
        ]
    )
