-- Times are seconds since 1970. Deleting a server's row deletes all that it owns.
-- A table WITHOUT ROWID must list its key first, or SQLite 3.40 fails it in an integrity check.

CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    settings BLOB,                          -- the latest chosen, which a new channel starts with
    gm_role INTEGER,
    fought INTEGER NOT NULL DEFAULT 0,
    left_at REAL                            -- when the bot was removed
);

-- A channel or thread. What undo must not touch is here, and the rest is in its snapshots.
CREATE TABLE tables (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    gm INTEGER,
    current INTEGER NOT NULL DEFAULT 0,     -- the revision in play
    last INTEGER NOT NULL DEFAULT 0,        -- only ever counts up
    tracker_message INTEGER,
    remind_at REAL,
    PRIMARY KEY (server, channel)
) WITHOUT ROWID;
CREATE INDEX tables_by_channel ON tables (channel);
CREATE INDEX tables_to_remind ON tables (remind_at) WHERE remind_at IS NOT NULL;

CREATE TABLE snapshots (
    server INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    format INTEGER NOT NULL,
    replay BLOB,                            -- the move and its dice, while a Benny could change it
    state BLOB NOT NULL,
    UNIQUE (server, channel, revision),
    FOREIGN KEY (server, channel) REFERENCES tables ON DELETE CASCADE
);

CREATE TABLE log (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    revision INTEGER,                       -- NULL for what made no snapshot, such as a plain roll
    at REAL NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    public TEXT NOT NULL,                   -- what the players were told; may be empty
    full TEXT,                              -- what the GM may read, where that differs
    undone INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX log_by_table ON log (server, channel, id);

-- What each button and form will do. Discord holds only the id.
CREATE TABLE offers (
    channel INTEGER NOT NULL,
    id TEXT NOT NULL,
    server INTEGER REFERENCES servers ON DELETE CASCADE,
    user INTEGER NOT NULL,                  -- whose command made it
    revision INTEGER NOT NULL,
    life TEXT NOT NULL,
    at REAL NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (channel, id)
) WITHOUT ROWID;
CREATE INDEX offers_by_server ON offers (server);

-- Trimming reads a channel's whole list, so it is done on about one insert in a hundred.
CREATE TRIGGER trim_log AFTER INSERT ON log WHEN random() % 100 = 0 BEGIN
    DELETE FROM log WHERE server = NEW.server AND channel = NEW.channel AND id <= (
        SELECT id FROM log WHERE server = NEW.server AND channel = NEW.channel
        ORDER BY id DESC LIMIT 1 OFFSET 5000
    );
END;
CREATE TRIGGER trim_offers AFTER INSERT ON offers WHEN random() % 100 = 0 BEGIN
    DELETE FROM offers WHERE channel = NEW.channel AND at < (
        SELECT at FROM offers WHERE channel = NEW.channel ORDER BY at DESC LIMIT 1 OFFSET 2000
    );
END;

CREATE TABLE sheets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,   -- figures refer to it, so it is never reused
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    owner INTEGER NOT NULL,
    key TEXT NOT NULL,                      -- the name without case or accents
    character INTEGER NOT NULL,             -- 0 for a bestiary entry
    active INTEGER NOT NULL DEFAULT 0,      -- an owner's highest character is the one in use
    channel INTEGER,                        -- the table that holds a character's live state
    body BLOB NOT NULL,
    UNIQUE (server, owner, key)
);
CREATE INDEX sheets_by_name ON sheets (server, key);

CREATE TABLE encounters (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    owner INTEGER NOT NULL,
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    roster TEXT NOT NULL,
    PRIMARY KEY (server, owner, key)
) WITHOUT ROWID;

CREATE TABLE macros (
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (user, name)
) WITHOUT ROWID;

CREATE TABLE luck (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user INTEGER NOT NULL,
    sides INTEGER NOT NULL,
    throws INTEGER NOT NULL,
    total INTEGER NOT NULL,
    tops INTEGER NOT NULL,
    ones INTEGER NOT NULL,
    screened INTEGER NOT NULL,              -- thrown out of the players' sight
    PRIMARY KEY (server, user, sides, screened)
);

-- The latest interactions that were applied, so that one sent twice is applied once.
CREATE TABLE interactions (
    place INTEGER PRIMARY KEY,
    id INTEGER NOT NULL UNIQUE
);
CREATE TRIGGER trim_interactions AFTER INSERT ON interactions WHEN NEW.place % 100 = 0 BEGIN
    DELETE FROM interactions WHERE place <= NEW.place - 20000;
END;

-- The host's own, such as which commands were last published.
CREATE TABLE notes (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
