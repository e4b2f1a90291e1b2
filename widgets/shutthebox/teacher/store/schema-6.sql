-- Makes version 6 from version 5.
ALTER TABLE periods ADD COLUMN is_closed INTEGER NOT NULL DEFAULT 0;  -- nobody new may join
PRAGMA user_version = 6;
