-- What counts against an account's limits for a day. `/forget` must not reset those, so it swaps
-- the player's id for their accounts' digests.
CREATE TABLE limit_uses (
    kind      TEXT NOT NULL,   -- dodge, rated, or daily:GAME:DAY
    match_id  BIGINT NOT NULL,
    player_id BIGINT REFERENCES players (id),
    digests   TEXT,            -- with spaces between
    used_at   BIGINT NOT NULL  -- Unix time
);
CREATE INDEX limit_uses_by_player ON limit_uses (player_id, kind);
CREATE INDEX limit_uses_by_age ON limit_uses (used_at);

INSERT INTO limit_uses (kind, match_id, player_id, used_at)
SELECT 'daily:' || game || ':' || CAST(day AS TEXT), match_id, player_id, day * 86400000
FROM daily_tries WHERE day = (SELECT MAX(day) FROM daily_tries);

-- Anyone can be anyone in the playground, so its players rank only among themselves: in its own
-- community, and under `playground:everyone` where others have an empty community.
DROP VIEW entries;
CREATE VIEW entries AS
SELECT results.match_id, results.player_id, finished_at, period,
       CASE period WHEN 'week' THEN (finished_at / 86400000 + 3) / 7
                   WHEN 'daily' THEN daily_tries.day
                   ELSE 0 END AS nth,
       CASE WHEN one_game THEN results.game ELSE '' END AS game,
       CASE WHEN at_home THEN results.community
            WHEN playground.player_id IS NOT NULL THEN 'playground:everyone'
            ELSE '' END AS community,
       CASE outcome WHEN 'won' THEN 1 ELSE 0 END AS wins,
       CASE WHEN one_game THEN results.best ELSE 0 END AS best,
       CASE WHEN one_game THEN results.tally ELSE 1 END AS tally
FROM results
LEFT JOIN daily_tries
       ON daily_tries.match_id = results.match_id AND daily_tries.player_id = results.player_id
LEFT JOIN accounts AS playground
       ON playground.player_id = results.player_id AND playground.platform = 'playground'
CROSS JOIN (SELECT 'alltime' AS period UNION ALL SELECT 'week' UNION ALL SELECT 'daily') AS periods
CROSS JOIN (SELECT TRUE AS one_game UNION ALL SELECT FALSE) AS games
CROSS JOIN (SELECT TRUE AS at_home UNION ALL SELECT FALSE) AS scopes
WHERE CASE WHEN at_home THEN results.community IS NOT NULL ELSE NOT custom END
  AND (NOT at_home OR playground.player_id IS NULL OR results.community = 'playground')
  AND (period <> 'daily' OR (daily_tries.day IS NOT NULL AND one_game AND NOT custom));

DELETE FROM standings WHERE community NOT IN ('', 'playground')
    AND player_id IN (SELECT player_id FROM accounts WHERE platform = 'playground');
UPDATE standings SET community = 'playground:everyone' WHERE community = ''
    AND player_id IN (SELECT player_id FROM accounts WHERE platform = 'playground');

-- Past days' boards used to be pruned.
DELETE FROM standings WHERE period = 'daily';
INSERT INTO standings (player_id, period, nth, game, community, played, wins, best, tally)
SELECT player_id, period, nth, game, community, COUNT(*), SUM(wins), MAX(best), SUM(tally)
FROM entries WHERE period = 'daily'
GROUP BY player_id, period, nth, game, community;
