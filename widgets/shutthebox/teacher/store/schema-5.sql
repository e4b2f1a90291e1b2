-- Makes version 5 from version 4. Each old class becomes a class with one period, and each of its
-- devices becomes a pupil. An id is the time at which its row was made (see ids.py).
ALTER TABLE classes RENAME TO old_classes;
ALTER TABLE rounds RENAME TO old_rounds;
ALTER TABLE entries RENAME TO old_entries;
ALTER TABLE contest_games RENAME TO old_contest_games;
ALTER TABLE steering RENAME TO old_steering;
ALTER TABLE marks RENAME TO old_marks;

-- It has one row.
CREATE TABLE server (teacher_key TEXT NOT NULL, cookie_secret TEXT NOT NULL, port INTEGER);
CREATE TABLE classes (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL DEFAULT ''  -- empty until the teacher keeps the class
);
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    nickname TEXT NOT NULL,
    real_name TEXT NOT NULL DEFAULT '',
    card TEXT NOT NULL DEFAULT (lower(hex(randomblob(8)))),  -- the secret on the printed card
    is_removed INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE periods (
    id INTEGER PRIMARY KEY,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    code TEXT NOT NULL,
    started REAL NOT NULL,
    last_used REAL NOT NULL,
    lesson TEXT NOT NULL DEFAULT '',  -- a lesson is named by its notebook, with no folder or suffix
    -- Until the period is ended: the lesson that the command named, and whether it had --new.
    command_lesson TEXT,
    command_was_new INTEGER NOT NULL DEFAULT 0,
    has_ever_ended INTEGER NOT NULL DEFAULT 1
);
CREATE TABLE plans (checksum TEXT PRIMARY KEY, plan TEXT NOT NULL);  -- runtime/plan.py, as JSON
-- Each lesson that a period has been on, as the lesson was then. Version 4 kept no plans.
CREATE TABLE taught (
    id INTEGER PRIMARY KEY,
    period INTEGER NOT NULL REFERENCES periods ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    plan TEXT REFERENCES plans,
    UNIQUE (period, lesson, plan)
);
CREATE TABLE steering (
    period INTEGER NOT NULL REFERENCES periods ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    steering TEXT NOT NULL,  -- a JSON object, with the fields of Steering in period.py
    PRIMARY KEY (period, lesson)
);
-- A book holds one pupil's work in one period, or one pair's. Moving work changes only this row.
CREATE TABLE books (
    id INTEGER PRIMARY KEY,
    period INTEGER NOT NULL REFERENCES periods ON DELETE CASCADE,
    pupil INTEGER REFERENCES pupils ON DELETE SET NULL,
    partner INTEGER REFERENCES pupils ON DELETE SET NULL,
    is_joint INTEGER NOT NULL DEFAULT 0,
    device TEXT NOT NULL DEFAULT '',  -- the last that it was open on
    is_open INTEGER NOT NULL DEFAULT 0,
    copy TEXT NOT NULL DEFAULT ''  -- names that device's copy, so that any other copy is ignored
);
CREATE TABLE marks (
    book INTEGER NOT NULL REFERENCES books ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    place INTEGER NOT NULL,  -- which of the lesson's activities
    edition TEXT NOT NULL,  -- a checksum of that activity's tasks
    marks TEXT NOT NULL,  -- a JSON list, with one for each task, and none of a pupil's own words
    PRIMARY KEY (book, lesson, place, edition)
);
CREATE TABLE saves (
    book INTEGER NOT NULL REFERENCES books ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    activity TEXT NOT NULL,  -- its identity and copy
    saved TEXT NOT NULL,  -- with none of a pupil's own words
    PRIMARY KEY (book, lesson, activity)
);
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    period INTEGER NOT NULL REFERENCES periods ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    number INTEGER NOT NULL,
    started REAL NOT NULL,
    game TEXT NOT NULL,
    settings TEXT NOT NULL,  -- a JSON object: what the teacher has set for everyone
    seed INTEGER
);
CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    rules TEXT NOT NULL,
    source TEXT NOT NULL DEFAULT '',  -- "typed", "pasted" or "file", if the teacher added it
    book INTEGER REFERENCES books ON DELETE CASCADE,
    seat INTEGER,  -- in a joint book, 0 for the pupil's own turn and 1 for the partner's
    turn TEXT,  -- which of a book's turns this is
    results TEXT NOT NULL,  -- a JSON list of scores or winning seats
    ids TEXT NOT NULL,  -- one for each result, packed as identities.py does
    flags TEXT NOT NULL DEFAULT '',  -- such as "coached,real dice"
    in_contest INTEGER NOT NULL DEFAULT 0,
    origin TEXT NOT NULL DEFAULT '',
    removal INTEGER NOT NULL DEFAULT 0,  -- 0, or which removal took it out, for undo
    UNIQUE (round, book, turn)
);
CREATE TABLE contest_games (
    book INTEGER NOT NULL REFERENCES books ON DELETE CASCADE,
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    identity TEXT NOT NULL,
    events TEXT NOT NULL,  -- a JSON list, as in a saved game
    PRIMARY KEY (book, round)
);
CREATE INDEX books_by_period ON books (period);
CREATE INDEX books_by_pupil ON books (pupil);
CREATE INDEX books_by_partner ON books (partner);
CREATE INDEX books_by_device ON books (device);
CREATE INDEX rounds_by_period ON rounds (period);
CREATE INDEX entries_by_book ON entries (book);
CREATE INDEX contest_games_by_round ON contest_games (round);

