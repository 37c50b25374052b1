PRAGMA foreign_keys = OFF;
PRAGMA user_version = 4;
BEGIN TRANSACTION;
CREATE TABLE attachments (
  id TEXT PRIMARY KEY,
  project_id INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
  name TEXT NOT NULL,
  mime_type TEXT NOT NULL,
  bytes BLOB NOT NULL
) STRICT;
CREATE TABLE blobs (
  hash TEXT PRIMARY KEY,
  bytes BLOB NOT NULL
) STRICT;
CREATE TABLE changes (
  project INTEGER NOT NULL REFERENCES projects,
  version INTEGER NOT NULL,
  at INTEGER NOT NULL,
  origin TEXT NOT NULL,
  label TEXT NOT NULL,
  -- The first version of the run that Undo takes back at one go. Null where Undo passes the change by.
  burst INTEGER,
  undone_by INTEGER,
  PRIMARY KEY (project, version)
) STRICT, WITHOUT ROWID;
INSERT INTO "changes" VALUES(1,1,1799078496068,'{"kind":"outside"}','Changed outside Greenroom',NULL,NULL);
INSERT INTO "changes" VALUES(1,2,1799078496069,'{"kind":"writer"}','Typing',2,NULL);
INSERT INTO "changes" VALUES(1,3,1799078496130,'{"kind":"agent","commandId":"cmd-a75313082d6d","agent":"Agent of client"}','Edit chapters/01.story',3,NULL);
CREATE TABLE channels (
  id INTEGER PRIMARY KEY,
  project_id INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
  code TEXT NOT NULL UNIQUE,
  active_at INTEGER NOT NULL,
  ended INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO "channels" VALUES(1,1,'GR-AVWB-FAK4-Z1FA-BK22',1799078494838,0);
CREATE TABLE clients (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  redirects TEXT NOT NULL, -- a JSON list
  registered_at INTEGER NOT NULL,
  is_public INTEGER NOT NULL, -- whether it came by the public address
  document TEXT, -- the address of its metadata document, if it has one
  fresh_until INTEGER, -- when that must be fetched again
  UNIQUE (document, is_public)
) STRICT;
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
INSERT INTO "commands" VALUES(1,'cmd-a75313082d6d',1,'Tidy up','{}','done',0,1,NULL,1);
INSERT INTO "commands" VALUES(2,'cmd-bde1c54ceaf2',1,'Now the cellar','{}','queued',0,NULL,NULL,2);
CREATE TABLE deliveries (
  seat_id INTEGER NOT NULL REFERENCES seats ON DELETE CASCADE,
  cursor INTEGER NOT NULL,
  body TEXT NOT NULL,
  PRIMARY KEY (seat_id, cursor)
) STRICT, WITHOUT ROWID;
INSERT INTO "deliveries" VALUES(1,1,'{"status":"command","commandId":"cmd-a75313082d6d"}');
CREATE TABLE events (
  id INTEGER PRIMARY KEY,
  project_id INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
  command_id TEXT REFERENCES commands (id) ON DELETE CASCADE,
  agent TEXT,
  at INTEGER NOT NULL,
  body TEXT NOT NULL
) STRICT;
INSERT INTO "events" VALUES(1,1,NULL,'Agent of client',1799078494854,'{"type":"notice","text":"Agent of client joined."}');
INSERT INTO "events" VALUES(2,1,'cmd-a75313082d6d',NULL,1799078494881,'{"type":"command"}');
INSERT INTO "events" VALUES(3,1,'cmd-a75313082d6d','Agent of client',1799078494978,'{"type":"tool","tool":"edit_script","label":"Edit chapters/01.story","status":"done","changes":[{"file":"chapters/01.story","action":"edit","hunks":[{"line":17,"removed":["  > The attic is {state}."],"added":["  > The loft is {state}."]}]}],"version":3}');
INSERT INTO "events" VALUES(4,1,'cmd-a75313082d6d','Agent of client',1799078496187,'{"type":"result","text":"Renamed the attic.","summary":{"status":"done","outcome":"Did it.","changed":[],"checks":[],"links":[]}}');
INSERT INTO "events" VALUES(5,1,'cmd-bde1c54ceaf2',NULL,1799078496202,'{"type":"command"}');
CREATE TABLE files (
  project INTEGER NOT NULL REFERENCES projects,
  id INTEGER NOT NULL,
  path TEXT NOT NULL,
  version INTEGER NOT NULL,
  stamp TEXT,
  blob TEXT,
  text TEXT,
  PRIMARY KEY (project, id)
) STRICT;
INSERT INTO "files" VALUES(1,1,'greenroom.json',1,NULL,NULL,'{"format":1,"title":"Test","start":"hall","language":"en"}');
INSERT INTO "files" VALUES(1,2,'chapters/01.story',1,NULL,NULL,'character ada "Ada"
var trust = 0

scene hall
  background "#123"
  ada: Hello.
  label top
  choice
    * {once} Smile
      set trust += 1
      jump .top
    * Go up
      call attic("dusty")
  end out "Out"

scene attic(state)
  > The attic is {state}.
  > Trust is {trust}.
  return
');
INSERT INTO "files" VALUES(1,3,'notes/world.md',1,NULL,NULL,'# World

It always rains.
');
CREATE TABLE grants (
  id INTEGER PRIMARY KEY,
  client_id TEXT NOT NULL REFERENCES clients ON DELETE CASCADE,
  resource TEXT NOT NULL,
  redirect TEXT NOT NULL,
  challenge TEXT NOT NULL,
  generation INTEGER NOT NULL DEFAULT 0, -- goes up when the code or a refresh token is spent
  rotated_at INTEGER NOT NULL,
  allowed_at INTEGER NOT NULL,
  used_at INTEGER NOT NULL
) STRICT;
CREATE TABLE journal (
  project INTEGER NOT NULL REFERENCES projects,
  path TEXT NOT NULL,
  seen TEXT NOT NULL,
  PRIMARY KEY (project, path)
) STRICT;
CREATE TABLE kept_changes (
  project INTEGER NOT NULL REFERENCES projects,
  command TEXT NOT NULL,
  change TEXT NOT NULL,
  PRIMARY KEY (project, command, change)
) STRICT, WITHOUT ROWID;
CREATE TABLE permissions (
  project_id INTEGER PRIMARY KEY REFERENCES projects ON DELETE CASCADE,
  value TEXT NOT NULL
) STRICT;
INSERT INTO "permissions" VALUES(1,'{"scopes":{"read":true,"edit":true,"media":true,"publish":true,"delete":false},"ask":"always"}');
CREATE TABLE projects (
  id INTEGER PRIMARY KEY,
  root TEXT NOT NULL UNIQUE,
  title TEXT NOT NULL DEFAULT '',
  opened_at INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO "projects" VALUES(1,'project','Test',1799078494767);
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
INSERT INTO "seats" VALUES(1,1,'df611dc069555091cd2047ebbc2c08ff6235a1e49f5178df854413b82cee64e0','client','Agent of client',0,0);
CREATE TABLE settings (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL -- JSON
) STRICT, WITHOUT ROWID;
CREATE TABLE sittings (
  project INTEGER NOT NULL REFERENCES projects,
  first INTEGER NOT NULL,
  last INTEGER NOT NULL,
  typed_in INTEGER,
  PRIMARY KEY (project, first)
) STRICT, WITHOUT ROWID;
INSERT INTO "sittings" VALUES(1,1,1,NULL);
INSERT INTO "sittings" VALUES(1,2,2,2);
INSERT INTO "sittings" VALUES(1,3,3,NULL);
CREATE TABLE snapshots (
  project INTEGER NOT NULL REFERENCES projects,
  file INTEGER NOT NULL,
  version INTEGER NOT NULL,
  path TEXT NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (project, file, version)
) STRICT;
CREATE TABLE steps (
  project INTEGER NOT NULL,
  version INTEGER NOT NULL,
  file INTEGER NOT NULL,
  path_before TEXT,
  path_after TEXT,
  blob_before TEXT,
  blob_after TEXT,
  hunks TEXT NOT NULL,
  PRIMARY KEY (project, version, file),
  FOREIGN KEY (project, version) REFERENCES changes
) STRICT;
INSERT INTO "steps" VALUES(1,1,1,NULL,'greenroom.json',NULL,NULL,'[]');
INSERT INTO "steps" VALUES(1,1,2,NULL,'chapters/01.story',NULL,NULL,'[]');
INSERT INTO "steps" VALUES(1,1,3,NULL,'notes/world.md',NULL,NULL,'[]');
INSERT INTO "steps" VALUES(1,2,2,'chapters/01.story','chapters/01.story',NULL,NULL,'[{"line":5,"removed":["  ada: Hello.\n"],"added":["  ada: Good evening. ^a96nyx\n"]}]');
INSERT INTO "steps" VALUES(1,3,2,'chapters/01.story','chapters/01.story',NULL,NULL,'[{"line":16,"removed":["  > The attic is {state}.\n"],"added":["  > The loft is {state}. ^pk0mw2\n"]}]');
CREATE TABLE tokens (
  hash TEXT PRIMARY KEY,
  grant_id INTEGER NOT NULL REFERENCES grants ON DELETE CASCADE,
  kind TEXT NOT NULL CHECK (kind IN ('code', 'access', 'refresh')),
  generation INTEGER NOT NULL,
  expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE unsent_attachments (
  id TEXT PRIMARY KEY REFERENCES attachments ON DELETE CASCADE,
  at INTEGER NOT NULL
) STRICT;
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
INSERT INTO "writes" VALUES(1,'cmd-a75313082d6d','5d863f6f23c71aaa370df3ba55f8d6bc557816a00430a205f2eba6d3ea7527d4','applied','{"status":"applied","commandId":"cmd-a75313082d6d","version":3,"files":["chapters/01.story"],"diagnostics":[]}',NULL,'{"chapters":[],"scenes":[],"characters":[],"descriptions":[],"speakers":[],"exits":0,"bodies":[{"name":"attic","lines":[[">The attic is {state}.",-1],[">The loft is {state}.",1]],"left":{"lines":2,"letters":37}}]}');
CREATE INDEX changes_undone ON changes (project, undone_by) WHERE undone_by IS NOT NULL;
CREATE INDEX changes_by_command ON changes (project, origin ->> 'commandId') WHERE origin ->> 'commandId' IS NOT NULL;
CREATE INDEX steps_by_file ON steps (project, file, version);
CREATE INDEX steps_that_delete ON steps (project, path_before, version) WHERE path_after IS NULL;
CREATE UNIQUE INDEX open_channels ON channels (project_id) WHERE NOT ended;
CREATE INDEX seats_of_channel ON seats (channel_id);
CREATE INDEX open_commands ON commands (project_id, place) WHERE open;
CREATE INDEX queued_commands ON commands (project_id, place) WHERE state = 'queued';
CREATE UNIQUE INDEX held_commands ON commands (seat_id, own) WHERE open;
CREATE INDEX events_of_project ON events (project_id, id);
CREATE INDEX messages_of_project ON events (project_id, id) WHERE body ->> 'type' != 'tool';
CREATE UNIQUE INDEX pending_writes ON writes (command_id) WHERE state = 'pending';
CREATE INDEX grants_by_client ON grants (client_id);
CREATE INDEX tokens_by_grant ON tokens (grant_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('writes',1);
COMMIT;
