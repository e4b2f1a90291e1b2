"""Errors in printing, in their own module so that a host can catch them without ReportLab."""


class PrintError(ValueError):
    """A translation cannot be printed. The message tells a teacher why."""


class NoRoomError(PrintError):
    """Something does not fit on the page at this size."""
