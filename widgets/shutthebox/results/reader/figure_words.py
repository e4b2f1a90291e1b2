"""What is said of a row or a column that may sum up the others, by the name of its figure."""

from ...locale import say
from .arithmetic import MEAN, TOTAL

OF_THOSE_ABOVE = {
    # Translators: Follows "Row 5 (cell B5):".
    TOTAL: say("{number} is the total of the numbers above it."),
    # Translators: Follows "Row 5 (cell B5):".
    MEAN: say("{number} is the mean of the numbers above it."),
    # Translators: Follows "Row 5 (cell B5):".
    "median": say("{number} is the median of the numbers above it."),
    # Translators: Follows "Row 5 (cell B5):".
    "range": say("{number} is the range of the numbers above it."),
    # Translators: Follows "Row 5 (cell B5):".
    "highest": say("{number} is the highest of the numbers above it."),
    # Translators: Follows "Row 5 (cell B5):".
    "lowest": say("{number} is the lowest of the numbers above it."),
    # Translators: Follows "Row 5 (cell B5):".
    "mode": say("{number} is the mode of the numbers above it."),
    # Translators: Follows "Row 5 (cell B5):".
    "count": say("{number} is the count of the numbers above it."),
}
OF_EACH_ROW = {
    # Translators: "It" is a column of a spreadsheet.
    TOTAL: say("It has the total of each row."),
    # Translators: "It" is a column of a spreadsheet.
    MEAN: say("It has the mean of each row."),
    # Translators: "It" is a column of a spreadsheet.
    "median": say("It has the median of each row."),
    # Translators: "It" is a column of a spreadsheet.
    "range": say("It has the range of each row."),
    # Translators: "It" is a column of a spreadsheet.
    "highest": say("It has the highest of each row."),
    # Translators: "It" is a column of a spreadsheet.
    "lowest": say("It has the lowest of each row."),
    # Translators: "It" is a column of a spreadsheet.
    "mode": say("It has the mode of each row."),
    # Translators: "It" is a column of a spreadsheet.
    "count": say("It has the count of each row."),
}
