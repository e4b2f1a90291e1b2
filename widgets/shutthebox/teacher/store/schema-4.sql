-- Makes version 4 from version 3.
-- Any string in `marks.marks` may now be an object, as locale/serialisation.py writes one, so that it can
-- be translated. A plain string is still read, as English, so no row has to change.
PRAGMA user_version = 4;
