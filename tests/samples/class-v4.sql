BEGIN TRANSACTION;
CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    notebook TEXT NOT NULL,
    code TEXT NOT NULL,
    teacher_key TEXT NOT NULL,
    cookie_secret TEXT NOT NULL,
    port INTEGER,
    last_used REAL NOT NULL
, lesson TEXT NOT NULL DEFAULT '');
INSERT INTO "classes" VALUES(1,'play.ipynb','012345','key','secret',8866,1800000000.0,'play.ipynb');
CREATE TABLE contest_games (
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    device TEXT NOT NULL,
    identity TEXT NOT NULL,
    events TEXT NOT NULL,  -- a JSON list, as in a saved game
    PRIMARY KEY (round, device)
);
INSERT INTO "contest_games" VALUES(2,'ab12','g3fa94c1be20d','[]');
CREATE TABLE devices (
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    device TEXT NOT NULL,
    nickname TEXT NOT NULL,
    PRIMARY KEY (class, device)
);
INSERT INTO "devices" VALUES(1,'ab12','Brave Owl');
CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    rules TEXT NOT NULL,
    source TEXT NOT NULL,  -- a nickname, or "typed", "pasted" or "file"
    turn TEXT,  -- which of a device's turns this is; NULL if the teacher added it
    results TEXT NOT NULL,  -- a JSON list of scores or winning seats
    marks TEXT NOT NULL DEFAULT '',  -- such as "coached,real dice"
    in_contest INTEGER NOT NULL DEFAULT 0,
    origin TEXT NOT NULL DEFAULT '',
    removal INTEGER NOT NULL DEFAULT 0, ids TEXT NOT NULL DEFAULT '',  -- 0, or which removal took it out, for undo
    UNIQUE (round, source, turn)
);
INSERT INTO "entries" VALUES(1,1,'variation=1 scoring=sum cards=12 sides=6 doubles_end_turn=True one_die_when_low=False','Brave Owl','aa','[71]','coached,real dice',0,'',0,'gcc08fb5f5702-1+0');
INSERT INTO "entries" VALUES(2,1,'variation=1 scoring=sum cards=12 sides=6 doubles_end_turn=True one_die_when_low=False','typed',NULL,'[66]','',0,'',1,'g43c0cdac27dc-1+0');
INSERT INTO "entries" VALUES(3,1,'variation=1 scoring=sum cards=12 sides=6 doubles_end_turn=True one_die_when_low=False','file',NULL,'[60, 78]','',0,'f1',0,'g1ce28b9a8ebb-1+1');
INSERT INTO "entries" VALUES(4,2,'variation=3 scoring=sum cards=9 sides=6 doubles_end_turn=False one_die_when_low=False','Brave Owl','bb','[0]','',1,'',0,'gc5d7f256e2b0-1+0');
CREATE TABLE marks (
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    device TEXT NOT NULL,
    place INTEGER NOT NULL,  -- which of the lesson's activities
    edition TEXT NOT NULL,  -- a checksum of that activity's tasks
    marks TEXT NOT NULL,  -- a JSON list, with one for each task, and none of a pupil's own words
    PRIMARY KEY (class, lesson, device, place)
);
INSERT INTO "marks" VALUES(1,'play.ipynb','ab12',1,'e1','[["working", "13", [["13", "You need 9."]], 1, [], ""]]');
INSERT INTO "marks" VALUES(1,'play.ipynb','ab12',2,'e2','[["working", {"in_english": "0.5", "made_by": ["number", "0.5"]}, [[{"in_english": "12.5%", "made_by": ["percent_of", "12.5"]}, {"in_english": "The roll was 3 and 4. 2 cards are left.", "made_by": ["run_of", " ", [{"in_english": "The roll was 3 and 4.", "made_by": ["message", "", "The roll was {dice}.", {"dice": {"in_english": "3 and 4", "made_by": ["list_of", [3, 4], "and"]}}]}, {"in_english": "2 cards are left.", "made_by": ["counted_message", "{count} card is left.", "{count} cards are left.", 2, {"count": 2}]}]]}]], 1, [], ""]]');
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    number INTEGER NOT NULL,
    started REAL NOT NULL,
    game TEXT NOT NULL,
    settings TEXT NOT NULL,  -- a JSON object: what the teacher has set for everyone
    seed INTEGER
, lesson TEXT NOT NULL DEFAULT '');
INSERT INTO "rounds" VALUES(1,1,1,1799999000.0,'','{}',NULL,'play.ipynb');
INSERT INTO "rounds" VALUES(2,1,2,1799999600.0,'board','{"variation": 3, "cards": 9, "doubles_end_turn": false, "turns": 1}',77,'play.ipynb');
CREATE TABLE steering (
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    steering TEXT NOT NULL,  -- a JSON object, as progress.py has it
    PRIMARY KEY (class, lesson)
);
INSERT INTO "steering" VALUES(1,'play.ipynb','{"paused": true, "open_steps": [0, 2], "call": "c1", "called_to": 1, "held": [4], "given": [6]}');
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('classes',1);
INSERT INTO "sqlite_sequence" VALUES('rounds',2);
INSERT INTO "sqlite_sequence" VALUES('entries',4);
COMMIT;
PRAGMA user_version = 4;
