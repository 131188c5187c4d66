-- What each game measures besides the outcome: a peak, such as a depth, and a count, such as kills.
ALTER TABLE results ADD COLUMN best BIGINT NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN tally BIGINT NOT NULL DEFAULT 0;

-- A day's seed is drawn when it is first asked for, so nothing can tell it in advance.
CREATE TABLE daily_seeds (
    game TEXT NOT NULL,
    day  BIGINT NOT NULL, -- whole days of Unix time
    seed BIGINT NOT NULL,
    PRIMARY KEY (game, day)
);

-- A player's one ranked try of a day. Its outcome is in `results`.
CREATE TABLE daily_tries (
    game      TEXT NOT NULL,
    day       BIGINT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id),
    match_id  BIGINT NOT NULL,
    PRIMARY KEY (game, day, player_id)
);
