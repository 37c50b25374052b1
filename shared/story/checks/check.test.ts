import { expect, test } from 'vitest';
import { storyOf } from '../testing/stories.ts';

test.each(['jump _', 'call _', 'background _', 'show _', 'music _', 'sound _', 'set _ = 0', 'ask _ "Who?"'])(
  'the name that is yet to be picked in "%s" is never quoted to the writer',
  (line) => {
    const said = storyOf(`scene start\n  ${line}\n  end`)
      .diagnostics()
      .map(({ message }) => message)
      .join();
    expect(said).not.toContain('_');
    expect(said).toContain('has not been chosen yet');
  },
);
