import { randomInt } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { type debugRequests, MAX_BREAKPOINTS, type Route } from '../../shared/contract/debug.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { Place } from '../../shared/contract/window.ts';
import { Refusal } from '../../shared/refusal.ts';
import { carried, foundAgain, type KeptStops, onLine } from '../debug/kept-stops.ts';
import { Session } from '../debug/session.ts';
import type { Desk } from './desk.ts';
import { readSetting, saveSetting } from './settings.ts';

const NONE: KeptStops = { breakpoints: [], watched: [] };

export function debugHandlers(desk: Desk): Handlers<typeof debugRequests> {
  let stops = NONE;
  let session: Session | undefined;
  let launched: Route = {};

  function keep(changes: Partial<KeptStops>): void {
    const next = { ...stops, ...changes };
    // Two lines that become one keep one breakpoint.
    next.breakpoints = [...new Map(next.breakpoints.map((kept) => [`${kept.line} ${kept.file}`, kept])).values()];
    if (isDeepStrictEqual(next, stops)) return;
    if (next.breakpoints.length + next.watched.length > MAX_BREAKPOINTS)
      throw new Refusal(`A story can have ${MAX_BREAKPOINTS} breakpoints. Remove one first.`);
    stops = next;
    saveSetting(desk.db, 'stops', { ...readSetting(desk.db, 'stops'), [desk.project.id]: stops });
    desk.push('stops', stops);
  }

  async function change(changes: Partial<KeptStops>): Promise<void> {
    keep(changes);
    if (session?.run?.outdated === false) await session.setStops(stops);
  }

  async function start(route: Route): Promise<void> {
    session?.end();
    const started = (session = new Session(desk.project));
    started.on('change', () => desk.push('debugRun', started.run));
    launched = { seed: randomInt(2 ** 32), ...route };
    // With nothing to run to, the first line is where a writer expects to be.
    const hasGoal = stops.breakpoints.length + stops.watched.length > 0 || Boolean(route.choices?.length);
    await started.launch(launched, stops, !hasGoal);
  }

  function running(): Session {
    if (!session?.run) throw new Refusal('Begin debugging first.');
    return session;
  }

  const besides = (place: Place) =>
    stops.breakpoints.filter(({ file, line }) => file !== place.file || line !== place.line);

  desk.on('project', (project) => {
    session?.end();
    if (!project) return;
    const { breakpoints, watched } = readSetting(desk.db, 'stops')[project.id] ?? NONE;
    stops = { watched, breakpoints: breakpoints.flatMap((kept) => foundAgain(kept, project.text(kept.file))) };
    project.on('commit', ({ files }) => {
      if (desk.current === project) keep({ breakpoints: stops.breakpoints.flatMap((kept) => carried(kept, files)) });
    });
  });

  return {
    readStops: () => desk.push('stops', stops),
    setBreakpoint(breakpoint) {
      const { file, line } = breakpoint;
      const text = desk.project.text(file);
      if (!text || line > text.lines) throw new Refusal(`There is no line ${line} in ${file}.`);
      return change({ breakpoints: [...stops.breakpoints, onLine(breakpoint, text, line)] });
    },
    clearBreakpoint: (place) => change({ breakpoints: besides(place) }),
    watchVariable: ({ name, watched }) =>
      change({ watched: [...stops.watched.filter((other) => other !== name), ...(watched ? [name] : [])] }),
    startDebugging: ({ route = {} }) => start(route),
    replayDebugging: () => start({ ...launched, ...running().run?.pause?.moment.route }),
    stopDebugging: () => session?.end(),
    debugMove: (how) => running().move(how),
    debugAnswer: (given) => running().answer(given),
    debugSet: ({ name, value, frame }) => running().set(name, value, frame),
    debugEvaluate: ({ expression, frame }) => running().evaluate(expression, frame),
    debugVariables: (frame) => running().variables(frame),
  };
}
