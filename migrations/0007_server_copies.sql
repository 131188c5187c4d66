-- A community's own maps and locations, as JSON. `layer` is `file` for what a reload read from the
-- data folder, `edit` for what its admins saved over that, and `desk` for their unsaved work.
CREATE TABLE server_copies (
    community TEXT NOT NULL REFERENCES communities (id),
    game      TEXT NOT NULL,
    layer     TEXT NOT NULL,
    name      TEXT NOT NULL,
    data      TEXT NOT NULL,
    PRIMARY KEY (community, game, layer, name)
);
