-- One set of SQL for Postgres and SQLite. Ids are made by the program.
-- Times are milliseconds on the bot's clock, which stands still while the bot is down,
-- unless a comment says that they are Unix time.

CREATE TABLE clock (
    beat_at  BIGINT NOT NULL, -- Unix time of the last sign of life
    downtime BIGINT NOT NULL  -- Unix time minus the bot's clock
);
INSERT INTO clock (beat_at, downtime) VALUES (0, 0);

-- Platform events that have had their effect, so that a repeat has none.
CREATE TABLE events (
    id      TEXT PRIMARY KEY,
    seen_at BIGINT NOT NULL
);
CREATE INDEX events_by_age ON events (seen_at);

CREATE TABLE players (
    id              BIGINT PRIMARY KEY,
    name            TEXT NOT NULL,
    language        TEXT,
    client_language TEXT NOT NULL,
    text_mode       BOOLEAN NOT NULL
);

CREATE TABLE accounts (
    platform  TEXT NOT NULL,
    user_id   TEXT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id),
    handle    TEXT,
    PRIMARY KEY (platform, user_id)
);
CREATE INDEX accounts_by_player ON accounts (player_id);
CREATE INDEX accounts_by_handle ON accounts (platform, handle);

-- What a game remembers about a player, as JSON.
CREATE TABLE profiles (
    player_id BIGINT NOT NULL REFERENCES players (id),
    game      TEXT NOT NULL,
    data      TEXT NOT NULL,
    PRIMARY KEY (player_id, game)
);

-- A Discord server, a Telegram group or the playground's channel.
CREATE TABLE communities (
    id             TEXT PRIMARY KEY,
    first_language TEXT NOT NULL
);

CREATE TABLE settings (
    community TEXT NOT NULL REFERENCES communities (id),
    key       TEXT NOT NULL,
    value     TEXT NOT NULL,
    PRIMARY KEY (community, key)
);

-- `record` is the truth, as JSON; the columns before it repeat what queries need.
CREATE TABLE matches (
    id               BIGINT PRIMARY KEY,
    phase            TEXT NOT NULL,
    community        TEXT,
    touched_at       BIGINT NOT NULL,
    wake_at          BIGINT,
    record           TEXT NOT NULL,
    snapshot_version BIGINT
);
CREATE INDEX matches_by_wake ON matches (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX matches_open ON matches (community) WHERE phase IN ('lobby', 'running');

CREATE TABLE snapshot_parts (
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    name     TEXT NOT NULL,
    data     TEXT NOT NULL,
    PRIMARY KEY (match_id, name)
);

-- Number 0 holds the config and the seed; the rest is what happened, in order.
CREATE TABLE inputs (
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    number   BIGINT NOT NULL,
    input    TEXT NOT NULL,
    PRIMARY KEY (match_id, number)
);

-- Who is in which unfinished match. Rewritten from `matches.record` in the same transaction.
CREATE TABLE seats (
    match_id  BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    player_id BIGINT NOT NULL REFERENCES players (id),
    live      BOOLEAN NOT NULL,
    PRIMARY KEY (match_id, player_id)
);
CREATE INDEX seats_by_player ON seats (player_id);

CREATE TABLE results (
    match_id    BIGINT NOT NULL,
    player_id   BIGINT NOT NULL REFERENCES players (id),
    game        TEXT NOT NULL,
    community   TEXT,
    custom      BOOLEAN NOT NULL,
    outcome     TEXT NOT NULL,
    finished_at BIGINT NOT NULL, -- Unix time
    PRIMARY KEY (match_id, player_id)
);
CREATE INDEX results_by_player ON results (player_id, game);

-- A message that the bot keeps up to date. It is out of date while `dirty_since` is set.
CREATE TABLE posts (
    id            BIGINT PRIMARY KEY,
    match_id      BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    purpose       TEXT NOT NULL,
    platform      TEXT NOT NULL,
    chat          TEXT NOT NULL,
    topic         TEXT NOT NULL,
    direct        BOOLEAN NOT NULL,
    message       TEXT,
    has_picture   BOOLEAN NOT NULL DEFAULT FALSE,
    digest        TEXT,
    stale_message TEXT, -- an earlier copy that is still to be deleted
    version       BIGINT NOT NULL DEFAULT 0,
    dirty_since   BIGINT,
    not_before    BIGINT NOT NULL DEFAULT 0,
    failures      BIGINT NOT NULL DEFAULT 0,
    UNIQUE (match_id, purpose, platform, chat, topic)
);
CREATE INDEX posts_dirty ON posts (platform, chat, dirty_since) WHERE dirty_since IS NOT NULL;
