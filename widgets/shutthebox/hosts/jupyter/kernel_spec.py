"""The kernels that our servers start."""

from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager


class QuietKernels(KernelSpecManager):
    """All of the user's kernels. A notebook shows their errors, so the terminal need not."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        if "ipykernel_launcher" in spec.argv:
            spec.argv = [*spec.argv, "--IPKernelApp.log_level=CRITICAL"]
        return spec


class ThisPython(KernelSpecManager):
    """Runs every notebook in the Python that has shutthebox, whatever else is installed."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(kernel_dirs=[], ensure_native_kernel=True, **kwargs)

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        # History would cost each kernel a thread, and a class would share one SQLite file.
        spec.argv = [*spec.argv, "--HistoryManager.enabled=False", "--IPKernelApp.log_level=ERROR"]
        # A kernel keeps the signatures of its last 65,536 messages, and so grows with every tap.
        spec.argv.append("--Session.digest_history_size=1024")
        return spec
