-- Stored JSON stays as it was written. Each row says which format that was, and upgrade.py
-- brings it up to date as it is read.
ALTER TABLE servers ADD COLUMN format INTEGER NOT NULL DEFAULT 1;
ALTER TABLE offers ADD COLUMN format INTEGER NOT NULL DEFAULT 1;
ALTER TABLE sheets ADD COLUMN format INTEGER NOT NULL DEFAULT 1;

-- Whoever last brought figures to a table. Its bytes count toward that user's share of the server.
ALTER TABLE tables ADD COLUMN keeper INTEGER;
UPDATE tables SET keeper = gm;

-- The file of a /gm restore that is waiting for its button.
CREATE TABLE restores (
    server INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    token TEXT NOT NULL,
    lapses_at REAL NOT NULL,
    file BLOB NOT NULL                      -- compressed with zlib
);

-- Each channel whose snapshots, log or buttons may name a user. Channel 0 is a waiting restore.
CREATE TABLE whereabouts (
    user INTEGER NOT NULL,
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    PRIMARY KEY (user, server, channel)
) WITHOUT ROWID;
CREATE INDEX whereabouts_by_place ON whereabouts (server, channel);
CREATE TRIGGER end_restore AFTER DELETE ON restores BEGIN
    DELETE FROM whereabouts WHERE server = OLD.server AND channel = 0;
END;

-- users_named is `users_in_json` and users_mentioned is `users_in_text`, both of user_ids.py.
INSERT OR IGNORE INTO whereabouts
    SELECT value, server, channel FROM snapshots, json_each(users_named(state));
INSERT OR IGNORE INTO whereabouts
    SELECT value, server, channel FROM snapshots, json_each(users_named(replay));
INSERT OR IGNORE INTO whereabouts
    SELECT user, server, channel FROM log WHERE user != 0;
INSERT OR IGNORE INTO whereabouts
    SELECT value, server, channel
    FROM log, json_each(users_mentioned(public || ' ' || coalesce(full, '')));
INSERT OR IGNORE INTO whereabouts
    SELECT user, server, channel FROM offers WHERE user != 0 AND server IS NOT NULL;
INSERT OR IGNORE INTO whereabouts
    SELECT value, server, channel FROM offers, json_each(users_named(body))
    WHERE server IS NOT NULL;

CREATE INDEX offers_outside_servers ON offers (user, server) WHERE server IS NULL;
CREATE INDEX tables_by_gm ON tables (gm) WHERE gm IS NOT NULL;
CREATE INDEX tables_by_keeper ON tables (keeper) WHERE keeper IS NOT NULL;
CREATE INDEX sheets_by_owner ON sheets (owner);
CREATE INDEX encounters_by_owner ON encounters (owner);
CREATE INDEX luck_by_user ON luck (user);

-- A sheet or a pack, once for its table. Its key is its kind and a digest of its body.
CREATE TABLE parts (
    server INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    key TEXT NOT NULL,
    body BLOB NOT NULL,
    UNIQUE (server, channel, key),
    FOREIGN KEY (server, channel) REFERENCES tables ON DELETE CASCADE
);
-- The keys that a snapshot names, as a sorted JSON list. Format 1 holds its sheets in its state.
ALTER TABLE snapshots ADD COLUMN parts TEXT;

-- Which lines of `public` Catch up retells, as a 1 or a 0 for each. NULL is all but the small print.
ALTER TABLE log ADD COLUMN news TEXT;

-- An idle channel's history, which idle.py has taken out of its tables. A later migration that
-- renames or drops a column of log, offers, posts or snapshots must see to these rows too.
CREATE TABLE packed (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    size INTEGER NOT NULL,                  -- before it was compressed
    entries INTEGER NOT NULL,               -- of its log
    next_step INTEGER,                      -- the oldest snapshot that was not packed
    parts TEXT NOT NULL,                    -- all that its snapshots name
    log BLOB NOT NULL,
    rest BLOB NOT NULL,
    UNIQUE (server, channel)
);

-- A part goes with the last snapshot that names it. Most have the same list as the next.
CREATE TRIGGER drop_parts AFTER DELETE ON snapshots WHEN OLD.parts IS NOT NULL AND NOT EXISTS (
    SELECT 1 FROM snapshots WHERE server = OLD.server AND channel = OLD.channel AND parts = OLD.parts
) BEGIN
    DELETE FROM parts WHERE server = OLD.server AND channel = OLD.channel AND key NOT IN (
        SELECT value FROM (
            SELECT parts FROM snapshots WHERE server = OLD.server AND channel = OLD.channel
            UNION SELECT parts FROM packed WHERE server = OLD.server AND channel = OLD.channel
        ), json_each(parts)
    );
END;
CREATE TRIGGER change_parts AFTER UPDATE OF parts ON snapshots WHEN OLD.parts != NEW.parts BEGIN
    DELETE FROM parts WHERE server = OLD.server AND channel = OLD.channel AND key NOT IN (
        SELECT value FROM (
            SELECT parts FROM snapshots WHERE server = OLD.server AND channel = OLD.channel
            UNION SELECT parts FROM packed WHERE server = OLD.server AND channel = OLD.channel
        ), json_each(parts)
    );
END;

-- The bot's latest public messages that have a tag, or a button that can lapse.
CREATE TABLE posts (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    message INTEGER NOT NULL,
    settled INTEGER,                        -- from this revision on it has no controls left
    body BLOB NOT NULL,
    UNIQUE (channel, message)
);
CREATE INDEX posts_by_server ON posts (server);

-- Users' messages whose dice have been rolled.
CREATE TABLE rolled_posts (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    message INTEGER NOT NULL,
    UNIQUE (channel, message)
);
CREATE INDEX rolled_posts_by_server ON rolled_posts (server);

-- What a channel's undo, log and buttons take, in bytes. It gets its row when it is next used.
CREATE TABLE history (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    user INTEGER NOT NULL,                  -- who wrote most of its log; 0 for nobody
    measured INTEGER NOT NULL,
    unmeasured INTEGER NOT NULL,            -- written since, some of which may have gone again
    at REAL NOT NULL,                       -- the Julian day of its last write
    PRIMARY KEY (server, channel)
) WITHOUT ROWID;
-- history.py does their work, which they did again for each row of a restore.
DROP TRIGGER trim_log;
DROP TRIGGER trim_offers;

-- The reduced picture of a map or a portrait, as a JPEG. Layouts and sheets name it by its key.
CREATE TABLE pictures (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    key TEXT NOT NULL,
    owner INTEGER NOT NULL,                 -- who uploaded it
    at REAL NOT NULL,
    body BLOB NOT NULL,
    UNIQUE (server, key)
);
CREATE INDEX pictures_by_owner ON pictures (owner);
-- The one message of a channel that shows its map.
ALTER TABLE tables ADD COLUMN map_message INTEGER;
-- The map that an encounter keeps, with its figures' places.
ALTER TABLE encounters ADD COLUMN setting BLOB;
