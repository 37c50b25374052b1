import { z } from 'zod';
import { expressionSchema, MAX_BREAKPOINTS, moveSchema, type Variable } from '../../shared/contract/debug.ts';
import { Refusal } from '../../shared/refusal.ts';
import { plainText } from '../../shared/runtime/spans.ts';
import { cameToRest, openSession, SESSION_MINUTES, sessionOf } from '../debug/agent-sessions.ts';
import type { Session } from '../debug/session.ts';
import { existing } from './files.ts';
import { clip, fit, type Output } from './results.ts';
import { fileName, readTool } from './tool.ts';

const NO_SESSION = `No debug session is open: one ends with its story, or after ${SESSION_MINUTES} minutes. Use debug_launch.`;
const OUTDATED = 'The story was edited after this launch, so this is the old text. Stop, and launch again.';
const STILL_RUNNING = 'It was still running, and may loop for ever.';

const breakpoint = z.object({ file: fileName, line: z.int().min(1), condition: expressionSchema.optional() });

export const debugTools = [
  readTool({
    name: 'debug_launch',
    description:
      'Play from the start under the debugger, until a breakpoint, a change to a watched variable, or a choice past `choices` (from 1). One session at a time.',
    keywords: 'debugging begin run pause stop watchpoint reproduce bug',
    input: z.object({
      breakpoints: z.array(breakpoint).max(MAX_BREAKPOINTS).optional(),
      watch: z.array(expressionSchema).max(MAX_BREAKPOINTS).optional(),
      choices: z.array(z.int().min(1)).max(10_000).optional(),
      answers: z.array(expressionSchema).max(1000).optional(),
      seed: z.uint32().optional(),
    }),
    label: () => 'Debug the story',
    async read({ breakpoints = [], watch = [], choices, answers, seed = 0 }, project, _attachments, sitting) {
      const placed = breakpoints.map((given) => ({ ...given, file: existing('chapter', given.file, project) }));
      const session = openSession(project, sitting);
      await session.launch({ choices, answers, seed }, { breakpoints: placed, watched: watch }, false);
      return describe(session, 0);
    },
  }),
  readTool({
    name: 'debug_control',
    description:
      'Step or inspect the debug session. `value`: option number (pick), text (answer) or expression (evaluate; set, with `name`). Frame 0 is innermost.',
    keywords: 'over into out continue resume next paused call stack values variables state',
    input: z.object({
      action: z.enum([...moveSchema.options, 'pick', 'answer', 'inspect', 'evaluate', 'set', 'stop']),
      value: z.coerce.string().max(1000).optional(),
      name: expressionSchema.optional(),
      frame: z.int().min(0).optional(),
    }),
    label: ({ action }) => `Debug: ${action}`,
    async read({ action, value, name, frame = 0 }, project, _attachments, sitting) {
      const session = sessionOf(project, sitting);
      const needed = (field: string, given: string | undefined): string => {
        if (given === undefined) throw new Refusal(`"${action}" needs \`${field}\`. Call again with it.`);
        return given;
      };
      if (action === 'stop') {
        session?.end();
        return { ended: true };
      }
      if (!session) throw new Refusal(NO_SESSION);
      if (action === 'evaluate')
        return { result: clip(await session.evaluate(needed('value', value), frame), 4000), ...staleness(session) };
      if (action === 'set') await session.set(needed('name', name), needed('value', value), frame);
      else if (action === 'pick') await session.answer(optionNumber(needed('value', value)));
      else if (action === 'answer') await session.answer(needed('value', value));
      else if (action !== 'inspect') await session.move(action);
      return describe(session, action === 'set' || action === 'inspect' ? frame : 0);
    },
  }),
];

function optionNumber(given: string): number {
  if (!/^\s*\d+\s*$/.test(given)) throw new Refusal('Give the number of an option as `value`, from 1.');
  return Number(given);
}

function staleness({ run }: Session): Output {
  return run?.outdated ? { outdated: OUTDATED } : {};
}

async function describe(session: Session, frame: number): Promise<Output> {
  await cameToRest(session);
  if (!session.run?.pause) return { ended: true };
  const { pause, warnings } = session.run;
  const { beat } = pause.moment;
  const question = beat?.type === 'ask' ? beat : beat?.type === 'choice' ? beat.prompt : undefined;
  // The adapter's last output is the choice or the question, which has fields of its own here.
  const lines = beat?.type === 'choice' || beat?.type === 'ask' ? pause.lines.slice(0, -1) : pause.lines;
  const { locals, globals, stage } = frame === 0 ? pause.variables : await session.variables(frame);
  return {
    stopped: pause.reason,
    why: pause.reason === 'pause' && !session.run.outdated ? STILL_RUNNING : pause.text && clip(pause.text, 400),
    ...staleness(session),
    frames: listed(
      pause.frames.map(({ scene, file, line }) => `${scene} ${file}:${line}`),
      900,
    ),
    lines: listed(lines.toReversed(), 1500)?.reverse(),
    options:
      beat?.type === 'choice'
        ? listed(
            beat.options.map(({ spans }, at) => `${at + 1}. ${plainText(spans)}`),
            1500,
          )
        : undefined,
    question: question && clip(plainText(question.spans), 200),
    locals: listed(locals.map(assignment), 600),
    globals: listed(globals.map(assignment), 2200),
    stage: listed(stage.map(assignment), 500),
    warnings: listed(warnings, 600),
  };
}

const assignment = ({ name, value }: Variable): string => `${name} = ${value}`;

/** As many as fit, and a count of the rest. An empty list is left out. */
function listed(items: string[], room: number): string[] | undefined {
  if (items.length === 0) return undefined;
  const kept = fit(
    items.map((item) => clip(item, 240)),
    room,
  );
  return kept.length < items.length ? [...kept, `… and ${items.length - kept.length} more`] : kept;
}
