export default `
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

-- One "Connect". Deleting it signs the client out.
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
CREATE INDEX grants_by_client ON grants (client_id);

CREATE TABLE tokens (
  hash TEXT PRIMARY KEY,
  grant_id INTEGER NOT NULL REFERENCES grants ON DELETE CASCADE,
  kind TEXT NOT NULL CHECK (kind IN ('code', 'access', 'refresh')),
  generation INTEGER NOT NULL,
  expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX tokens_by_grant ON tokens (grant_id);
`;
