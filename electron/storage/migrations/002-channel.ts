export default `
CREATE TABLE permissions (
  project_id INTEGER PRIMARY KEY REFERENCES projects ON DELETE CASCADE,
  value TEXT NOT NULL
) STRICT;

-- The code is kept as it is, to show the start prompt again. It opens nothing without a signed-in client.
CREATE TABLE channels (
  id INTEGER PRIMARY KEY,
  project_id INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
  code TEXT NOT NULL UNIQUE,
  active_at INTEGER NOT NULL,
  ended INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX open_channels ON channels (project_id) WHERE NOT ended;

CREATE TABLE seats (
  id INTEGER PRIMARY KEY,
  channel_id INTEGER NOT NULL REFERENCES channels ON DELETE CASCADE,
  secret_hash TEXT NOT NULL UNIQUE,
  client_id TEXT NOT NULL,
  agent TEXT NOT NULL,
  -- Its client has joined again, and this seat has made no call since.
  replaced INTEGER NOT NULL DEFAULT 0,
  revoked INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX seats_of_channel ON seats (channel_id);

CREATE TABLE commands (
  position INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  project_id INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
  text TEXT NOT NULL,
  context TEXT NOT NULL,
  state TEXT NOT NULL,
  own INTEGER NOT NULL,
  seat_id INTEGER REFERENCES seats ON DELETE SET NULL,
  to_seat_id INTEGER REFERENCES seats ON DELETE SET NULL,
  -- The order of the queue: a command's position at first, until the writer reorders them.
  place INTEGER NOT NULL,
  open INTEGER AS (state NOT IN ('done', 'failed', 'cancelled'))
) STRICT;
CREATE INDEX open_commands ON commands (project_id, place) WHERE open;
CREATE INDEX queued_commands ON commands (project_id, place) WHERE state = 'queued';
CREATE UNIQUE INDEX held_commands ON commands (seat_id, own) WHERE open;

CREATE TABLE attachments (
  id TEXT PRIMARY KEY,
  project_id INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
  name TEXT NOT NULL,
  mime_type TEXT NOT NULL,
  bytes BLOB NOT NULL
) STRICT;

-- Apart from the bytes, which SQLite would write again to change a flag beside them.
CREATE TABLE unsent_attachments (
  id TEXT PRIMARY KEY REFERENCES attachments ON DELETE CASCADE,
  at INTEGER NOT NULL
) STRICT;

-- A seat's mail. Nothing is dequeued: a poll gets the first delivery past its cursor.
CREATE TABLE deliveries (
  seat_id INTEGER NOT NULL REFERENCES seats ON DELETE CASCADE,
  cursor INTEGER NOT NULL,
  body TEXT NOT NULL,
  PRIMARY KEY (seat_id, cursor)
) STRICT, WITHOUT ROWID;

CREATE TABLE events (
  id INTEGER PRIMARY KEY,
  project_id INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
  command_id TEXT REFERENCES commands (id) ON DELETE CASCADE,
  agent TEXT,
  at INTEGER NOT NULL,
  body TEXT NOT NULL
) STRICT;
CREATE INDEX events_of_project ON events (project_id, id);
CREATE INDEX messages_of_project ON events (project_id, id) WHERE body ->> 'type' != 'tool';

-- Every write that landed or was put to the writer. A pending one is an approval.
CREATE TABLE writes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  command_id TEXT NOT NULL REFERENCES commands (id) ON DELETE CASCADE,
  fingerprint TEXT NOT NULL,
  state TEXT NOT NULL CHECK (state IN ('pending', 'applied', 'rejected')),
  -- Pending: the approval as shown. Otherwise: the call's result.
  body TEXT NOT NULL,
  -- Pending: the call, to plan it again at the click.
  call TEXT,
  -- Applied: what it added to and took from the story, for counting deletes over the whole command.
  tally TEXT,
  UNIQUE (command_id, fingerprint)
) STRICT;
CREATE UNIQUE INDEX pending_writes ON writes (command_id) WHERE state = 'pending';
`;
