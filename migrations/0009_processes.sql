-- The first three tables are how several processes share one Postgres, and are empty on SQLite.
-- Their times are Unix time by the database's own clock.

CREATE TABLE processes (
    id        BIGINT PRIMARY KEY,
    joined_at BIGINT NOT NULL,
    seen_at   BIGINT NOT NULL,
    backend   BIGINT NOT NULL, -- the connection whose end shows that the process has died
    offer     TEXT NOT NULL    -- JSON: what it can take on
);

CREATE TABLE leases (
    duty   TEXT PRIMARY KEY,
    holder BIGINT NOT NULL REFERENCES processes (id) ON DELETE CASCADE
);

-- A rate budget that is not whole, or a chat that a platform has closed for a while.
CREATE TABLE budgets (
    key      TEXT PRIMARY KEY,
    whole_at BIGINT NOT NULL
);

-- A pruned match has lost its input log and its snapshot. Its record and its results stay.
ALTER TABLE matches ADD COLUMN pruned BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX matches_to_prune ON matches (touched_at)
    WHERE phase IN ('finished', 'closed') AND NOT pruned;
