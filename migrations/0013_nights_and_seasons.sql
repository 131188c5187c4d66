-- A post can now be a bulletin, which belongs to no match. SQLite cannot drop a NOT NULL, so the
-- table is remade.
CREATE TABLE new_posts (
    id            BIGINT PRIMARY KEY,
    match_id      BIGINT REFERENCES matches (id) ON DELETE CASCADE,
    purpose       TEXT NOT NULL,
    platform      TEXT NOT NULL,
    chat          TEXT NOT NULL,
    topic         TEXT NOT NULL,
    direct        BOOLEAN NOT NULL,
    message       TEXT,
    has_picture   BOOLEAN NOT NULL DEFAULT FALSE,
    digest        TEXT,
    stale_message TEXT,
    version       BIGINT NOT NULL DEFAULT 0,
    dirty_since   BIGINT,
    not_before    BIGINT NOT NULL DEFAULT 0,
    failures      BIGINT NOT NULL DEFAULT 0,
    unanswered    BIGINT NOT NULL DEFAULT 0,
    shown_stop    BIGINT,
    community     TEXT,                           -- whose bulletin it is
    player_id     BIGINT REFERENCES players (id), -- the one reader of a bulletin or a watched match
    expires_at    BIGINT,                         -- Unix time at which a bulletin's row is pruned
    UNIQUE (match_id, purpose, platform, chat, topic)
);
INSERT INTO new_posts (id, match_id, purpose, platform, chat, topic, direct, message, has_picture,
                       digest, stale_message, version, dirty_since, not_before, failures,
                       unanswered, shown_stop)
SELECT id, match_id, purpose, platform, chat, topic, direct, message, has_picture,
       digest, stale_message, version, dirty_since, not_before, failures, unanswered, shown_stop
FROM posts;
DROP TABLE posts;
ALTER TABLE new_posts RENAME TO posts;
CREATE INDEX posts_dirty ON posts (platform, chat, dirty_since) WHERE dirty_since IS NOT NULL;
CREATE INDEX posts_by_chat ON posts (platform, chat);
CREATE INDEX posts_by_player ON posts (player_id) WHERE player_id IS NOT NULL;
CREATE UNIQUE INDEX bulletins ON posts (purpose, platform, chat, topic) WHERE match_id IS NULL;

-- A standing wish for pings names its games, with spaces between. A wish for one ping has NULL.
ALTER TABLE lobby_pings ADD COLUMN games TEXT;
ALTER TABLE lobby_pings ADD COLUMN day BIGINT NOT NULL DEFAULT 0;
ALTER TABLE lobby_pings ADD COLUMN pings BIGINT NOT NULL DEFAULT 0; -- on that day

-- A row for each side of a pair, with the chat in which that side is shown what the two share.
CREATE TABLE pairs (
    community TEXT PRIMARY KEY REFERENCES communities (id),
    partner   TEXT NOT NULL REFERENCES communities (id),
    platform  TEXT NOT NULL,
    chat      TEXT NOT NULL,
    topic     TEXT NOT NULL
);

CREATE TABLE pair_codes (
    community  TEXT PRIMARY KEY REFERENCES communities (id),
    code       TEXT NOT NULL UNIQUE,
    platform   TEXT NOT NULL,
    chat       TEXT NOT NULL,
    topic      TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);

-- Who is waiting for a rated opponent, and from which chat.
CREATE TABLE seekers (
    player_id BIGINT PRIMARY KEY REFERENCES players (id),
    game      TEXT NOT NULL,
    mode      TEXT NOT NULL,
    rating    BIGINT NOT NULL,
    since     BIGINT NOT NULL,
    language  TEXT NOT NULL,
    community TEXT,
    platform  TEXT NOT NULL,
    chat      TEXT NOT NULL,
    topic     TEXT NOT NULL
);

-- Matches whose end is yet to be counted for seasons, dailies and game nights.
CREATE TABLE ended_matches (
    match_id BIGINT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE
);

-- A finished ranked try at the daily.
CREATE TABLE daily_lines (
    player_id BIGINT NOT NULL REFERENCES players (id),
    day       BIGINT NOT NULL,
    community TEXT,
    match_id  BIGINT NOT NULL,
    score     BIGINT NOT NULL,
    strip     TEXT NOT NULL,
    PRIMARY KEY (player_id, day)
);
CREATE INDEX daily_lines_by_community ON daily_lines (community, day);

