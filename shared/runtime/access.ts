import { placeName, type Expression, type Header, type Instruction, type Prose } from './program.ts';

/** A piece of the state. Options and variations go by id, the rest by name. */
export type Cell = `${'variable' | 'local' | 'visits' | 'used' | 'turn'}:${string}` | 'random';

export interface Access {
  reads: Set<Cell>;
  writes: Set<Cell>;
}

/** All that an instruction of `scene` may read or write, apart from the frames that it moves or makes. */
export function accessOf(instruction: Instruction, scene: string, header: Header): Access {
  const reads = new Set<Cell>();
  const writes = new Set<Cell>();

  function update(cell: Cell): void {
    reads.add(cell);
    writes.add(cell);
  }

  function expression(node: Expression): void {
    if (typeof node !== 'object') return;
    if ('name' in node) reads.add(`${node.op}:${node.name}`);
    else if ('place' in node) reads.add(`visits:${node.place}`);
    else node.operands.forEach(expression);
    if (node.op === 'random') update('random');
  }

  function prose(parts: Prose): void {
    for (const part of parts) {
      if (typeof part === 'string' || part.op === 'pause') continue;
      if (part.op === 'value') expression(part.value);
      else if (part.op === 'style') prose(part.prose);
      else if (part.op === 'if') {
        expression(part.condition);
        [part.yes, part.no].forEach(prose);
      } else {
        update(`turn:${part.id}`);
        if (part.op === 'shuffle') update('random');
        part.variants.forEach(prose);
      }
    }
  }

  switch (instruction.op) {
    case 'say':
      prose(instruction.prose);
      prose(header.characters.find(({ name }) => name === instruction.character)?.shown ?? []);
      break;
    case 'choice':
      for (const option of instruction.options) {
        if (option.once) update(`used:${option.once}`);
        expression(option.condition ?? true);
        prose(option.prose);
      }
      break;
    case 'enter':
      update(`visits:${placeName({ scene, label: instruction.label })}`);
      break;
    case 'set':
      expression(instruction.value);
      writes.add(`${instruction.local ? 'local' : 'variable'}:${instruction.name}`);
      break;
    case 'ask':
      prose(instruction.prose);
      update(`${instruction.local ? 'local' : 'variable'}:${instruction.name}`);
      break;
    case 'branch':
      expression(instruction.condition);
      break;
    case 'jump':
    case 'call':
      instruction.arguments.forEach(expression);
      break;
    default:
  }
  return { reads, writes };
}
