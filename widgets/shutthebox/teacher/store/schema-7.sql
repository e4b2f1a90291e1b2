-- Makes version 7 from version 6. A skill is named as in practice/skills.py, and is empty if unset.
ALTER TABLE classes ADD COLUMN speaks INTEGER NOT NULL DEFAULT 0;
ALTER TABLE classes ADD COLUMN has_sounds INTEGER NOT NULL DEFAULT 0;
ALTER TABLE classes ADD COLUMN skill TEXT NOT NULL DEFAULT '';
ALTER TABLE pupils ADD COLUMN skill TEXT NOT NULL DEFAULT '';
PRAGMA user_version = 7;
