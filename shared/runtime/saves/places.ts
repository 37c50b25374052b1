import type { Places } from '../game.ts';
import { placeName, type CompiledScene, type Instruction } from '../program.ts';

/** The ids by which a save finds an instruction again. A choice has those of its options. */
export function idsOf(instruction: Instruction): string[] {
  if (instruction.op === 'choice') return instruction.options.map(({ id }) => id);
  return instruction.op === 'say' || instruction.op === 'ask' || instruction.op === 'call' ? [instruction.id] : [];
}

/** The name and id of a scene and of each of its labels. */
export function entrancesOf({ name, code }: CompiledScene): [place: string, id: string][] {
  return code.filter((step) => step.op === 'enter').map(({ label, id }) => [placeName({ scene: name, label }), id]);
}

export function placesOf(scenes: readonly CompiledScene[]): Places {
  return {
    ids: Object.fromEntries(scenes.flatMap(entrancesOf)),
    lines: Object.fromEntries(scenes.map(({ name, code }) => [name, code.flatMap(idsOf).join('')])),
  };
}

/** The scenes that hold each id. Derived ids can meet by chance, so there may be several. */
export function homesOf({ lines }: Places): Map<string, string[]> {
  const homes = new Map<string, string[]>();
  for (const [scene, ids] of Object.entries(lines)) {
    const own = [scene];
    for (const id of ids.match(/.{6}/g) ?? []) homes.set(id, homes.get(id)?.concat(scene) ?? own);
  }
  return homes;
}
