"""JupyterLab, Voila, Binder and JupyterHub: a Page in a kernel."""
