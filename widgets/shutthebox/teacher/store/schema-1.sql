-- Version 1. Times are seconds since 1970. Rules are spelt as in the CSV files.
CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    notebook TEXT NOT NULL,
    code TEXT NOT NULL,
    teacher_key TEXT NOT NULL,
    cookie_secret TEXT NOT NULL,
    port INTEGER,
    last_used REAL NOT NULL
);
CREATE TABLE devices (
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    device TEXT NOT NULL,
    nickname TEXT NOT NULL,
    PRIMARY KEY (class, device)
);
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    number INTEGER NOT NULL,
    started REAL NOT NULL,
    game TEXT NOT NULL,
    settings TEXT NOT NULL,  -- a JSON object: what the teacher has set for everyone
    seed INTEGER
);
CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    rules TEXT NOT NULL,
    source TEXT NOT NULL,  -- a nickname, or "typed", "pasted" or "file"
    turn TEXT,  -- which of a device's turns this is; NULL if the teacher added it
    results TEXT NOT NULL,  -- a JSON list of scores or winning seats
    marks TEXT NOT NULL DEFAULT '',  -- such as "coached,real dice"
    in_contest INTEGER NOT NULL DEFAULT 0,
    fingerprint TEXT NOT NULL DEFAULT '',
    removal INTEGER NOT NULL DEFAULT 0,  -- 0, or which removal took it out, for undo
    UNIQUE (round, source, turn)
);
PRAGMA user_version = 1;
