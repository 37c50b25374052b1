// Plays a published folder with the player's own code, halfway through and with a full backlog, and prints its rows.
import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Session } from '../../renderer/player/game/session.ts';
import { Edition } from '../../shared/runtime/edition.ts';
import type { Game, LoadPart } from '../../shared/runtime/game.ts';
import { MAX_MOMENTS } from '../../shared/runtime/moment.ts';
import { Playthrough, startingSnapshot } from '../../shared/runtime/playthrough.ts';
import type { Save } from '../../shared/runtime/saves/format.ts';
import { writeSave } from '../../shared/runtime/saves/write.ts';
import { percentile, timed, type Figure, type Row } from '../benchmark.ts';

const REPEATS = 9;

const [index] = globSync('*/**/index.js', { cwd: process.argv[2] });
const folder = dirname(join(process.argv[2]!, index!));

/** A part's script is one call, with the part as its last argument. */
function partOf(name: string) {
  const script = readFileSync(join(folder, `${name}.js`), 'utf8');
  return JSON.parse(`[${script.slice(script.indexOf('(') + 1, script.lastIndexOf(')'))}]`).at(-1);
}

const game: Game = partOf('index');
const load: LoadPart = (name) => Promise.resolve(partOf(name));
const setup = { game, load, language: '', memory: { read: new Set<string>(), persistent: new Map() } };

function median(samples: number[]): Figure {
  return { milliseconds: percentile(samples, 0.5) };
}

async function repeated(work: () => unknown): Promise<Figure> {
  const samples: number[] = [];
  while (samples.length < REPEATS) samples.push(await timed(work));
  return median(samples);
}

async function savedHalfway(): Promise<Save> {
  const edition = new Edition(game, load);
  const snapshot = startingSnapshot(game.header, 1);
  const playthrough = new Playthrough(game.header, edition.scenes, snapshot);
  const half = game.chapters.flat().length / 2;
  for (;;) {
    const beat = playthrough.next();
    if (beat.type === 'end' || beat.type === 'fault') throw new Error('The story stopped before its middle.');
    if (beat.type === 'scene') await edition.open(beat.name);
    if (beat.type !== 'choice') continue;
    if (snapshot.state.visits.size >= half) return writeSave(edition, [{ ...snapshot, joined: false }]);
    playthrough.interpreter.pick(beat.options[0]!.id);
  }
}

async function readOn(session: Session): Promise<void> {
  let beat = await session.next();
  while (beat.type === 'cue' || beat.type === 'transition') beat = await session.next();
  session.answer(beat, 0);
}

const session = await Session.resume(setup, await savedHalfway());
const [reading, saving]: [number[], number[]] = [[], []];
let text = '';
for (let line = 0; line < MAX_MOMENTS; line++) {
  reading.push(await timed(() => readOn(session)));
  saving.push(await timed(() => (text = JSON.stringify(session.save()))));
}
const save = session.save();
const beside = { name: 'writing the save as JSON', ...(await repeated(() => JSON.stringify(save))) };
const rows: Row[] = [
  { job: 'next line, halfway through', ours: median(reading), beside },
  { job: 'save, halfway through', ours: median(saving), beside, note: `${Math.round(text.length / 1000)} KB` },
  {
    job: 'load, halfway through',
    ours: await repeated(async () => readOn(await Session.resume(setup, text))),
    beside: { name: 'parsing its JSON', ...(await repeated(() => JSON.parse(text))) },
  },
];
console.log(JSON.stringify(rows));