-- What a player earned in a week from one match or quest.
CREATE TABLE season_points (
    player_id BIGINT NOT NULL REFERENCES players (id),
    week      BIGINT NOT NULL, -- counted as in `standings`
    source    BIGINT NOT NULL, -- the match's id, or minus the quest's number
    community TEXT,
    points    BIGINT NOT NULL,
    won       BOOLEAN NOT NULL,
    deed      TEXT,            -- JSON: what caps and quests need to know of a match
    PRIMARY KEY (player_id, week, source)
);
CREATE INDEX season_points_by_week ON season_points (week);

-- Each row of points, once for every board that it counts on. In `standings` a season has the
-- period `season`, its points under `wins`, and its wins under `tally`.
CREATE VIEW season_entries AS
SELECT season_points.player_id, week, points,
       CASE WHEN source > 0 THEN 1 ELSE 0 END AS played,
       CASE WHEN won THEN 1 ELSE 0 END AS wins,
       CASE WHEN at_home THEN season_points.community
            WHEN playground.player_id IS NOT NULL THEN 'playground:everyone'
            ELSE '' END AS community
FROM season_points
LEFT JOIN accounts AS playground
    ON playground.player_id = season_points.player_id AND playground.platform = 'playground'
CROSS JOIN (SELECT TRUE AS at_home UNION ALL SELECT FALSE) AS scopes
WHERE NOT at_home
   OR (season_points.community IS NOT NULL
       AND (playground.player_id IS NULL OR season_points.community = 'playground'));

-- A community's seasons that have points and no champion yet.
CREATE TABLE open_seasons (
    community TEXT NOT NULL,
    week      BIGINT NOT NULL,
    PRIMARY KEY (community, week)
);
CREATE INDEX open_seasons_by_week ON open_seasons (week);

CREATE TABLE titles (
    player_id BIGINT NOT NULL REFERENCES players (id),
    source    TEXT NOT NULL,   -- what it was given for, so that nothing gives two
    community TEXT NOT NULL,
    title     TEXT NOT NULL,   -- JSON
    given_at  BIGINT NOT NULL, -- Unix time
    PRIMARY KEY (player_id, source, community)
);

-- Who has, or is to get, a server's role for its champion.
CREATE TABLE role_holders (
    community TEXT NOT NULL,
    role      TEXT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id),
    wanted    BOOLEAN NOT NULL,
    due_at    BIGINT,          -- when to tell the platform; NULL once it agrees
    PRIMARY KEY (community, role, player_id)
);
CREATE INDEX role_holders_by_player ON role_holders (player_id);
CREATE INDEX role_holders_due ON role_holders (due_at) WHERE due_at IS NOT NULL;

-- The morning post of each community that has a channel for it. Times are Unix time.
CREATE TABLE mornings (
    community   TEXT PRIMARY KEY,
    due_at      BIGINT NOT NULL,
    chosen_at   BIGINT NOT NULL, -- when the channel was chosen
    posted_at   BIGINT NOT NULL,
    podium_week BIGINT NOT NULL  -- the last season whose podium needs no post
);
CREATE INDEX mornings_due ON mornings (due_at);

-- `plan` and `play` are JSON, and name players only by their numbers in `night_entrants`.
CREATE TABLE nights (
    id         BIGINT PRIMARY KEY,
    community  TEXT NOT NULL,
    platform   TEXT NOT NULL,
    chat       TEXT NOT NULL,
    topic      TEXT NOT NULL,
    planner_id BIGINT REFERENCES players (id),
    is_open    BOOLEAN NOT NULL,
    starts_at  BIGINT,          -- Unix time; NULL while it waits for Start
    due_at     BIGINT,          -- Unix time of its next step, until it starts
    wake_at    BIGINT,          -- its next step, while it runs
    touched_at BIGINT NOT NULL, -- Unix time
    plan       TEXT NOT NULL,
    play       TEXT NOT NULL
);
CREATE INDEX nights_open ON nights (community) WHERE is_open;
CREATE INDEX nights_due ON nights (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX nights_by_wake ON nights (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX nights_by_planner ON nights (planner_id);

CREATE TABLE night_entrants (
    night_id     BIGINT NOT NULL REFERENCES nights (id) ON DELETE CASCADE,
    player_id    BIGINT NOT NULL REFERENCES players (id),
    number       BIGINT NOT NULL,
    community    TEXT NOT NULL, -- the side of a pair that they joined from
    private_chat TEXT,          -- JSON: where their tables are shown
    PRIMARY KEY (night_id, player_id)
);
CREATE INDEX night_entrants_by_player ON night_entrants (player_id);

CREATE INDEX results_by_community ON results (community, finished_at);
