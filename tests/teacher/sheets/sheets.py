"""Reads small sheets, written on one line with " / " between the rows."""

import io

import openpyxl

from shutthebox import CampRules, Rules
from shutthebox.teacher.sheets.files import sheets_of
from shutthebox.teacher.sheets.reading import read_sheet
from shutthebox.teacher.sheets.typed import typed_sheet

NINE = Rules(variation=3, cards=9, doubles_end_turn=False)
DIGITAL = Rules(variation=3, scoring="digital")
CAMP = CampRules(players=3)


def read(text, rules=NINE, choices=None):
    data = text if isinstance(text, bytes) else text.replace(" / ", "\n").encode()
    (sheet,) = sheets_of(data)
    return read_sheet(sheet, rules, choices or {})


def read_typing(text, rules=NINE):
    return read_sheet(typed_sheet(text, rules), rules, {})


def values(reading):
    assert not reading.questions, reading.questions[0].text
    return " ".join(map(str, reading.values))


def workbook(hidden=(), **sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()
