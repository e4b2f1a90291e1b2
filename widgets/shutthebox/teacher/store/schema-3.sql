-- Makes version 3 from version 2.
-- A class can change lesson. `notebook` stays the one that it was started with, or '' for none.
ALTER TABLE classes ADD COLUMN lesson TEXT NOT NULL DEFAULT '';
UPDATE classes SET lesson = notebook;
ALTER TABLE rounds ADD COLUMN lesson TEXT NOT NULL DEFAULT '';
UPDATE rounds SET lesson = (SELECT notebook FROM classes WHERE classes.id = rounds.class);
CREATE TABLE steering (
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    steering TEXT NOT NULL,  -- a JSON object, with the fields of Steering in store.py
    PRIMARY KEY (class, lesson)
);
CREATE TABLE marks (
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    device TEXT NOT NULL,
    place INTEGER NOT NULL,  -- which of the lesson's activities
    edition TEXT NOT NULL,  -- a checksum of that activity's tasks
    marks TEXT NOT NULL,  -- a JSON list, with one for each task, and none of a pupil's own words
    PRIMARY KEY (class, lesson, device, place)
);
PRAGMA user_version = 3;
