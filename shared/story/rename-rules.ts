import { fileKey, kindOf, type Asset } from '../project/paths.ts';
import { Refusal } from '../refusal.ts';
import { isParameter } from './facts.ts';
import { declarationsOf, isFile, referencesTo, type Mention, type Target } from './references.ts';
import { identifier } from './spelling.ts';
import type { Story } from './story.ts';

const WORDS: Partial<Record<Target['kind'], string>> = { music: 'piece of music', sprite: 'folder of sprites' };

/** Refuses a rename after which some line would mean something else. `files` are those that would move. */
export function checkRename(
  story: Story,
  target: Target,
  to: string,
  mentions: readonly Mention[],
  files: readonly Asset[],
): void {
  const word = WORDS[target.kind] ?? target.kind;
  if (mentions.length + files.length === 0) throw new Refusal(`There is no ${word} called "${target.name}".`);
  const obstacle =
    misspelling(target, to) ??
    (isTaken(story, target, to) ? `There is already a ${word} called "${to}".` : undefined) ??
    capture(story, target, to, mentions, files);
  if (obstacle) throw new Refusal(`${obstacle} Choose another name.`);

  const unread = story.view.index.facts('word', target.name).find(({ section }) => {
    return target.kind !== 'parameter' || section.scene?.name === target.scene;
  });
  if (unread) {
    const place = `Line ${unread.section.line + unread.statement.line + 1} of ${unread.section.file}`;
    throw new Refusal(`${place} has a mistake, and may use "${target.name}". Mend it, then rename.`);
  }
}

function misspelling(target: Target, to: string): string | undefined {
  if (!isFile(target)) {
    return identifier(to) === to ? undefined : `"${to}" cannot be a name, though "${identifier(to)}" could.`;
  }
  if (to === to.trim() && !to.startsWith('#') && kindOf(`assets/backgrounds/${to}.png`)) return undefined;
  return `"${to}" cannot name a file: it needs a letter or a digit first, and no / \\ or colon.`;
}

function isTaken(story: Story, target: Target, to: string): boolean {
  const isOtherFile = fileKey(to) !== fileKey(target.name);
  switch (target.kind) {
    case 'background':
    case 'music':
    case 'sound':
    case 'sprite':
      return isOtherFile && story.asset(target.kind, to) !== undefined;
    case 'pose':
      return isOtherFile && story.asset('sprite', target.folder, to) !== undefined;
    default:
      return declarationsOf(story, { ...target, name: to }).length > 0;
  }
}

function capture(
  story: Story,
  target: Target,
  to: string,
  mentions: readonly Mention[],
  files: readonly Asset[],
): string | undefined {
  const others = (kind: 'variable' | 'character' | 'music' | 'sound'): Mention[] =>
    fileKey(to) === fileKey(target.name) && kind !== 'variable' ? [] : referencesTo(story, { kind, name: to });
  const isAmbience = ({ statement }: Mention): boolean => statement.kind === 'ambience';
  switch (target.kind) {
    case 'variable': {
      const caught = mentions.find(
        ({ role, section, statement }) => role !== 'declaration' && isParameter(to, section, statement),
      );
      return caught && `Scene "${caught.scene}" has a parameter called "${to}", which would hide the variable there.`;
    }
    case 'parameter': {
      const isHidden = others('variable').some(({ role, scene }) => role !== 'declaration' && scene === target.scene);
      return isHidden ? `This scene uses a variable called "${to}", which the parameter would hide.` : undefined;
    }
    case 'character': {
      const clashes = files.length > 0 || others('character').length > 0;
      const hasFolder = isTaken(story, { kind: 'sprite', name: target.name }, to);
      return clashes && hasFolder ? `There is already a folder of sprites called "${to}".` : undefined;
    }
    case 'sprite': {
      const isShown = mentions.some(
        ({ statement }) => statement.kind === 'show' && !story.character(statement.name.text),
      );
      const folder = story.character(to) && story.spriteFolder(to);
      const isOther = folder && ![target.name, to].map(fileKey).includes(fileKey(folder));
      return isShown && isOther ? `Lines that show "${to}" would show the character of that name.` : undefined;
    }
    // Ambience plays music where there is some of that name, and else a sound.
    case 'music':
    case 'sound': {
      const rival = target.kind === 'music' ? 'sound' : 'music';
      const clashes = story.asset(rival, to) && (rival === 'sound' ? others('sound') : mentions).some(isAmbience);
      return clashes ? `Ambience could not tell the music called "${to}" from the sound.` : undefined;
    }
    default:
      return undefined;
  }
}
