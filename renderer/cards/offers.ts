import {
  AlignLeft,
  Clapperboard,
  CornerDownLeft,
  Ellipsis,
  Heading,
  ListPlus,
  MessageSquare,
  ScrollText,
  StickyNote,
  User,
  UserPlus,
} from 'lucide-react';
import { addBranch, addOption, insertCards, stepOut } from '../../shared/cards/arrange.ts';
import { BRANCHES, type Sheet } from '../../shared/cards/blocks.ts';
import type { Outcome } from '../../shared/cards/outcome.ts';
import { declaring, findSpeaker, newSpeaker } from '../../shared/cards/paste.ts';
import { addSynopsis } from '../../shared/cards/synopsis.ts';
import { fillIn, proseAt, setOpening } from '../../shared/cards/writing.ts';
import { opensScene } from '../../shared/story/lines.ts';
import { ask } from '../bridge.ts';
import { attempt } from '../commands.ts';
import { reveal, typingLanded, useWorkspace } from '../store.ts';
import { act, caretLine, castNow, closePopup, openPopup, sheet } from './cursor.ts';
import { INSERTABLE } from './fields/index.ts';
import { matching, type Offer } from './picker.tsx';

type Add = (sheet: Sheet, after: number) => Outcome | undefined;

const BODIES: Record<string, string[]> = { choice: ['  * ', '  * '], if: ['  > '] };
const cards =
  (...lines: string[]): Add =>
  (now, after) =>
    insertCards(now, after, lines);

function adding(kind: string, text: string): Add {
  if (BRANCHES.has(kind)) return (now, after) => addBranch(now, after, text);
  return (now, after) => {
    const added = insertCards(now, after, [text, ...(BODIES[kind] ?? [])]);
    return kind === 'choice' ? { ...added, line: added.line + 1 } : added;
  };
}

/** The cards that can be added at the caret. */
export function cardOffers(filter: string): Offer[] {
  const line = caretLine();
  const insert = (add: Add) => () => act((now) => fillIn(now, line, (rest, after) => add(rest, after)!), 'open');
  const inBlock = [
    { label: 'Option', icon: ListPlus, add: addOption },
    { label: 'Step out of the block', icon: CornerDownLeft, add: stepOut },
  ];
  const statements = INSERTABLE.map(({ kind, label, icon, text }) => ({
    label,
    icon,
    alias: kind,
    add: adding(kind, text),
  }));
  const prose = [
    { label: 'Narration', icon: AlignLeft, add: cards('> ') },
    { label: 'Title card', icon: Heading, add: cards('title ') },
    { label: 'Continuation', icon: Ellipsis, add: cards('+ ') },
    { label: 'Note', alias: 'comment', icon: StickyNote, add: cards('// ') },
  ];
  const possible = [
    ...inBlock.filter(({ add }) => add(sheet(), line)),
    ...statements.filter(({ alias, add }) => !BRANCHES.has(alias) || add(sheet(), line)),
    ...prose,
  ];
  const dialogue = (): void => {
    insert(cards('> '))();
    if (proseAt(sheet(), caretLine())?.kind === 'narration') openPopup(caretLine(), 'speaker');
  };
  const offers = possible.map(({ add, ...offer }) => ({ ...offer, run: insert(add) }));
  const scene = (): void => {
    closePopup();
    addScene();
  };
  const synopsis = { label: 'Synopsis', icon: ScrollText, run: () => act((now) => addSynopsis(now, line)) };
  return matching(
    [
      { label: 'Dialogue', icon: MessageSquare, run: dialogue },
      ...offers,
      { label: 'Scene', icon: Clapperboard, run: scene },
      ...(addSynopsis(sheet(), line) ? [synopsis] : []),
    ],
    filter,
  );
}

/** Below the scene that holds the caret. */
export function addScene(): void {
  attempt(async () => {
    await typingLanded();
    const { file } = useWorkspace.getState();
    if (!file) return;
    const next = sceneBelow(sheet(), caretLine());
    const place = await ask('addScene', { file, before: next && { ...next, file } });
    reveal(place.file, place.line);
  });
}

/** Read from the text, since the outline lags behind typing. */
function sceneBelow({ text, parser }: Sheet, from: number): { name: string; line: number } | undefined {
  for (let line = from + 1; line <= text.lines; line++) {
    const written = text.line(line).text;
    const parsed = opensScene(written) ? parser.parseLine(written) : undefined;
    if (parsed?.kind === 'scene') return { name: parsed.name.text, line };
  }
  return undefined;
}

/** Who could speak the caret's line instead, and a new character under whatever name is typed. */
export function speakerOffers(filter: string): Offer[] {
  const [line, cast] = [caretLine(), castNow()];
  const speaker = proseAt(sheet(), line)?.speaker;
  const offer = (label: string, icon: Offer['icon'], alias: string, opening: string): Offer => ({
    label,
    icon,
    alias,
    run: () => act((now) => setOpening(now, line, opening)),
  });
  const characters = cast.map(({ name, shownName = name }) => offer(shownName, User, name, `${name}:`));
  const everyone = [...characters, offer('Narration', AlignLeft, '>', '>')];
  const others = everyone.toSorted((a, b) => Number(a.alias === speaker) - Number(b.alias === speaker));
  if (!filter || findSpeaker(cast, filter)) return matching(others, filter);
  const newcomer = newSpeaker(filter);
  const declare = (): boolean => act((now) => declaring(now, setOpening(now, line, `${newcomer.name}:`), [newcomer]));
  return [...matching(others, filter), { label: `New character “${filter}”`, icon: UserPlus, run: declare }];
}
