import { expect, test } from 'vitest';
import { turnsOf } from './turns.ts';

const eventsOf = (...rows) => rows.map(([commandId, type], id) => ({ id, commandId, type }));
const commandsOf = (states) => Object.fromEntries(Object.entries(states).map(([id, state]) => [id, { id, state }]));
const order = (events, states) => turnsOf(events, commandsOf(states)).map(({ id }) => id);

test('commands stand in the order in which they ran, and queued ones stay out', () => {
  const events = eventsOf(['a', 'command'], ['b', 'command'], ['c', 'command'], ['b', 'result']);
  expect(order(events, { a: 'claimed', b: 'done', c: 'queued' })).toEqual(['b', 'a']);
});

test('an open command is shown even when its events are on an earlier page', () => {
  expect(order(eventsOf([null, 'notice']), { a: 'working', b: 'done' })).toEqual(['a', 0]);
});
