import type { Health, Way } from '../../shared/contract/health.ts';
import type { Proof } from '../../shared/prover/proof.ts';
import { type Arrival, follow, type Program, type Route } from '../../shared/prover/route.ts';
import { Refusal } from '../../shared/refusal.ts';
import { plainText } from '../../shared/runtime/spans.ts';
import { emptyStage } from '../../shared/runtime/stage.ts';
import { dress } from '../../shared/story/compiler/follow-route.ts';
import type { Opening } from '../../shared/story/compiler/stage-queries.ts';
import type { LocatedProgram } from './parcel.ts';

function arrive(...given: Parameters<typeof follow>): Arrival {
  const arrival = follow(...given);
  if (!arrival) throw new Refusal('The story does not go the way of this route. Look for it again.');
  return arrival;
}

export function wayOf(program: Program, route: Route): Way {
  const options: string[] = [];
  const { persistent } = arrive(program, route, (event) => {
    const option = event.type === 'choice' && event.options[route.choices[options.length]! - 1];
    if (option) options.push(plainText(option.spans));
  });
  return { route, options, persistent: route.earlier?.length ? Object.fromEntries(persistent) : undefined };
}

export function healthOf(program: LocatedProgram, { findings, endings, undecided, ...proof }: Proof): Health {
  return {
    ...proof,
    findings: findings.map(({ code, message, route, shutBy, ...spot }) => ({
      code,
      message,
      ...program.locationOf(spot),
      way: route && wayOf(program, route),
      shutBy: shutBy && program.locationOf(shutBy),
    })),
    endings: endings.map(({ name, title, route, ...spot }) => ({
      name,
      title,
      ...program.locationOf(spot),
      way: wayOf(program, route),
    })),
    undecided: undecided.map(({ question, ...spot }) => ({ ...program.locationOf(spot), question })),
  };
}

/** The state and the stage where a route ends. */
export function openingAfter(program: Program, route: Route): Opening {
  const stage = emptyStage();
  const { state } = arrive(program, route, (event) => dress(stage, event)).interpreter;
  return { header: program.header, snapshot: { state, stage } };
}

/** Where a route ends without words, play opens at the last ones, provided that nothing is left to decide after them. */
export function replayOpening(program: Program, route: Route): Opening {
  let lastWords: number | undefined;
  const { interpreter } = arrive(program, route, (event, step) => {
    if (event.type !== 'cue') lastWords = event.type === 'say' ? step : undefined;
  });
  const frame = interpreter.state.frames.at(-1);
  const speaks = frame && program.scenes.get(frame.scene)?.code[frame.at]?.op === 'say';
  return openingAfter(program, speaks ? route : { ...route, steps: lastWords ?? route.steps });
}
