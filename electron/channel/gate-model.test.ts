import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Scope } from '../../shared/contract/channel.ts';
import { replacing, typing } from '../project/testing/projects.ts';
import { DONE, ONE, openChannels, reopenChannels } from './testing/channel.ts';
import { GateModel, type Call } from './testing/gate-model.ts';

const CAST = ['a', 'b', 'c', 'd'].map((name) => `character ${name} "Someone ${name}"`);
const LINES = [...CAST, 'scene hall', '  > First.', '  > Kept.', '  music calm', '  > Kept too.', '  > Last.', '  end'];

/** The app and its agent, as they are after any number of restarts and new channels. */
async function startWorld() {
  const world = {
    room: await openChannels({ [ONE]: LINES.join('\n') }),
    seat: '',
    cursor: 0,
    serial: 0,
    calls: [] as Call[],
    approvalIds: [] as number[],
    /** Gives up as soon as the call would wait. */
    use: (name: string, args: object) =>
      world.room.call(name, { seat: world.seat, ...args }, 'client', AbortSignal.abort()),
    async poll() {
      const mail = await world.room.call('wait_for_builder_command', { seat: world.seat, cursor: world.cursor });
      world.cursor = mail.cursor;
      return mail;
    },
  };
  return world;
}
type World = Awaited<ReturnType<typeof startWorld>>;

function step(
  name: string,
  run: (model: GateModel, world: World) => unknown,
  check: (model: GateModel) => boolean = () => true,
) {
  return {
    check,
    toString: () => name,
    async run(model: GateModel, world: World) {
      await run(model, world);
      const { project, channels, read } = world.room;
      project.settle();
      expect(read(ONE).replaceAll(/ \^\w{6}/g, '')).toBe(model.lines.join('\n'));
      const shown = channels.state().approvals;
      expect(shown.map(({ diff }) => diff[0].hunks[0].added[0])).toEqual(model.pending ? [model.pending.replace] : []);
      if (shown[0] && shown[0].id !== world.approvalIds.at(-1)) world.approvalIds.push(shown[0].id);
    },
  };
}

async function takeCommand(model: GateModel, world: World) {
  if (model.commands.length === 0) Object.assign(world, { seat: (await world.room.join()).seat, cursor: 0 });
  model.open = world.room.channels.send('Work', {}).id;
  model.commands.push(model.open);
  expect((await world.poll()).command.id).toBe(model.open);
}

async function send(model: GateModel, world: World, call: Call) {
  const { commandId, version, find, replace } = call;
  const { status } = await world.use('edit_script', { commandId, version, edits: [{ file: ONE, find, replace }] });
  expect(status).toBe(model.write(call));
}

const write = (line: number, needs: Scope[], start: string) =>
  step(
    `write line ${line}`,
    async (model, world) => {
      if (!model.open) await takeCommand(model, world);
      const [find, replace] = [model.lines[line], `${start}${world.serial++}_`];
      world.calls.push({ commandId: model.open!, version: world.room.project.version, line, find, replace, needs });
      await send(model, world, world.calls.at(-1)!);
    },
    (model) => !model.lines[line].startsWith('//'),
  );

const retry = (back: number) =>
  step(`retry ${back} back`, (model, world) => world.calls.at(-back) && send(model, world, world.calls.at(-back)!));

const decide = (allow: boolean) =>
  step(
    allow ? 'allow' : 'reject',
    async (model, world) => {
      await world.room.channels.decide({ id: world.approvalIds.at(-1)!, allow });
      const status = model.decide(allow);
      const mail = await world.poll();
      expect(mail.status).toBe('approval');
      if (model.permissions.scopes.read) expect(mail.result.status).toBe(status);
    },
    (model) => model.pending !== undefined,
  );

const staleClick = step('allow what is no longer shown', async (model, { room, approvalIds }) => {
  const id = approvalIds.at(model.pending ? -2 : -1) ?? 0;
  await expect(room.channels.decide({ id, allow: true })).rejects.toThrow('no longer waiting');
});

const type = (line: number) =>
  step(`type in line ${line}`, (model, world) => {
    const { project } = world.room;
    const typed = `  > Typed ${world.serial++}_`;
    typing(project, replacing(project, ONE, model.lines[line], typed));
    model.lines[line] = typed;
  });

const close = (how: 'cancel' | 'finish') =>
  step(
    how,
    async (model, world) => {
      const commandId = model.open!;
      model.closeCommand();
      if (how === 'finish')
        return world.use('report_builder_event', { commandId, type: 'result', text: 'Done', summary: DONE });
      world.room.channels.cancel(commandId);
      expect((await world.poll()).status).toBe('cancelled');
    },
    (model) => model.open !== undefined,
  );

const end = step('end the channel', (model, { room }) => {
  room.channels.end();
  model.closeCommand();
  model.commands = [];
});

const restart = step('restart', async (_, world) => {
  await world.room.quit();
  world.room = await reopenChannels(world.room.root, world.room.home);
});

const mostly = fc.nat(9).map((roll) => roll < 8);
const permit = fc
  .record({
    scopes: fc.record({ read: mostly, edit: mostly, media: mostly, publish: fc.boolean(), delete: mostly }),
    ask: fc.constantFrom('always', 'risky', 'always', 'never'),
  })
  .map((permissions) =>
    step(`permit ${JSON.stringify(permissions)}`, (model, { room }) => {
      room.channels.setPermissions((model.permissions = permissions));
    }),
  );

const weighted = (weight: number, ...steps: ReturnType<typeof step>[]) => ({
  weight,
  arbitrary: fc.constantFrom(...steps),
});
const anyStep = fc.oneof(
  { weight: 14, arbitrary: permit },
  weighted(
    20,
    write(5, ['edit'], '  > Written '),
    write(9, ['edit'], '  > Written '),
    write(7, ['media'], '  music m'),
  ),
  weighted(4, ...CAST.map((_, line) => write(line, ['edit', 'delete'], '// Gone '))),
  weighted(16, retry(1), retry(2), retry(4)),
  weighted(16, decide(true), decide(true), decide(false), staleClick),
  weighted(8, type(5), type(9)),
  weighted(4, close('cancel'), close('finish'), end),
  weighted(1, restart),
);

test('the gate does what its model does, whatever happens in whatever order', { timeout: 180_000 }, async () => {
  const property = fc.asyncProperty(fc.commands([anyStep], { maxCommands: 250, size: 'max' }), async (steps) => {
    const real = await startWorld();
    await fc.asyncModelRun(() => ({ model: new GateModel(LINES), real }), steps).finally(() => real.room.quit());
  });
  await fc.assert(property, { seed: 1, numRuns: 8, endOnFailure: true });
});
