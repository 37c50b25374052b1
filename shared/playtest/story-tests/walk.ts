import type { Spot } from '../../prover/proof.ts';
import type { Ending, Offer } from '../../runtime/events.ts';
import { Interpreter } from '../../runtime/interpreter.ts';
import type { Choice, Header, Option } from '../../runtime/program.ts';
import { plainText } from '../../runtime/spans.ts';
import { startState, type State } from '../../runtime/state.ts';
import { compileScene } from '../../story/compiler/compile-scene.ts';
import { scenesOf } from '../../story/compiler/compile-story.ts';
import type { Story } from '../../story/story.ts';
import { wording } from '../wording.ts';
import { actualValues } from './actual-values.ts';
import { recognise } from './recognise.ts';
import type { Move, Pick, StoryTest } from './test-file.ts';

const MAX_LINES_WITHOUT_CHOICE = 200_000;

export interface Walk extends Spot {
  state: State;
  /** Where the route ran out, or how the story parted from it. */
  stop: Ending | { type: 'choice'; options: Offer[] } | { type: 'failure'; message: string };
  /** What differed without spoiling the route. */
  notes: string[];
}

/** Plays a test's moves, and then on to the next choice or ending. */
export function walk(story: Story, header: Header, { given, moves }: StoryTest): Walk {
  const scenes = scenesOf(story);
  const state = startState(header.start, 0, given);
  const interpreter = new Interpreter(header, scenes, state);
  const notes = new Set<string>();
  const { legs, picks } = legsOf(moves);
  let [picked, lines] = [0, 0];

  function stop(how: Walk['stop'], spot: Spot = interpreter.fault('')): Walk {
    return { scene: spot.scene, line: spot.line, state, stop: how, notes: [...notes] };
  }
  const fail = (message: string, spot?: Spot): Walk => stop({ type: 'failure', message }, spot);

  function choose(pick: Pick, offers: Offer[]): Walk | undefined {
    const { scene, at } = state.frames.at(-1)!;
    const { options } = scenes(scene)!.code[at] as Choice;
    const meant = recognise(pick, options, (id) => sceneOfOption(story, id) !== undefined);
    const option = meant.find(({ id }) => offers.some((offer) => offer.id === id));
    const subject = `Pick ${picked + 1}, "${pick.text}",`;
    if (option) {
      const words = wording(option.prose);
      if (option.id !== pick.id && words !== pick.text) notes.add(`${subject} was taken to be "${words}".`);
      interpreter.pick(option.id);
      return undefined;
    }
    if (meant[0])
      return fail(`${subject} is no longer on offer: ${whyShut(meant[0])}.`, { scene, line: meant[0].line });
    const elsewhere = sceneOfOption(story, pick.id);
    return fail(
      elsewhere === undefined
        ? `${subject} is gone. The choice here offers ${listed(offers)}.`
        : `The route meets a new choice, which offers ${listed(offers)}. ${subject} belongs to another, in the scene ${elsewhere}.`,
    );
  }

  function whyShut({ once, condition = true }: Option): string {
    if (once && state.used.has(once)) return 'it can be picked only once';
    const values = actualValues(condition, header, state);
    return values ? `its condition is false, since ${values}` : 'its condition is false';
  }

  const lost = [...given.keys()].find((name) => !story.variable(name)?.persistent);
  if (lost)
    return fail(`The test is given "${lost}", which is not a persistent variable.`, { scene: header.start, line: 0 });

  for (;;) {
    const event = interpreter.step();
    const [pick, leg] = [picks[picked], legs[picked]!];
    if (event?.type === 'fault') return fail(event.message, event);
    if (event?.type === 'end') {
      const ending = event.name ? ` at "${event.name}"` : '';
      return pick ? fail(`The story ends${ending} before pick ${picked + 1}, "${pick.text}".`) : stop(event);
    }
    if (event?.type === 'choice') {
      const stopped = pick ? choose(pick, event.options) : stop(event);
      if (stopped) return stopped;
      [picked, lines] = [picked + 1, 0];
    } else if (event?.type === 'random') {
      const number = event.isShuffle ? event.low : leg.draws.pop();
      if (number === undefined) notes.add('The test has no draw for a random(), and took the lowest number.');
      else if (number < event.low || number > event.high) {
        return fail(`The test draws ${number}, but the story draws from ${event.low} to ${event.high} here.`);
      }
      interpreter.draw(number ?? event.low);
    } else if (event && ++lines > MAX_LINES_WITHOUT_CHOICE) {
      return fail('The story goes on and on here without a choice or an ending.');
    } else if (event?.type === 'ask') {
      if (leg.answers.length === 0)
        notes.add(`The test has no answer to "${plainText(event.spans)}", and left it blank.`);
      interpreter.reply(leg.answers.pop() ?? '');
    }
  }
}

/** Draws and answers belong between two picks, so that one more or fewer shifts no others. Each list is last first. */
function legsOf(moves: Move[]): { legs: { draws: number[]; answers: string[] }[]; picks: Pick[] } {
  const legs = [{ draws: [] as number[], answers: [] as string[] }];
  for (const move of moves.toReversed()) {
    if (move.kind === 'pick') legs.push({ draws: [], answers: [] });
    else if (move.kind === 'draw') legs.at(-1)!.draws.push(move.number);
    else legs.at(-1)!.answers.push(move.text);
  }
  return { legs: legs.toReversed(), picks: moves.filter((move) => move.kind === 'pick') };
}

function sceneOfOption(story: Story, id: string): string | undefined {
  return story
    .scenes()
    .find((scene) =>
      compileScene(scene).code.some((each) => each.op === 'choice' && each.options.some((option) => option.id === id)),
    )?.name;
}

export function listed(offers: Offer[]): string {
  return offers.map(({ spans }) => `"${plainText(spans)}"`).join(', ');
}
