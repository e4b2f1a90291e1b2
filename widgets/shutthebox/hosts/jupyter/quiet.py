"""Keeps notes that are meant for Jupyter's own developers out of a teacher's window."""

import os
import warnings

# Importing it turns on traitlets' deprecation warnings, so it must come before they are turned off.
import voila  # noqa: F401


def keep_quiet() -> None:
    warnings.filterwarnings("ignore", category=DeprecationWarning, module="traitlets")
    warnings.filterwarnings("ignore", module="jupyter_events")
    # Older kernels print a warning about their debugger as they start.
    os.environ.setdefault("PYDEVD_DISABLE_FILE_VALIDATION", "1")
