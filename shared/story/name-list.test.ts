import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LONG_LIST, NameList } from './name-list.ts';

const name = fc.stringMatching(/^[abAB_]{1,6}$/);

test('a list whose names came and went offers what a fresh one does', async () => {
  const property = fc.property(fc.array(name, { maxLength: 20 }), name, (toggled, typed) => {
    const names = new Set(Array.from({ length: LONG_LIST }, (_, at) => `a${at}b`));
    const list = new NameList(names);
    for (const each of toggled) {
      if (names.delete(each)) list.delete(each);
      else {
        names.add(each);
        list.add(each);
      }
    }
    expect(list.around(typed)).toEqual(new NameList(names).around(typed));
  });
  await fc.assert(property, { seed: 1 });
});
