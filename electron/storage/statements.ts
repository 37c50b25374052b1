import type { Statement } from 'better-sqlite3';
import type { Database } from './database.ts';

export type Sql = <Row = unknown>(query: string) => Statement<unknown[], Row>;

/** Lets a query stand where it is used, and still be prepared only once. */
export function statements(db: Database): Sql {
  const prepared = new Map<string, Statement<unknown[]>>();
  return <Row>(query: string) => {
    if (!prepared.has(query)) prepared.set(query, db.prepare(query));
    return prepared.get(query) as Statement<unknown[], Row>;
  };
}
