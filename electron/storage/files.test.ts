import { expect, test } from 'vitest';
import { patiently } from './files.ts';

function failing(...codes) {
  return () => {
    if (codes.length > 0) throw Object.assign(new Error(codes[0]), { code: codes.shift() });
  };
}

test('a file that is held for a moment is waited for, but not for ever, and no other failure is', () => {
  expect(() => patiently(failing('EPERM', 'EBUSY'), [1, 1])).not.toThrow();
  expect(() => patiently(failing('EPERM', 'EPERM', 'EBUSY'), [1, 1])).toThrow('EBUSY');
  expect(() => patiently(failing('ENOSPC'), [1, 1])).toThrow('ENOSPC');
});
