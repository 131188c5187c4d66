-- A report outlasts the accused's `/forget`. SQLite cannot drop a NOT NULL, so the table is remade.
CREATE TABLE new_reports (
    id              BIGINT PRIMARY KEY,
    community       TEXT,
    match_id        BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    reporter_id     BIGINT REFERENCES players (id),
    accused_id      BIGINT REFERENCES players (id),
    kind            TEXT NOT NULL,
    remark          TEXT NOT NULL,
    filed_at        BIGINT NOT NULL, -- Unix time
    accused_digests TEXT             -- of a forgotten player's accounts, with spaces between
);
INSERT INTO new_reports (id, community, match_id, reporter_id, accused_id, kind, remark, filed_at)
SELECT id, community, match_id, reporter_id, accused_id, kind, remark, filed_at FROM reports;
DROP TABLE reports;
ALTER TABLE new_reports RENAME TO reports;
CREATE INDEX reports_by_community ON reports (community, filed_at);
CREATE INDEX reports_by_match ON reports (match_id);
CREATE INDEX reports_by_reporter ON reports (reporter_id);
CREATE INDEX reports_by_accused ON reports (accused_id);

-- The salt keeps a table of digests made for one installation from serving for another.
INSERT INTO properties (key, value) VALUES ('digest_salt', CAST(random() AS TEXT));
-- Players who were forgotten before now may still be in SQLite's free space.
INSERT INTO properties (key, value) VALUES ('vacuum_due', 'yes');
