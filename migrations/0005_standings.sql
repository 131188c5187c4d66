-- A player's line on one leaderboard. All of it can be worked out again from results and profiles.
CREATE TABLE standings (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    period    TEXT NOT NULL,   -- alltime, week, daily or rating
    nth       BIGINT NOT NULL, -- which week or day of Unix time; otherwise 0
    game      TEXT NOT NULL,   -- empty for all games together
    community TEXT NOT NULL,   -- empty for everyone
    played    BIGINT NOT NULL,
    wins      BIGINT NOT NULL, -- 0 on a board of ratings,
    best      BIGINT NOT NULL, -- where this is the rating
    tally     BIGINT NOT NULL,
    PRIMARY KEY (player_id, period, nth, game, community)
);
CREATE INDEX standings_ranked
    ON standings (period, nth, game, community, wins, best, tally, player_id);

CREATE INDEX daily_tries_by_match ON daily_tries (match_id);

-- Each result, once for every leaderboard that it counts on. Weeks begin on Monday, UTC.
-- The games' measures cannot be compared, so all games together count matches instead.
CREATE VIEW entries AS
SELECT results.match_id, results.player_id, finished_at, period,
       CASE period WHEN 'week' THEN (finished_at / 86400000 + 3) / 7
                   WHEN 'daily' THEN daily_tries.day
                   ELSE 0 END AS nth,
       CASE WHEN one_game THEN results.game ELSE '' END AS game,
       CASE WHEN at_home THEN results.community ELSE '' END AS community,
       CASE outcome WHEN 'won' THEN 1 ELSE 0 END AS wins,
       CASE WHEN one_game THEN results.best ELSE 0 END AS best,
       CASE WHEN one_game THEN results.tally ELSE 1 END AS tally
FROM results
LEFT JOIN daily_tries
       ON daily_tries.match_id = results.match_id AND daily_tries.player_id = results.player_id
CROSS JOIN (SELECT 'alltime' AS period UNION ALL SELECT 'week' UNION ALL SELECT 'daily') AS periods
CROSS JOIN (SELECT TRUE AS one_game UNION ALL SELECT FALSE) AS games
CROSS JOIN (SELECT TRUE AS at_home UNION ALL SELECT FALSE) AS scopes
WHERE CASE WHEN at_home THEN results.community IS NOT NULL ELSE NOT custom END
  AND (period <> 'daily' OR (daily_tries.day IS NOT NULL AND one_game AND NOT custom));

INSERT INTO standings (player_id, period, nth, game, community, played, wins, best, tally)
SELECT player_id, period, nth, game, community, COUNT(*), SUM(wins), MAX(best), SUM(tally)
FROM entries
WHERE period = 'alltime' OR finished_at >= (SELECT MAX(finished_at) FROM results) - 7 * 86400000
GROUP BY player_id, period, nth, game, community;
