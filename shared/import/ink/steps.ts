// A story between the two languages: blocks and jumps as in a chapter, with ink's way of making lines and choices.

import type { Origin } from '../chapter-writer.ts';
import type { Expression } from '../expressions.ts';
import type { Names } from '../names.ts';
import type { Choice } from './hierarchy.ts';
import type { Prose } from './prose.ts';
import type { Value } from './values.ts';
import type { Variable } from './variable.ts';

export interface Scene {
  name: string;
  origin: Origin;
  /** Stands first in `steps`. */
  top: Label;
  steps: Step[];
  parameters: Variable[];
  labels: Names;
  isFunction: boolean;
}

export interface Label {
  kind: 'label';
  scene: Scene;
  key: string;
  wish: string;
  /** One that the author did not name is written only if something refers to it. */
  isNeeded: boolean;
}

export interface Text {
  kind: 'text';
  prose: Prose;
  origin: Origin;
  /** Written with `+`. */
  continues?: boolean;
  /** Written with `[join]`. */
  joins?: boolean;
}

/** An ink choice. It is offered in passing, and asked where the flow next stops. */
export interface Offer {
  kind: 'offer';
  node: Choice;
  origin: Origin;
  /** A fallback has none. */
  prose?: Prose;
  condition: Expression;
  once: boolean;
  /** Plays when the reader picks it, but not when a divert leads to its label. */
  picked: Step[];
  label: Label;
  body: Step[];
}

export interface Travel {
  kind: 'jump' | 'call' | 'thread';
  to: Label;
  values: Expression[];
  origin: Origin;
}

export interface If {
  kind: 'if';
  condition: Expression;
  yes: Step[];
  no: Step[];
  origin: Origin;
}

export interface Stop {
  kind: 'stop';
  /** Whether the author wrote `-> DONE`. Otherwise ink counts it an error to have nothing to offer here. */
  isMeant: boolean;
  origin: Origin;
}

export type Step =
  | Label
  | Text
  | Offer
  | Travel
  | If
  | Stop
  // `pass` does nothing. It gives an empty branch a place where a line can be ended.
  | { kind: 'newline' | 'space' | 'glue' | 'pass' }
  | { kind: 'choice'; options: Offer[]; origin: Origin }
  | { kind: 'set'; name: string; value: Expression; origin: Origin }
  | { kind: 'return'; value?: Value; origin: Origin }
  | { kind: 'end'; origin: Origin }
  | { kind: 'todo'; reason: string; origin: Origin }
  | { kind: 'comment'; text: string; origin: Origin };

export function blocksOf(step: Step): Step[][] {
  if (step.kind === 'if') return [step.yes, step.no];
  if (step.kind === 'choice') return step.options.map(({ body }) => body);
  return step.kind === 'offer' ? [step.body] : [];
}

export function allSteps(block: Step[], found: Step[] = []): Step[] {
  for (const step of block) {
    found.push(step);
    for (const inner of blocksOf(step)) allSteps(inner, found);
  }
  return found;
}

export function stepsOf(scenes: Scene[]): Step[] {
  const found: Step[] = [];
  for (const { steps } of scenes) allSteps(steps, found);
  return found;
}

/** Replaces each step, at any depth and from the inside out, with what `change` gives for it. */
export function rewrite(block: Step[], change: (step: Step) => Step | Step[]): void {
  for (const step of block.splice(0)) {
    for (const inner of blocksOf(step)) rewrite(inner, change);
    const changed = change(step);
    if (Array.isArray(changed)) for (const one of changed) block.push(one);
    else block.push(changed);
  }
}

export function isBlank({ kind }: Step): boolean {
  return kind === 'newline' || kind === 'space' || kind === 'pass';
}

export function leaves({ kind }: Step): boolean {
  return kind === 'jump' || kind === 'return' || kind === 'end' || kind === 'stop';
}

/** Whether play may get past the bottom of a block. */
export function runsOn(block: Step[]): boolean {
  let runs = true;
  for (const step of block) {
    if (step.kind === 'label') runs = true;
    else if (leaves(step)) runs = false;
    else if (step.kind === 'if' || step.kind === 'choice') runs = blocksOf(step).some(runsOn);
  }
  return runs;
}

/** A place as any scene can name it. */
export function placeName(label: Label): string {
  const { scene } = label;
  if (label === scene.top) return scene.name;
  label.isNeeded = true;
  return `${scene.name}.${scene.labels.of(label.key, label.wish)}`;
}
