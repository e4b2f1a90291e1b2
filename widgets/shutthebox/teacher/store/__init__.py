"""The class server's SQLite database. schema-5.sql has every table.

`Records` (records.py) is the way in. It holds the classes and their periods, and gives a
`ClassList` for the pupils of one class, and a `PeriodStore` for all that happened in one period.
"""
