import { follow, type Route } from '../../prover/route.ts';
import { Refusal } from '../../refusal.ts';
import { programOf } from '../../story/compiler/compile-story.ts';
import type { Story } from '../../story/story.ts';
import { UNNAMED } from '../report.ts';
import { pickOf } from './recognise.ts';
import type { StoryTest } from './test-file.ts';
import { walk } from './walk.ts';

/** A test that takes a route, and expects the ending that it comes to, if any. */
export function record(story: Story, route: Route): StoryTest {
  const program = programOf(story);
  const choices = new Map(
    [...program.scenes.values()]
      .flatMap(({ code }) => code.filter((instruction) => instruction.op === 'choice'))
      .flatMap(({ options }) => options.map(({ id }) => [id, options] as const)),
  );
  const test: StoryTest = { given: new Map(), moves: [], conditions: [] };
  let [chosen, answered, drawn] = [0, 0, 0];
  const arrival = follow(program, route, (event) => {
    if (event.type === 'ask') test.moves.push({ kind: 'answer', text: route.answers[answered++] ?? '' });
    if (event.type === 'random') {
      const number = route.draws[drawn++]!;
      // A shuffle changes only words, so a test need not care for it.
      if (!event.isShuffle) test.moves.push({ kind: 'draw', number });
    }
    if (event.type !== 'choice') return;
    const offer = event.options[route.choices[chosen++]! - 1];
    if (offer) test.moves.push(pickOf(offer.id, choices.get(offer.id)!));
  });
  if (!arrival || chosen < route.choices.length) {
    throw new Refusal('The story has changed since this route was taken. Take it again, and save that.');
  }
  test.given = arrival.persistent;
  const { stop } = walk(story, program.header, test);
  return { ...test, ending: stop.type === 'end' ? (stop.name ?? UNNAMED) : undefined };
}
