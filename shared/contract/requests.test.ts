import { expect, test } from 'vitest';

// The tables are spread into one, where a name used twice would silently hide the other.
test.each([
  ['request', import.meta.glob(['./*.ts', '!./*.test.ts'], { eager: true }), /.Requests$/],
  [
    'query',
    import.meta.glob(['../**/*queries.ts', '../story/queries/*.ts', '!**/*.test.ts'], { eager: true }),
    /Queries$/,
  ],
])('no %s has the name of another', (_kind, modules, tableName) => {
  const names = Object.values(modules)
    .flatMap((exported) => Object.entries(exported))
    .flatMap(([name, table]) => (tableName.test(name) ? Object.keys(table) : []));
  expect(names.length).toBeGreaterThan(20);
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});
