import { StoryError } from '../runtime/limits.ts';
import type { Expression, Value } from '../runtime/program.ts';
import { describeType } from '../runtime/values.ts';
import type { StopReason } from './protocol.ts';
import type { Breakpoint } from './queries.ts';
import type { Run } from './run.ts';
import { written } from './scopes.ts';

export interface Stop {
  reason: StopReason;
  text?: string;
  hitBreakpointIds?: number[];
}

/** A variable to stop for when it changes. With a scene, it is one of that scene's parameters. */
export interface Watch {
  id: number;
  name: string;
  scene?: string;
  condition?: Expression;
}

type Placed = Breakpoint & { id: number };

/** The breakpoints of a session. */
export class Traps {
  watches: Watch[] = [];
  readonly #byFile = new Map<string, Placed[]>();
  #byScene = new Map<string, Placed[]>();

  setLines(file: string, breakpoints: Placed[]): void {
    this.#byFile.set(file, breakpoints);
    this.#byScene = Map.groupBy([...this.#byFile.values()].flat(), ({ scene }) => scene);
  }

  /** Call it before a move, and what it returns after: that tells whether the move sprang a trap. */
  arm(run: Run): () => Stop | undefined {
    const frame = run.state.frames.at(-1)!;
    const read = ({ name, scene }: Watch): Value | undefined => {
      if (scene !== undefined) return scene === frame.scene ? frame.locals.get(name) : undefined;
      const value = attempt(run, { op: 'variable', name });
      return value instanceof StoryError ? undefined : value;
    };
    const before = this.watches.map(read);
    return () => {
      for (const [index, watch] of this.watches.entries()) {
        const [old, now] = [before[index], read(watch)];
        if (old === now || old === undefined || now === undefined) continue;
        const text = `${watch.name} changed from ${written(old)} to ${written(now)}.`;
        const stop = spring(run, watch, { reason: 'data breakpoint', text });
        if (stop) return stop;
      }
      return this.atLine(run);
    };
  }

  atLine(run: Run): Stop | undefined {
    if (run.progress.halt) return undefined;
    for (const breakpoint of this.#byScene.get(run.state.frames.at(-1)!.scene) ?? []) {
      const stop = breakpoint.line === run.instructionOf().line && spring(run, breakpoint, { reason: 'breakpoint' });
      if (stop) return stop;
    }
    return undefined;
  }
}

/** A condition that cannot be worked out stops play and says why, since passing it by would hide the mistake. */
function spring(run: Run, { id, condition = true }: Watch | Placed, stop: Stop): Stop | undefined {
  const met = attempt(run, condition);
  if (met === false) return undefined;
  const hit = { ...stop, hitBreakpointIds: [id] };
  if (met === true) return hit;
  const why = met instanceof StoryError ? met.message : `It must be true or false, but is ${describeType(met)}.`;
  return { ...hit, text: `This breakpoint's condition failed. ${why}` };
}

function attempt(run: Run, expression: Expression): Value | StoryError {
  try {
    return run.value(expression);
  } catch (error) {
    if (error instanceof StoryError) return error;
    throw error;
  }
}
