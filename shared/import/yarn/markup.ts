import { escapeProse } from '../../story/spelling.ts';
import { attempt, Unsupported } from '../unsupported.ts';
import { valueOf } from './expression.ts';
import type { Setting } from './game.ts';
import { STRING } from './read-term.ts';
import { replacement } from './replacements.ts';
import { SLOT, type Text } from './script.ts';
import { shown } from './values.ts';

const PROPERTY = String.raw`([\p{L}\p{N}_]+)(?:\s*=\s*(${STRING}|[^\s"[\]/]+))?`;
const MARKER = String.raw`\[(?<closes>\s*/)?(?<inside>(?:${STRING}|[^"[\]/])*)(?<alone>/\s*)?\]`;
const PART = new RegExp(String.raw`\[nomarkup\](?<plain>.*?)\[/(?:nomarkup)?\]|${MARKER}|(?:\\.|[^[])+|\[`, 'gu');
const PROPERTIES = new RegExp(PROPERTY, 'gu');
const COLOR = /^(?:#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|[a-z]+)$/i;

interface Style {
  name: string;
  /** Empty where a story has no such style. */
  opening: string;
}

/** Text and its markup as story prose. */
export function proseOf({ template, values }: Text, setting: Setting): string {
  const words = (source: string): string => wordsOf({ template: source, values }, setting);
  const open: Style[] = [];
  let prose = '';
  let trims = false;

  function close(from: number): Style[] {
    const closed = open.splice(from);
    for (const { name, opening } of closed.toReversed()) if (opening) prose += `[/${name}]`;
    return closed;
  }

  function begin(style: Style): void {
    open.push(style);
    prose += style.opening;
  }

  for (const { 0: part, groups, index } of template.matchAll(PART)) {
    const { plain, closes, inside, alone } = groups!;
    const trimmed = trims ? part.replace(/^\s/, '') : part;
    trims = false;
    if (part === '[') setting.differs('Yarn cannot read the markup here, so it is kept as text');
    if (inside === undefined) {
      prose += words(plain ?? trimmed);
      continue;
    }
    const properties = propertiesIn(inside);
    const [name = ''] = properties.keys();
    if (closes) {
      const at = open.findLastIndex((style) => style.name === name);
      // Yarn's styles may overlap, and a story's nest.
      if (!name) close(0);
      else if (at >= 0) close(at).slice(1).forEach(begin);
    } else if (/^(?:select|plural|ordinal)$/.test(name)) {
      const chosen = attempt(() => replacement(name, properties, values, setting, words));
      if (chosen instanceof Unsupported) setting.differs(chosen.message);
      prose += chosen instanceof Unsupported ? words(properties.get('other') ?? '') : chosen;
    } else {
      const opening = alone ? (name === 'pause' ? '[pause]' : '') : openingOf(name, properties.get(name) ?? '');
      if (!opening && name !== 'character') setting.differs(`The markup [${name}] is left out`);
      if (alone) prose += opening;
      else begin({ name, opening });
      const trimming = properties.get('trimwhitespace') ?? String(alone !== undefined);
      trims = trimming.toLowerCase() === 'true' && /^\s?$/.test(template.charAt(index - 1));
    }
  }
  close(0);
  return prose.trim();
}

/** Text without markup. An expression that cannot come over is shown as it was typed. */
export function wordsOf(
  { template, values }: Text,
  setting: Setting,
  escape: typeof escapeProse = escapeProse,
): string {
  const words = template.split(SLOT).map((part, index) => {
    if (index % 2 === 0) return escape(part.replace(/\\([\\<>{}#/[\]:])/g, '$1'));
    const { term, source } = values[Number(part)]!;
    const value = attempt(() => shown(valueOf(term, setting), setting.differs));
    if (value instanceof Unsupported) {
      setting.differs(value.message);
      return escape(source);
    }
    const isMarked = term.kind === 'variable' && setting.game.variables.marked.has(term.name);
    if (isMarked || value.text.includes('['))
      setting.differs('Yarn reads markup in this value, and a story shows it as text');
    return `{${value.text}}`;
  });
  return words.join('');
}

function propertiesIn(source: string): Map<string, string> {
  const unquoted = (value: string): string =>
    value.startsWith('"') ? value.slice(1, -1).replace(/\\+"/g, '"') : value;
  return new Map(Array.from(source.matchAll(PROPERTIES), ([, key, value = '']) => [key!, unquoted(value)]));
}

function openingOf(name: string, value: string): string {
  if (/^[biu]$/.test(name)) return `[${name}]`;
  const color = value.replace(/^\\/, '');
  return name === 'color' && COLOR.test(color) ? `[color=${color}]` : '';
}
