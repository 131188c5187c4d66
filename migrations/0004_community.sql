-- A lobby's code, for as long as it is a lobby.
ALTER TABLE matches ADD COLUMN code TEXT;
CREATE UNIQUE INDEX matches_by_code ON matches (code) WHERE code IS NOT NULL;
CREATE INDEX posts_by_chat ON posts (platform, chat);

-- Wrong codes, under a digest of the account that is too short to tell whose it is. So the count
-- can outlast a player who asks to be forgotten.
CREATE TABLE wrong_tries (
    guesser   BIGINT PRIMARY KEY,
    tries     BIGINT NOT NULL,
    resets_at BIGINT NOT NULL
);

-- Every match whose record has ever named the player. Older matches are searched instead.
CREATE TABLE appearances (
    player_id BIGINT NOT NULL REFERENCES players (id),
    match_id  BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    PRIMARY KEY (player_id, match_id)
);
CREATE INDEX appearances_by_match ON appearances (match_id);
ALTER TABLE matches ADD COLUMN has_appearances BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX matches_without_appearances ON matches (id) WHERE NOT has_appearances;

-- A player has one account on a platform, and goes by the name of one of their accounts.
ALTER TABLE accounts ADD COLUMN gives_name BOOLEAN NOT NULL DEFAULT TRUE;
DROP INDEX accounts_by_player;
CREATE UNIQUE INDEX accounts_by_player ON accounts (player_id, platform);

CREATE TABLE link_codes (
    player_id  BIGINT PRIMARY KEY REFERENCES players (id),
    code       TEXT NOT NULL UNIQUE,
    expires_at BIGINT NOT NULL
);

-- Who is waiting for a ping at a chat's next lobby.
CREATE TABLE lobby_pings (
    platform  TEXT NOT NULL,
    chat      TEXT NOT NULL,
    topic     TEXT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id),
    PRIMARY KEY (platform, chat, topic, player_id)
);
CREATE INDEX lobby_pings_by_player ON lobby_pings (player_id);

CREATE INDEX regulars_by_player ON regulars (player_id);
CREATE INDEX daily_tries_by_player ON daily_tries (player_id);
