-- The spans in which a platform did not work, which no turn's clock counts.
CREATE TABLE outages (
    id       BIGINT PRIMARY KEY,
    platform TEXT NOT NULL,
    began_at BIGINT NOT NULL,
    ends_at  BIGINT NOT NULL -- a few seconds ahead, for as long as it lasts
);

-- How often a new message was sent with no word of whether it arrived.
ALTER TABLE posts ADD COLUMN unanswered BIGINT NOT NULL DEFAULT 0;
-- Which stop of the turn's clock the message has caught up with.
ALTER TABLE posts ADD COLUMN shown_stop BIGINT;

-- Telegram's updates, from before they are confirmed until they are handled.
CREATE TABLE inbox (
    id      TEXT PRIMARY KEY,
    number  BIGINT NOT NULL, -- the update's own id, which gives their order
    holder  BIGINT NOT NULL, -- the process that is handling it
    content TEXT NOT NULL
);

-- The topic of each message with buttons, which Telegram leaves out of a tap on an old one.
CREATE TABLE message_topics (
    platform TEXT NOT NULL,
    chat     TEXT NOT NULL,
    message  TEXT NOT NULL,
    topic    TEXT NOT NULL,
    PRIMARY KEY (platform, chat, message)
);
INSERT INTO message_topics (platform, chat, message, topic)
SELECT platform, chat, message, MIN(topic) FROM posts
WHERE platform = 'telegram' AND topic <> '' AND message IS NOT NULL
GROUP BY platform, chat, message;

-- Single facts about this installation, such as the webhook that it registered.
CREATE TABLE properties (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

ALTER TABLE regulars ADD COLUMN nickname TEXT;

-- Unix time of the last change, which shows when the database's clock has been set back.
ALTER TABLE budgets ADD COLUMN changed_at BIGINT NOT NULL DEFAULT 0;
