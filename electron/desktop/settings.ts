import type { PublicSetting } from '../../shared/contract/connections.ts';
import type { Theme } from '../../shared/contract/shell.ts';
import type { Database } from '../storage/database.ts';

interface Settings {
  publicAddress: PublicSetting;
  theme: Theme;
}

const DEFAULTS: Settings = { publicAddress: { mode: 'off' }, theme: 'system' };

export function readSetting<Name extends keyof Settings>(db: Database, name: Name): Settings[Name] {
  const row = db.prepare<[string], { value: string }>('SELECT value FROM settings WHERE name = ?').get(name);
  return row ? (JSON.parse(row.value) as Settings[Name]) : DEFAULTS[name];
}

export function saveSetting<Name extends keyof Settings>(db: Database, name: Name, value: Settings[Name]): void {
  db.prepare('REPLACE INTO settings VALUES (?, ?)').run(name, JSON.stringify(value));
}
