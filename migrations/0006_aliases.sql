-- What a player is called inside a game, such as their mage's name.
CREATE TABLE aliases (
    player_id BIGINT NOT NULL REFERENCES players (id),
    game      TEXT NOT NULL,
    name      TEXT NOT NULL,
    folded    TEXT NOT NULL, -- in lower case
    PRIMARY KEY (player_id, game),
    UNIQUE (game, folded)
);
