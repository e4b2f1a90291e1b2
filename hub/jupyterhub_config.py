"""A JupyterHub that lands everyone on the lessons: jupyterhub -f hub/jupyterhub_config.py"""

from typing import Any

c: Any = get_config()  # type: ignore[name-defined]  # noqa: F821

# Your teachers' user names. Only they and the hub's admins get the answers, or can start a class.
TEACHERS = {"teacher"}

# Passwords pass through here, so put your school's HTTPS proxy in front of this address.
c.JupyterHub.ip = "127.0.0.1"
# Anyone with an account on this machine. This does not affect other ways of signing in.
c.PAMAuthenticator.allow_all = True


def role(spawner: Any) -> str:
    return "teacher" if spawner.user.admin or spawner.user.name in TEACHERS else "pupil"


# Given a role, shutthebox puts the lessons in the user's own folder when their server starts.
c.Spawner.environment.update({"SHUTTHEBOX_ROLE": role})
c.Spawner.default_url = "/shutthebox/?folder=lessons"
c.Spawner.args.extend(
    [
        "--VoilaConfiguration.template=shutthebox",
        # Ends the kernel of a page that went without saying so, such as a sleeping tablet's.
        "--MappingKernelManager.cull_idle_timeout=600",
        # These would each ask an outside host.
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
        "--LabApp.news_url=None",
    ]
)
# A class that signs in together starts slowly.
c.Spawner.start_timeout = c.Spawner.http_timeout = 180