-- Old ids count from 1, so they would clash with those in a class from another computer.
CREATE TEMP TABLE shift AS SELECT CAST(min(started) * 1000000 AS INTEGER) AS base FROM old_rounds;
CREATE TEMP VIEW old_books AS SELECT base + devices.rowid AS id, devices.* FROM devices, shift;

INSERT INTO server
    SELECT teacher_key, cookie_secret, port FROM old_classes ORDER BY last_used DESC LIMIT 1;
INSERT INTO classes (id) SELECT base + id FROM old_classes, shift;
INSERT INTO periods
    SELECT base + id, base + id, code,
        coalesce((SELECT min(started) FROM old_rounds WHERE class = old_classes.id), last_used),
        last_used, stem(lesson),
        CASE WHEN last_used = (SELECT max(last_used) FROM old_classes) THEN stem(notebook) END, 0, 1
    FROM old_classes, shift;
INSERT INTO pupils (id, class, nickname) SELECT id, base + class, nickname FROM old_books, shift;
INSERT INTO books (id, period, pupil) SELECT id, base + class, id FROM old_books, shift;
INSERT INTO rounds
    SELECT base + id, base + class, stem(lesson), number, started, game, settings, seed
    FROM old_rounds, shift;
INSERT INTO taught
    SELECT min(id), period, lesson, NULL FROM rounds WHERE lesson != '' GROUP BY period, lesson;
INSERT OR REPLACE INTO steering SELECT base + class, stem(lesson), steering FROM old_steering, shift;
INSERT OR REPLACE INTO marks
    SELECT id, stem(lesson), place, edition, marks FROM old_marks JOIN old_books USING (class, device);
INSERT INTO entries
    SELECT base + old.id, base + old.round, rules, CASE WHEN book.id IS NULL THEN source ELSE '' END,
        book.id, NULL, turn, results, ids, marks, in_contest, origin, removal
    FROM shift, old_entries AS old
    JOIN old_rounds ON old_rounds.id = old.round
    LEFT JOIN devices ON devices.class = old_rounds.class AND devices.nickname = source
    LEFT JOIN books AS book ON book.id = base + devices.rowid;
INSERT INTO contest_games
    SELECT old_books.id, base + round, identity, events
    FROM shift, old_contest_games AS old
    JOIN old_rounds ON old_rounds.id = old.round
    JOIN old_books ON old_books.class = old_rounds.class AND old_books.device = old.device;

DROP VIEW old_books;
DROP TABLE shift;
DROP TABLE old_marks;
DROP TABLE old_steering;
DROP TABLE old_contest_games;
DROP TABLE old_entries;
DROP TABLE old_rounds;
DROP TABLE devices;
DROP TABLE old_classes;
PRAGMA user_version = 5;
