"""The class server, which has every Page in one process. It runs on a laptop, or is hosted."""

MOST_PUPILS = 300
