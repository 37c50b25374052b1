import type { CheckerSettings } from '../../shared/contract/checkers.ts';
import type { PublicSetting } from '../../shared/contract/connections.ts';
import type { Place } from '../../shared/contract/publish.ts';
import type { Theme } from '../../shared/contract/shell.ts';
import type { KeptStops } from '../debug/kept-stops.ts';
import type { Database } from '../storage/database.ts';

interface Settings {
  checkers: CheckerSettings;
  publicAddress: PublicSetting;
  /** By project. */
  publishingPlaces: Record<number, Place>;
  theme: Theme;
  /** The debugger's, by project. */
  stops: Record<number, KeptStops>;
}

const DEFAULTS: Settings = {
  checkers: { own: [], off: [] },
  publicAddress: { mode: 'off' },
  publishingPlaces: {},
  theme: 'system',
  stops: {},
};

export function readSetting<Name extends keyof Settings>(db: Database, name: Name): Settings[Name] {
  const row = db.prepare<[string], { value: string }>('SELECT value FROM settings WHERE name = ?').get(name);
  return row ? (JSON.parse(row.value) as Settings[Name]) : DEFAULTS[name];
}

export function saveSetting<Name extends keyof Settings>(db: Database, name: Name, value: Settings[Name]): void {
  db.prepare('REPLACE INTO settings VALUES (?, ?)').run(name, JSON.stringify(value));
}
