import type { DebugProtocol as Dap } from '@vscode/debugprotocol';
import type { Watch } from '../../../shared/debug/traps.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { scopeOf } from './inspect-requests.ts';
import type { Launched } from './launched.ts';

let lastId = 0;

export const breakpointRequests = {
  async setBreakpoints(
    { story, view, traps }: Launched,
    { source, breakpoints = [] }: Dap.SetBreakpointsArguments,
  ): Promise<Dap.SetBreakpointsResponse['body']> {
    const file = view.fileOf(source.path ?? '');
    const wanted = breakpoints.map(({ line, condition }) => ({ line: view.lineOf(line), condition }));
    const placed = (await story.placeBreakpoints(file, wanted)).placements.map((each) => ({ ...each, id: ++lastId }));
    traps.setLines(
      file,
      placed.filter((each) => 'scene' in each),
    );
    return {
      breakpoints: placed.map((each, index) =>
        'scene' in each
          ? { id: each.id, verified: true, line: view.spell({ file, line: each.fileLine }).line }
          : { id: each.id, verified: false, line: breakpoints[index]!.line, message: each.refused, reason: 'failed' },
      ),
    };
  },

  /** The id of a variable is its name, and that of a parameter is `scene.name`. */
  dataBreakpointInfo(
    { session }: Launched,
    { name, variablesReference }: Dap.DataBreakpointInfoArguments,
  ): Dap.DataBreakpointInfoResponse['body'] {
    const { scope, frame } = variablesReference ? scopeOf(session, variablesReference) : { scope: 'Globals' };
    const isGlobal = scope === 'Globals' && session.script.header.variables.some((each) => each.name === name);
    const dataId = scope === 'Locals' && frame?.locals.has(name) ? `${frame.scene}.${name}` : isGlobal ? name : null;
    if (dataId === null) return { dataId, description: `"${name}" is not a variable.` };
    return { dataId, description: `When ${name} changes`, accessTypes: ['write'], canPersist: true };
  },

  async setDataBreakpoints(
    { story, traps }: Launched,
    { breakpoints }: Dap.SetDataBreakpointsArguments,
  ): Promise<Dap.SetDataBreakpointsResponse['body']> {
    const watches: Watch[] = [];
    const watch = async ({ dataId, condition }: Dap.DataBreakpoint): Promise<Dap.Breakpoint> => {
      const [name = '', scene] = dataId.split('.').reverse();
      try {
        const { expression } = await story.expression(name, scene);
        if (typeof expression !== 'object' || !('name' in expression))
          throw new Refusal(`"${name}" is not a variable.`);
        const test = condition?.trim() ? await story.expression(condition, scene, true) : undefined;
        const holder = expression.op === 'local' ? scene : undefined;
        watches.push({ id: ++lastId, name: expression.name, scene: holder, condition: test?.expression });
        return { id: lastId, verified: true };
      } catch (error) {
        if (error instanceof Refusal) return { verified: false, message: error.message, reason: 'failed' };
        throw error;
      }
    };
    const results = await Promise.all(breakpoints.map(watch));
    traps.watches = watches;
    return { breakpoints: results };
  },
};
