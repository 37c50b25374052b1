import { playable } from '../../electron/cli/playable.ts';
import { Session, type Setup } from '../../renderer/player/game/session.ts';
import { nextStop, setupOf } from '../../renderer/player/game/testing/editions.ts';
import { Edition } from '../../shared/runtime/edition.ts';
import { MAX_MOMENTS } from '../../shared/runtime/moment.ts';
import { Playthrough, startingSnapshot } from '../../shared/runtime/playthrough.ts';
import type { Save } from '../../shared/runtime/saves/format.ts';
import { writeSave } from '../../shared/runtime/saves/write.ts';
import { percentile, timed, type Fixture, type Row } from '../benchmark.ts';

const LOADS = 5;

/** The player's own code, in Node, for a reader who has passed half of the scenes and has a full backlog. */
export async function saves({ dir, seed }: Fixture): Promise<Row[]> {
  const setup = setupOf((await playable(dir, 'played')).story) as unknown as Setup;
  const session = await Session.resume(setup, await savedHalfway(setup, seed));
  const [reading, saving, writing, loading, parsing]: number[][] = [[], [], [], [], []];
  let text = '';
  for (let line = 0; line < MAX_MOMENTS; line++) {
    reading!.push(await timed(async () => session.answer(await nextStop(session), 0)));
    saving!.push(await timed(() => (text = JSON.stringify(session.save()))));
  }
  for (let load = 0; load < LOADS; load++) {
    const save = session.save();
    writing!.push(await timed(() => JSON.stringify(save)));
    parsing!.push(await timed(() => JSON.parse(text)));
    loading!.push(await timed(async () => nextStop(await Session.resume(setup, text))));
  }
  const median = (samples?: number[]) => ({ milliseconds: percentile(samples!, 0.5) });
  const beside = { name: 'writing the save as JSON', ...median(writing) };
  return [
    { job: 'next line, halfway through', ours: median(reading), beside },
    { job: 'save, halfway through', ours: median(saving), beside, note: `${Math.round(text.length / 1000)} KB` },
    { job: 'load, halfway through', ours: median(loading), beside: { name: 'parsing its JSON', ...median(parsing) } },
  ];
}

async function savedHalfway({ game, load }: Setup, seed: number): Promise<Save> {
  const edition = new Edition(game, load);
  const snapshot = startingSnapshot(game.header, seed);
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
