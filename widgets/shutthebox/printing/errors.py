"""Why something cannot be printed."""


class PrintError(ValueError):
    """Its message is for a teacher, and says what is wrong with the translation."""


class NoRoomError(PrintError):
    """Something does not fit, at least at this size."""
