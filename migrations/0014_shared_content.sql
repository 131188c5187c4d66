-- Each version of a game's content, stored once for all the matches that use it.
CREATE TABLE contents (
    digest TEXT PRIMARY KEY, -- SHA-256 of `data`
    data   TEXT NOT NULL
);

-- A part with a `content` has its data there.
ALTER TABLE snapshot_parts ADD COLUMN content TEXT REFERENCES contents (digest);
CREATE INDEX snapshot_parts_by_content ON snapshot_parts (content) WHERE content IS NOT NULL;

-- A first input with a `content` has only the match's own keys in its config.
ALTER TABLE inputs ADD COLUMN content TEXT REFERENCES contents (digest);
CREATE INDEX inputs_by_content ON inputs (content) WHERE content IS NOT NULL;

-- The matches that still hold their content themselves. The bot moves it in the background.
CREATE TABLE unshared_matches (
    match_id BIGINT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO unshared_matches (match_id) SELECT match_id FROM inputs WHERE number = 0;

DROP INDEX matches_open;
CREATE INDEX matches_open ON matches (community, touched_at) WHERE phase IN ('lobby', 'running');
CREATE INDEX lobbies ON matches (community) WHERE phase = 'lobby';

-- 1 for a board that a player is waiting for, and -1 for one that only onlookers see.
ALTER TABLE posts ADD COLUMN priority BIGINT NOT NULL DEFAULT 0;
