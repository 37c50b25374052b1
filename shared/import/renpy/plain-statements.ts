// Much of the Python in a game says what a Ren'Py statement could. It is respelled here, so that each is read once.
import type { Block } from './blocks.ts';
import { callIn, stringIn, type Arguments } from './literals.ts';

const PYTHON = /^(init(?:\s+[-+]?\d+)?\s+)?python$/;
const SHARED = /^(?:if|elif|else|while|pass)\b/;
const DECLARES = /^[\p{ID_Continue}.]+\s*=(?!=)/u;

/** Rewrites blocks in place. Their `source` stays as it was typed. */
export function respell(blocks: Block[], inPython = false, endsPython = false): void {
  const last = blocks.findLastIndex(({ text }) => !/^el(?:if|se)\b/.test(text));
  for (const [at, block] of blocks.entries()) {
    const isLast = endsPython && at >= last;
    const [python, atInit] = PYTHON.exec(block.text) ?? [];
    if (python) {
      // A block of functions and classes is better reported once than piece by piece.
      if (atInit && !block.children.some(({ text }) => DECLARES.test(text))) continue;
      block.text = atInit ? 'init' : '$';
      respell(block.children, true, true);
    } else if (inPython && SHARED.test(block.text)) {
      if (block.opens || block.text === 'pass')
        respell(block.children, true, isLast && !block.text.startsWith('while'));
      else block.text = `$ ${block.text}`;
    } else if (inPython || block.text.startsWith('$')) {
      const code = block.text.replace(/^\$\s*/, '');
      block.text = (!block.opens && statementFor(code, inPython && !isLast)) || `$ ${code}`;
    } else if (!/^(?:screen|transform|style|layeredimage|image)\s/.test(block.text)) respell(block.children);
  }
}

function statementFor(code: string, pythonFollows: boolean): string | undefined {
  const call = callIn(code);
  if (!call) return undefined;
  const { name, positional, named, sources } = call;
  const [first = named.get('delay'), second] = positional;
  const plain = named.size === 0 && positional.length === 1;

  switch (name) {
    case 'renpy.jump':
      return plain ? `jump expression ${first}` : undefined;
    case 'renpy.call':
      // It leaves a block of Python for good, where a statement would come back into it.
      return first && !pythonFollows ? `call expression ${first} pass (${sources.slice(1).join(', ')})` : undefined;
    case 'renpy.input':
      return `$ unused_answer = ${code}`;
    case 'renpy.pause':
      return `pause ${first ?? ''}`.trim();
    case 'renpy.show':
    case 'renpy.hide':
      return plain ? `${name.slice('renpy.'.length)} expression ${first}` : undefined;
    case 'renpy.scene':
      return sources.length === 0 ? 'scene' : undefined;
    case 'renpy.with_statement':
      return plain ? `with ${first}` : undefined;
    case 'renpy.say': {
      if (!second || sources.length !== 2) return undefined;
      const text = /^\p{ID_Continue}+$/u.test(second) ? `[${second}!i]` : stringIn(second);
      return text && `${first === 'None' ? '' : first} ${JSON.stringify(text)}`.trim();
    }
    case 'renpy.play':
      return first && `play ${audioClauses('audio', first, call)}`;
    case 'renpy.music.play':
    case 'renpy.sound.play':
      return first && `play ${audioClauses(name.split('.')[1]!, first, call)}`;
    case 'renpy.music.stop':
    case 'renpy.sound.stop':
      return positional.length === 0 ? `stop ${audioClauses(name.split('.')[1]!, '', call)}` : undefined;
  }
}

function audioClauses(channel: string, file: string, { positional, named }: Arguments): string {
  const clauses = [...named].flatMap(([name, value]) => {
    if (name === 'loop') return value === 'False' ? 'noloop' : value === 'True' ? 'loop' : [];
    return name === 'channel' ? [] : `${name} ${value}`;
  });
  return [stringIn(named.get('channel') ?? positional[1]) ?? channel, file, ...clauses].join(' ');
}
