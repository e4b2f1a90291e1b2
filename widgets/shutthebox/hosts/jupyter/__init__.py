"""The host that runs each Page in a kernel: JupyterLab, Voila, Binder and JupyterHub."""
