"""The index of lessons: one gallery, for the web pages and for JupyterLab."""
