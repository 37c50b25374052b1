import { EFFECTS, POSITIONS, TRANSITIONS } from '../nodes.ts';
import { isFile, type Target } from '../references.ts';
import { assetName } from '../spelling.ts';
import type { Story } from '../story.ts';
import type { Completion } from './answers.ts';
import { assetFor, namesLike } from './names.ts';
import { DECLARATIONS, FUNCTIONS, MARKUP, STATEMENTS } from './vocabulary.ts';

const SPEAKER = /^\s*([^\s:("]+)\s*(?:\([^()]*\)\s*)?:/;
const OPEN_POSE = /^\s*([^\s:("]+)\s*\(\s*$/;
const OPEN_CODE = /(?:\{|\[if\s)([^{}\]]*)$/;
const PAIRED_TAG = /\[(\/?)(b|i|u|color|ruby|if|sequence|cycle|shuffle)[\]= ]/g;
const ARGUMENT = /"[^"]*"|\S+/g;

/** What may come next on a line. Half a line has no syntax tree, so this goes by the words that lead up to the cursor. */
export class Expectation {
  readonly #story: Story;
  readonly #scene: string;

  constructor(story: Story, scene = '') {
    this.#story = story;
    this.#scene = scene;
  }

  after(written: string): Completion[] {
    if (written === '') return described('keyword', DECLARATIONS, ' ');
    if (written.trim() === '') {
      const speakers = this.#names({ kind: 'character', name: '' }).map((each) => ({ ...each, suffix: ': ' }));
      return [...speakers, ...described('keyword', STATEMENTS)];
    }
    const lead = written.replace(/\\./g, '__').trimStart();
    if (SPEAKER.test(lead) || /^(?:[>+*]|title\s)/.test(lead)) return this.#inProse(lead);
    const posing = OPEN_POSE.exec(lead)?.[1];
    if (posing && this.#story.character(posing)) return this.#poses(posing);

    const code = lead.replace(/"[^"]*"/g, '""');
    const [keyword = '', ...words] = lead.match(ARGUMENT) ?? [];
    if (code.split('"').length % 2 === 0) {
      const open = /^(?:ask|character)$/.test(keyword) && /\{([^{}]*)$/.exec(lead);
      return open ? this.#inExpression(open[1]!) : [];
    }
    if (code.includes('//')) return [];
    const rest = code.slice(keyword.length);
    if (keyword === 'if' || keyword === 'elif') return this.#inExpression(rest);
    if (keyword === 'set' && rest.includes('=')) return this.#inExpression(rest);
    if (keyword === 'jump' || keyword === 'call')
      return rest.includes('(') ? this.#inExpression(rest) : this.#places(rest);
    return this.#inCommand(keyword, words);
  }

  #inCommand(keyword: string, words: string[]): Completion[] {
    const [first, last] = [words[0], words.at(-1)];
    const missing = (...keywords: string[]): Completion[] =>
      listed('keyword', keywords).filter(({ label }) => !words.includes(label));
    switch (keyword) {
      case 'set':
      case 'ask':
        return first ? [] : this.#values();
      case 'var':
        return first ? [] : missing('persistent');
      case 'character':
        if (last === 'sprites') return this.#names({ kind: 'sprite', name: '' });
        return first && last !== 'color' ? missing('color', 'sprites') : [];
      case 'effect':
        return first ? [] : listed('constant', EFFECTS);
      case 'sound':
        return first ? [] : this.#names({ kind: 'sound', name: '' });
      case 'music':
      case 'ambience': {
        if (first) return missing('fade');
        const sounds = keyword === 'ambience' ? this.#names({ kind: 'sound', name: '' }) : [];
        return [...sounds, ...this.#names({ kind: 'music', name: '' }), ...missing('stop')];
      }
      case 'background':
      case 'show':
      case 'hide':
        if (words.includes('with')) return last === 'with' ? listed('constant', TRANSITIONS) : [];
        if (!first && keyword === 'background') return this.#names({ kind: 'background', name: '' });
        if (!first) return (['character', 'sprite'] as const).flatMap((kind) => this.#names({ kind, name: '' }));
        if (keyword !== 'show') return missing('with');
        if (last === 'at') return listed('constant', POSITIONS);
        return [...(words.length === 1 ? this.#poses(first.replaceAll('"', '')) : []), ...missing('at', 'with')];
      default:
        return [];
    }
  }

  #inProse(lead: string): Completion[] {
    if (/^\*\s*\{\s*$/.test(lead)) return [...listed('keyword', ['if', 'once', 'else']), ...this.#inExpression('')];
    if (/^\*\s*\{\s*once\s+$/.test(lead)) return listed('keyword', ['if']);
    const code = OPEN_CODE.exec(lead);
    if (code) return this.#inExpression(code[1]!);
    if (!/\[\/?$/.test(lead)) return [];
    const open: string[] = [];
    for (const [, closes, tag] of lead.matchAll(PAIRED_TAG)) {
      if (closes) open.pop();
      else open.push(tag!);
    }
    const closing = open.slice(-1).map((tag) => `${tag}]`);
    if (lead.endsWith('/')) return listed('markup', closing);
    return [...closing.flatMap((tag) => listed('markup', [`/${tag}`])), ...described('markup', MARKUP)];
  }

  #inExpression(code: string): Completion[] {
    if (code.split('"').length % 2 === 0) return [];
    const place = /\bvisit(?:ed|s)\s*\(([^()]*)$/.exec(code);
    if (place) return this.#places(place[1]!);
    const wantsValue = /(?:^|[-+*/%=<>(,?:]|(?:^|[\s(])(?:and|or|not|if))\s*$/.test(code);
    if (!wantsValue) return listed('keyword', ['and', 'or']);
    return [
      ...this.#values(),
      ...described('function', FUNCTIONS, '('),
      ...listed('constant', ['true', 'false']),
      ...listed('keyword', ['not']),
    ];
  }

  #places(written: string): Completion[] {
    const lead = written.trim();
    if (lead.endsWith('.')) return this.#names({ kind: 'label', scene: lead.slice(0, -1) || this.#scene, name: '' });
    if (lead !== '') return [];
    const labels = this.#places('.').map((each) => ({ ...each, label: `.${each.label}` }));
    return [...labels, ...this.#names({ kind: 'scene', name: '' })];
  }

  #values(): Completion[] {
    return [
      ...this.#names({ kind: 'parameter', scene: this.#scene, name: '' }),
      ...this.#names({ kind: 'variable', name: '' }),
    ];
  }

  #poses(figure: string): Completion[] {
    return this.#names({ kind: 'pose', folder: this.#story.spriteFolder(figure.normalize()), name: '' });
  }

  #names(like: Target): Completion[] {
    const names = namesLike(this.#story, like);
    return names.map((name) => ({
      label: isFile(like) ? assetName(name) : name,
      kind: like.kind,
      asset: assetFor(this.#story, { ...like, name })?.file,
    }));
  }
}

function listed(kind: Completion['kind'], labels: readonly string[]): Completion[] {
  return labels.map((label) => ({ label, kind }));
}

function described(kind: Completion['kind'], words: Record<string, string>, suffix?: string): Completion[] {
  return Object.entries(words).map(([label, detail]) => ({ label, kind, detail, suffix }));
}
