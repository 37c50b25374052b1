import type { DebugProtocol as Dap } from '@vscode/debugprotocol';
import type { Moment } from '../../../shared/debug/protocol.ts';
import { stageRows, written } from '../../../shared/debug/scopes.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { checkType } from '../../../shared/runtime/interpreter.ts';
import type { Value } from '../../../shared/runtime/program.ts';
import type { Frame } from '../../../shared/runtime/state.ts';
import { variableValues } from '../../../shared/runtime/variable-values.ts';
import type { Launched } from './launched.ts';
import type { Session } from './session.ts';

const SCOPES = ['Locals', 'Globals', 'Stage'] as const;

/** Frames count from 1, the innermost. A reference to variables is made of a frame's id and a scope. */
export const inspectRequests = {
  stackTrace(
    { session, view }: Launched,
    { startFrame = 0, levels }: Dap.StackTraceArguments,
  ): Dap.StackTraceResponse['body'] {
    const frames = session.timeline.run.state.frames
      .toReversed()
      .map(({ scene }, depth) => ({ id: depth + 1, name: scene, ...view.spell(session.locate(depth)) }));
    return {
      stackFrames: frames.slice(startFrame, levels ? startFrame + levels : undefined),
      totalFrames: frames.length,
    };
  },

  scopes({ session }: Launched, { frameId }: Dap.ScopesArguments): Dap.ScopesResponse['body'] {
    frameOf(session, frameId);
    return {
      scopes: SCOPES.map((name, index) => ({
        name,
        variablesReference: frameId * SCOPES.length + index,
        expensive: false,
      })),
    };
  },

  variables({ session }: Launched, { variablesReference }: Dap.VariablesArguments): Dap.VariablesResponse['body'] {
    const { scope, frame } = scopeOf(session, variablesReference);
    if (scope !== 'Stage') {
      const values = [...valuesOf(session, scope, frame)];
      return { variables: values.map(([name, value]) => ({ name, evaluateName: name, ...shown(value) })) };
    }
    const presentationHint = { attributes: ['readOnly'] };
    const rows = stageRows(session.timeline.run.stage);
    return { variables: rows.map(([name, value]) => ({ name, value, variablesReference: 0, presentationHint })) };
  },

  async evaluate(
    launched: Launched,
    { expression, frameId = 1 }: Dap.EvaluateArguments,
  ): Promise<Dap.EvaluateResponse['body']> {
    const { value, ...rest } = shown(await valueOf(launched, expression, frameId));
    return { result: value, ...rest };
  },

  async setVariable(
    launched: Launched,
    { variablesReference, name, value: text }: Dap.SetVariableArguments,
  ): Promise<Dap.SetVariableResponse['body'] & { moment: Moment }> {
    const { session } = launched;
    const { scope, frame, frameId } = scopeOf(session, variablesReference);
    if (scope === 'Stage') throw new Refusal('The stage follows the script, and cannot be set.');
    const held = valuesOf(session, scope, frame).get(name);
    if (held === undefined) throw new Refusal(`There is no variable called "${name}" in ${scope}.`);
    const value = await valueOf(launched, text, frameId);
    checkType(name, held, value);
    session.edit({ name, value, frame: scope === 'Locals' ? session.depth - frameId : undefined });
    return { ...shown(value), moment: session.moment };
  },

  exceptionInfo({ session }: Launched): Dap.ExceptionInfoResponse['body'] {
    const { halt } = session.timeline.run.progress;
    if (halt?.type !== 'fault') throw new Refusal('Nothing has gone wrong here.');
    return { exceptionId: halt.code, description: halt.message, breakMode: 'always' };
  },
};

type Scope = (typeof SCOPES)[number];

export function scopeOf(session: Session, reference: number): { scope: Scope; frame: Frame; frameId: number } {
  const frameId = Math.floor(reference / SCOPES.length);
  return { scope: SCOPES[reference % SCOPES.length]!, frame: frameOf(session, frameId), frameId };
}

function frameOf(session: Session, frameId: number): Frame {
  const frame = session.timeline.run.state.frames[session.depth - frameId];
  if (!frame) throw new Refusal(`There is no frame ${frameId}. The call stack has frames 1 to ${session.depth}.`);
  return frame;
}

function valuesOf({ script, timeline }: Session, scope: Scope, frame: Frame): Map<string, Value> {
  return scope === 'Locals' ? frame.locals : variableValues(script.header, timeline.run.state);
}

async function valueOf({ story, session }: Launched, text: string, frameId: number): Promise<Value> {
  const { expression } = await story.expression(text, frameOf(session, frameId).scene);
  return session.timeline.run.value(expression, frameId - 1);
}

function shown(value: Value): { value: string; type: string; variablesReference: 0 } {
  return { value: written(value), type: typeof value, variablesReference: 0 };
}
