import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import type { Frame } from '@playwright/test';
import type { Window } from '../window.ts';

/** Readings by name, with the unit in the name. */
export type Vitals = Record<string, number>;

const MB = 2 ** 20;

/** The app must have been started with `--js-flags=--expose-gc`. Handles are counted in Linux's /proc. */
export async function vitalsOf(app: Window): Promise<Vitals> {
  const [window, stage] = app.page.frames() as [Frame, Frame];
  const inside = {
    ...(await heapsInMain(app)),
    ...(await pageVitals('window', window)),
    ...(await pageVitals('stage', stage)),
  };
  const { main, processes } = await app.electron.evaluate(({ app, BrowserWindow }) => {
    const [page, frame] = BrowserWindow.getAllWindows()[0]!.webContents.mainFrame.framesInSubtree;
    const names = { [frame!.osProcessId]: 'stage', [page!.osProcessId]: 'window', [process.pid]: 'main' };
    return {
      main: process.pid,
      processes: app.getAppMetrics().map(({ pid, type, memory }) => ({ name: names[pid] ?? type, memory })),
    };
  });
  const resident = [...Map.groupBy(processes, ({ name }) => name)].map(([name, group]) => [
    `${name}: resident MB`,
    sum(group.map(({ memory }) => memory.workingSetSize)) / 1024,
  ]);
  const family = familyOf(main);
  return {
    ...inside,
    ...(Object.fromEntries(resident) as Vitals),
    'main: open handles': entriesOf(main, 'fd').length,
    'main: threads': entriesOf(main, 'task').length,
    'all: open handles': sum(family.map((pid) => entriesOf(pid, 'fd').length)),
    'all: child processes': family.length - 1,
  };
}

/** The seconds of CPU that all its processes have used. */
export async function cpuSeconds({ electron }: Window): Promise<number> {
  return sum(await electron.evaluate(({ app }) => app.getAppMetrics().map(({ cpu }) => cpu.cumulativeCPUUsage!)));
}

async function pageVitals(name: string, frame: Frame): Promise<Vitals> {
  const session = await frame.page().context().newCDPSession(frame);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  await session.detach();
  return {
    [`${name}: heap MB`]: usedSize / MB,
    [`${name}: DOM nodes`]: nodes,
    [`${name}: listeners`]: jsEventListeners,
  };
}

/** Only the inspector can reach into the workers. */
async function heapsInMain({ electron }: Window): Promise<Vitals> {
  const [own, ...workers] = await electron.evaluate(async () => {
    const heap = (): number => (gc!({ type: 'major', flavor: 'last-resort' }), process.memoryUsage().heapUsed);
    const session = new (process.getBuiltinModule('node:inspector/promises').Session)();
    const ids: string[] = [];
    session.connect();
    session.on('NodeWorker.attachedToWorker', ({ params }) => ids.push(params.sessionId));
    await session.post('NodeWorker.enable', { waitForDebuggerOnStart: false });
    const message = JSON.stringify({
      id: 1,
      method: 'Runtime.evaluate',
      params: { expression: `(${String(heap)})()` },
    });
    const heaps = [heap()];
    for (const sessionId of ids) {
      const reply = new Promise<string>((resolve) =>
        session.once('NodeWorker.receivedMessageFromWorker', ({ params }) => resolve(params.message)),
      );
      await session.post('NodeWorker.sendMessageToWorker', { sessionId, message });
      heaps.push((JSON.parse(await reply) as { result: { result: { value: number } } }).result.result.value);
    }
    session.disconnect();
    return heaps;
  });
  return { 'main: heap MB': own! / MB, 'main: workers’ heaps MB': sum(workers) / MB };
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const entriesOf = (pid: number, kind: 'fd' | 'task'): string[] => readdirSync(`/proc/${pid}/${kind}`);

function familyOf(root: number): number[] {
  const rows = execFileSync('ps', ['-A', '-o', 'ppid=,pid='], { encoding: 'utf8' }).matchAll(/(\d+) +(\d+)/g);
  const byParent = Map.groupBy(rows, ([, parent]) => Number(parent));
  const from = (pid: number): number[] => [pid, ...(byParent.get(pid) ?? []).flatMap((row) => from(Number(row[2])))];
  return from(root);
}
