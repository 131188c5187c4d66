-- A match's short name is this remainder of its id, spelt in five signs.
CREATE INDEX matches_by_name ON matches (community, (id % 14348907));

-- A row for each account of a banned player, under a digest, so that it outlasts the player.
CREATE TABLE bans (
    community TEXT NOT NULL REFERENCES communities (id),
    account   BIGINT NOT NULL,
    id        BIGINT NOT NULL, -- shared by one player's accounts
    player_id BIGINT REFERENCES players (id),
    banned_at BIGINT NOT NULL, -- Unix time
    PRIMARY KEY (community, account)
);
CREATE INDEX bans_by_player ON bans (player_id);

-- What players have said of each other and, with no reporter, what came of it.
CREATE TABLE reports (
    id          BIGINT PRIMARY KEY,
    community   TEXT,
    match_id    BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    reporter_id BIGINT REFERENCES players (id),
    accused_id  BIGINT NOT NULL REFERENCES players (id),
    kind        TEXT NOT NULL,
    remark      TEXT NOT NULL,
    filed_at    BIGINT NOT NULL -- Unix time
);
CREATE INDEX reports_by_community ON reports (community, filed_at);
CREATE INDEX reports_by_match ON reports (match_id);
CREATE INDEX reports_by_reporter ON reports (reporter_id);
CREATE INDEX reports_by_accused ON reports (accused_id);

-- What admins have done. A player who is forgotten leaves the line and takes their id.
CREATE TABLE admin_actions (
    id         BIGINT PRIMARY KEY,
    community  TEXT NOT NULL REFERENCES communities (id),
    admin_id   BIGINT REFERENCES players (id),
    line       TEXT NOT NULL,
    subject_id BIGINT REFERENCES players (id), -- whom it was done to
    done_at    BIGINT NOT NULL                 -- Unix time
);
CREATE INDEX admin_actions_by_community ON admin_actions (community, done_at);
CREATE INDEX admin_actions_by_admin ON admin_actions (admin_id);
CREATE INDEX admin_actions_by_subject ON admin_actions (subject_id);
