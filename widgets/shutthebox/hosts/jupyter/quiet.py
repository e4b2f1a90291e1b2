"""Keeps notes that are meant for Jupyter's own developers out of a teacher's window."""

import os
import warnings

# Importing Voila turns traitlets' deprecation warnings on, so it must precede `keep_quiet`.
import voila  # noqa: F401
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager


def keep_quiet() -> None:
    warnings.filterwarnings("ignore", category=DeprecationWarning, module="traitlets")
    warnings.filterwarnings("ignore", module="jupyter_events")
    # Older kernels print a warning about their debugger as they start.
    os.environ.setdefault("PYDEVD_DISABLE_FILE_VALIDATION", "1")


class QuietKernels(KernelSpecManager):
    """Offers all of the user's kernels, with their logs off. The notebook shows their errors."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        if "ipykernel_launcher" in spec.argv:
            spec.argv = [*spec.argv, "--IPKernelApp.log_level=CRITICAL"]
        return spec
