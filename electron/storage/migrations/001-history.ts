export default `
CREATE TABLE projects (
  id INTEGER PRIMARY KEY,
  root TEXT NOT NULL UNIQUE,
  title TEXT NOT NULL DEFAULT '',
  opened_at INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Asset bytes that history may have to put back.
CREATE TABLE blobs (
  hash TEXT PRIMARY KEY,
  bytes BLOB NOT NULL
) STRICT;

-- Each file of the newest version. Its text is as of \`version\`, and the steps since bring it up to date.
-- An asset has its size and time on disk instead and, if known, its hash.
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
CREATE INDEX changes_undone ON changes (project, undone_by) WHERE undone_by IS NOT NULL;
CREATE INDEX changes_by_command ON changes (project, origin ->> 'commandId') WHERE origin ->> 'commandId' IS NOT NULL;

-- The changes of a command that the writer has looked at and kept.
CREATE TABLE kept_changes (
  project INTEGER NOT NULL REFERENCES projects,
  command TEXT NOT NULL,
  change TEXT NOT NULL,
  PRIMARY KEY (project, command, change)
) STRICT, WITHOUT ROWID;

-- What a change did to each file. Hunks hold both sides, so they are their own inverse.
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
CREATE INDEX steps_by_file ON steps (project, file, version);
CREATE INDEX steps_that_delete ON steps (project, path_before, version) WHERE path_after IS NULL;

-- The history as the writer reads it: one change, or a run of typing in one file.
CREATE TABLE sittings (
  project INTEGER NOT NULL REFERENCES projects,
  first INTEGER NOT NULL,
  last INTEGER NOT NULL,
  typed_in INTEGER,
  PRIMARY KEY (project, first)
) STRICT, WITHOUT ROWID;

-- A text file as a version left it, now and then, so that going far back need not pass every step since.
CREATE TABLE snapshots (
  project INTEGER NOT NULL REFERENCES projects,
  file INTEGER NOT NULL,
  version INTEGER NOT NULL,
  path TEXT NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (project, file, version)
) STRICT;

-- Paths whose newest content may not have reached the disk, with what the disk held instead.
CREATE TABLE journal (
  project INTEGER NOT NULL REFERENCES projects,
  path TEXT NOT NULL,
  seen TEXT NOT NULL,
  PRIMARY KEY (project, path)
) STRICT;
`;
