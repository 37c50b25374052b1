import { expect, test } from 'vitest';
import { read, storyOf } from '../../runtime/testing/scripts.ts';
import { programOf } from '../../story/compiler/compile-story.ts';
import { follow } from '../route.ts';
import { routeTo } from './route-to.ts';

/** The route to the line that holds "Here", once it has been seen to lead there. */
function routeIn(lines, declarations = [], condition?) {
  const program = programOf(storyOf(lines, ...declarations));
  const line = lines.findIndex((text) => text.includes('Here')) + 1;
  const route = routeTo(program, { scene: 'start', line }, condition, { work: 200_000 });
  if (route) expect(JSON.stringify(follow(program, route).interpreter.step())).toContain('Here');
  return route;
}

const HUB = [
  'label hub',
  'choice',
  '  * Idle',
  '    jump .hub',
  '  * Help',
  '    set trust += 1',
  '    jump .hub',
  '  * Go',
];
const TRUST = ['var trust = 0'];

test('it goes round a hub as often as a condition needs, and no more', () => {
  const { choices } = routeIn([...HUB, '    > Bye.', 'if trust == 150', '  > Here.', 'end'], TRUST);
  expect(choices).toEqual([...Array(150).fill(2), 3]);
});

test('it arrives with the condition that was asked for', () => {
  const trusted = { op: '>', operands: [{ op: 'variable', name: 'trust' }, 3] };
  expect(routeIn([...HUB, '    > Here.', 'end'], TRUST).choices).toEqual([3]);
  expect(routeIn([...HUB, '    > Here.', 'end'], TRUST, trusted).choices).toEqual([2, 2, 2, 2, 3]);
});

test('an option is reached when it is on offer', () => {
  expect(routeIn([...HUB, '    > Bye.', '  * {if trust > 1} Here', '    > So.', 'end'], TRUST).choices).toEqual([2, 2]);
});

test('it types the answer and takes the draw that a line needs', () => {
  const lines = ['ask word "Well?"', 'if word == "plum" and random(1, 1000000) == 4242', '  > Here.', 'end'];
  expect(routeIn(lines, ['var word = ""'])).toMatchObject({ answers: ['plum'], draws: [4242] });
});

test('it plays again only where a line needs that', () => {
  const rest = ['  > Here.', 'set runs += 1', 'end'];
  expect(routeIn(['if runs == 2', ...rest], ['var persistent runs = 0']).earlier).toHaveLength(2);
  expect(routeIn(['if runs != 2', ...rest], ['var persistent runs = 0']).earlier).toBeUndefined();
});

test('it would rather pick than type or force a draw', () => {
  const choice = ['choice', '  * Wait', '    > So.', '  * Help', '    set trust = 1'];
  const gate = 'if word == "plum" or random(1, 1000) == 1 or trust == 1';
  const route = routeIn(['ask word "Well?"', ...choice, gate, '  > Here.', 'end'], [...TRUST, 'var word = ""']);
  expect(route).toMatchObject({ answers: [''], choices: [2] });
});

test('it gives up on a line that no reader reaches, even behind a loop that never ends', () => {
  expect(routeIn([...HUB, '    > Bye.', 'if trust < 0', '  > Here.', 'end'], TRUST)).toBeUndefined();
  expect(
    routeIn(['label on', 'set trust += 1', 'if trust > 0', '  jump .on', '> Here.', 'end'], TRUST),
  ).toBeUndefined();
});

test('its picks alone replay a route whose draws do not matter', async () => {
  const dice = ['set trust = random(1, 6)', 'set trust += random(1, 6)'];
  const lines = [
    ...dice,
    'choice',
    '  * {if trust % 2 == 0} Even',
    '    end',
    '  * Go',
    '    > Here, with {trust}.',
    'end',
  ];
  const { choices, draws } = routeIn(lines, TRUST);
  expect(await read(storyOf(lines, ...TRUST), choices)).toContain(`Here, with ${draws[0] + draws[1]}.`);
});

test('it goes out of its way, among many flags, for the two that a line needs', () => {
  const flags = Array.from({ length: 40 }, (_, number) => `flag_${number}`);
  const corner = (flag) => [
    '  * Turn',
    '    choice',
    '      * Pass',
    '        > So.',
    '      * Look',
    `        set ${flag} = true`,
  ];
  const walk = flags.flatMap((flag) => ['choice', '  * On', '    > So.', ...corner(flag)]);
  const lines = [...walk, 'if flag_3 and flag_20 and not flag_30', '  > Here.', 'end'];
  expect(
    routeIn(
      lines,
      flags.map((flag) => `var ${flag} = false`),
    ),
  ).toBeDefined();
});
