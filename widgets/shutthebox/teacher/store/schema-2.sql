-- Makes version 2 from version 1. A new database is made in version 1, and then takes this too.
ALTER TABLE entries RENAME COLUMN fingerprint TO origin;
-- An id for each result, packed as identities.py does.
ALTER TABLE entries ADD COLUMN ids TEXT NOT NULL DEFAULT '';
UPDATE entries SET ids = 'g' || lower(hex(randomblob(6))) || '-1+'
    || (length(results) - length(replace(results, ',', '')));
-- How far each device has got with its one game in a contest.
CREATE TABLE contest_games (
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    device TEXT NOT NULL,
    identity TEXT NOT NULL,
    events TEXT NOT NULL,  -- a JSON list, as in a saved game
    PRIMARY KEY (round, device)
);
PRAGMA user_version = 2;
