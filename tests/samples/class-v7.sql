BEGIN TRANSACTION;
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
INSERT INTO "books" VALUES(1799999000000001,1799999000000001,1799999000000001,NULL,0,'',0,'');
CREATE TABLE classes (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL DEFAULT ''  -- empty until the teacher keeps the class
, speaks INTEGER NOT NULL DEFAULT 0, has_sounds INTEGER NOT NULL DEFAULT 0, skill TEXT NOT NULL DEFAULT '');
INSERT INTO "classes" VALUES(1799999000000001,'',0,0,'');
CREATE TABLE contest_games (
    book INTEGER NOT NULL REFERENCES books ON DELETE CASCADE,
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    identity TEXT NOT NULL,
    events TEXT NOT NULL,  -- a JSON list, as in a saved game
    PRIMARY KEY (book, round)
);
INSERT INTO "contest_games" VALUES(1799999000000001,1799999000000002,'g3fa94c1be20d','[]');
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
INSERT INTO "entries" VALUES(1799999000000001,1799999000000001,'variation=1 scoring=sum cards=12 sides=6 doubles_end_turn=True one_die_when_low=False','',1799999000000001,NULL,'aa','[71]','gcc08fb5f5702-1+0','coached,real dice',0,'',0);
INSERT INTO "entries" VALUES(1799999000000002,1799999000000001,'variation=1 scoring=sum cards=12 sides=6 doubles_end_turn=True one_die_when_low=False','typed',NULL,NULL,NULL,'[66]','g43c0cdac27dc-1+0','',0,'',1);
INSERT INTO "entries" VALUES(1799999000000003,1799999000000001,'variation=1 scoring=sum cards=12 sides=6 doubles_end_turn=True one_die_when_low=False','file',NULL,NULL,NULL,'[60, 78]','g1ce28b9a8ebb-1+1','',0,'f1',0);
INSERT INTO "entries" VALUES(1799999000000004,1799999000000002,'variation=3 scoring=sum cards=9 sides=6 doubles_end_turn=False one_die_when_low=False','',1799999000000001,NULL,'bb','[0]','gc5d7f256e2b0-1+0','',1,'',0);
CREATE TABLE marks (
    book INTEGER NOT NULL REFERENCES books ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    place INTEGER NOT NULL,  -- which of the lesson's activities
    edition TEXT NOT NULL,  -- a checksum of that activity's tasks
    marks TEXT NOT NULL,  -- a JSON list, with one for each task, and none of a pupil's own words
    PRIMARY KEY (book, lesson, place, edition)
);
INSERT INTO "marks" VALUES(1799999000000001,'play',1,'e1','[["working", "13", [["13", "You need 9."]], 1, [], ""]]');
INSERT INTO "marks" VALUES(1799999000000001,'play',2,'e2','[["working", {"in_english": "0.5", "made_by": ["number", "0.5"]}, [[{"in_english": "12.5%", "made_by": ["percent_of", "12.5"]}, {"in_english": "The roll was 3 and 4. 2 cards are left.", "made_by": ["run_of", " ", [{"in_english": "The roll was 3 and 4.", "made_by": ["message", "", "The roll was {dice}.", {"dice": {"in_english": "3 and 4", "made_by": ["list_of", [3, 4], "and"]}}]}, {"in_english": "2 cards are left.", "made_by": ["counted_message", "{count} card is left.", "{count} cards are left.", 2, {"count": 2}]}]]}]], 1, [], ""]]');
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
, is_closed INTEGER NOT NULL DEFAULT 0);
INSERT INTO "periods" VALUES(1799999000000001,1799999000000001,'012345',1799999000.0,1800000000.0,'play','play',0,0,1);
CREATE TABLE plans (checksum TEXT PRIMARY KEY, plan TEXT NOT NULL);
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    nickname TEXT NOT NULL,
    real_name TEXT NOT NULL DEFAULT '',
    card TEXT NOT NULL DEFAULT (lower(hex(randomblob(8)))),  -- the secret on the printed card
    is_removed INTEGER NOT NULL DEFAULT 0
, skill TEXT NOT NULL DEFAULT '');
INSERT INTO "pupils" VALUES(1799999000000001,1799999000000001,'Brave Owl','','d2b32986bfce5c23',0,'');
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
INSERT INTO "rounds" VALUES(1799999000000001,1799999000000001,'play',1,1799999000.0,'','{}',NULL);
INSERT INTO "rounds" VALUES(1799999000000002,1799999000000001,'play',2,1799999600.0,'board','{"variation": 3, "cards": 9, "doubles_end_turn": false, "turns": 1}',77);
CREATE TABLE saves (
    book INTEGER NOT NULL REFERENCES books ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    activity TEXT NOT NULL,  -- its identity and copy
    saved TEXT NOT NULL,  -- with none of a pupil's own words
    PRIMARY KEY (book, lesson, activity)
);
CREATE TABLE server (teacher_key TEXT NOT NULL, cookie_secret TEXT NOT NULL, port INTEGER);
INSERT INTO "server" VALUES('key','secret',8866);
CREATE TABLE steering (
    period INTEGER NOT NULL REFERENCES periods ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    steering TEXT NOT NULL,  -- a JSON object, with the fields of Steering in period.py
    PRIMARY KEY (period, lesson)
);
INSERT INTO "steering" VALUES(1799999000000001,'play','{"paused": true, "open_steps": [0, 2], "call": "c1", "called_to": 1, "held": [4], "given": [6]}');
CREATE TABLE taught (
    id INTEGER PRIMARY KEY,
    period INTEGER NOT NULL REFERENCES periods ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    plan TEXT REFERENCES plans,
    UNIQUE (period, lesson, plan)
);
INSERT INTO "taught" VALUES(1799999000000001,1799999000000001,'play',NULL);
CREATE INDEX books_by_period ON books (period);
CREATE INDEX books_by_pupil ON books (pupil);
CREATE INDEX books_by_partner ON books (partner);
CREATE INDEX books_by_device ON books (device);
CREATE INDEX rounds_by_period ON rounds (period);
CREATE INDEX entries_by_book ON entries (book);
CREATE INDEX contest_games_by_round ON contest_games (round);
COMMIT;
PRAGMA user_version = 7;
