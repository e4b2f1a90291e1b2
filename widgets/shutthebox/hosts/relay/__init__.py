"""Lets a Jupyter server host a class: it starts the class server, and relays requests to it."""
