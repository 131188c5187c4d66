-- Who the bot has met in which community, so that a name is looked up among them alone.
CREATE TABLE regulars (
    community TEXT NOT NULL REFERENCES communities (id),
    player_id BIGINT NOT NULL REFERENCES players (id),
    PRIMARY KEY (community, player_id)
);

-- A party is those who share a leader, the leader included. It has at least two members.
CREATE TABLE party_members (
    player_id BIGINT PRIMARY KEY REFERENCES players (id),
    leader_id BIGINT NOT NULL REFERENCES players (id),
    position  BIGINT NOT NULL -- in the order of joining
);
CREATE INDEX party_members_by_leader ON party_members (leader_id);

CREATE TABLE party_invitations (
    invitee_id BIGINT NOT NULL REFERENCES players (id),
    inviter_id BIGINT NOT NULL REFERENCES players (id),
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (invitee_id, inviter_id)
);
