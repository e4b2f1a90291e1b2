"""The addresses of the teacher's records."""

from tornado import web

from .classes import ClassesHandler
from .handler import CLASSES
from .one_class import CardsHandler, ClassHandler, DownloadHandler
from .one_period import PeriodHandler, PeriodSocket
from .one_pupil import PupilRecordHandler
from .practice import PracticeHandler, PracticeSocket

# An id has few enough digits for SQLite to take it.
_ID = "([0-9]{1,18})"

ROUTES: list[tuple[str, type[web.RequestHandler]]] = [
    (CLASSES, ClassesHandler),
    (f"{CLASSES}/{_ID}", ClassHandler),
    (f"{CLASSES}/{_ID}/cards", CardsHandler),
    (f"{CLASSES}/{_ID}/(file|spreadsheet)", DownloadHandler),
    (f"{CLASSES}/{_ID}/pupils/{_ID}", PupilRecordHandler),
    (f"{CLASSES}/{_ID}/practice", PracticeHandler),
    (f"{CLASSES}/{_ID}/practice/activities", PracticeSocket),
    (f"teacher/periods/{_ID}", PeriodHandler),
    (f"teacher/periods/{_ID}/activities", PeriodSocket),
]
