import { kindOf } from '../../shared/project/paths.ts';
import { Counts } from './counts.ts';
import { lossesOf, type Loss } from './losses.ts';
import type { Tally } from './tally.ts';

/** Losing this share of a scene is losing "nearly all" of it. */
const NEARLY_ALL = 0.8;
/** Fewer lines than this may be reworded as briefly as the writer likes. */
const MANY_LINES = 5;

/** What a write would delete, in the writer's words, once it is added to what its command has done already. */
export function newDeletes(earlier: readonly Tally[], next: Tally): string[] {
  const found = deletes([...earlier, next]);
  const allowed = new Set(found.length > 0 ? deletes(earlier) : []);
  return found.filter((loss) => !allowed.has(loss));
}

function net(tallies: readonly Tally[], part: Exclude<keyof Tally, 'bodies' | 'exits'>): Counts {
  return Counts.sum(tallies.map((tally) => tally[part]));
}

function deletes(tallies: readonly Tally[]): string[] {
  // A chapter that another replaces has a new name. What it held is counted by itself.
  const chapters = net(tallies, 'chapters');
  const removed = chapters.lost().slice(chapters.gained().length);
  return [...removed.map((file) => `the chapter ${file}`), ...characterDeletes(tallies), ...bodyDeletes(tallies)];
}

function characterDeletes(tallies: readonly Tally[]): string[] {
  const characters = net(tallies, 'characters');
  const lost = characters.lost();
  const canBeRenamed = lost.length <= characters.gained().length;
  const spans = [tallies, ...tallies.map((tally) => [tally])];
  return lost
    .filter((name) => !canBeRenamed || !spans.some((span) => renames(span, name)))
    .map((name) => `the character "${name}"`);
}

/** A new character has taken over this one's description, or its lines. */
function renames(tallies: readonly Tally[], name: string): boolean {
  const [characters, speakers] = [net(tallies, 'characters'), net(tallies, 'speakers')];
  const keepsDescription = net(tallies, 'descriptions').lost().length === 0;
  const takesOver = (heir: string): boolean => keepsDescription || (speakers.of(name) < 0 && speakers.of(heir) > 0);
  return characters.of(name) < 0 && characters.gained().some(takesOver);
}

function bodyDeletes(tallies: readonly Tally[]): string[] {
  const scenes = net(tallies, 'scenes');
  const heirs = new Set(scenes.gained());
  let joins = -tallies.reduce((sum, { exits }) => sum + exits, 0);

  const isRenamed = ({ original, movedTo }: Loss): boolean =>
    [...(original.lines === 0 ? heirs : movedTo)].some((heir) => heirs.delete(heir));
  // Lines that fall to a neighbour when a `scene` line goes are never played, unless the way out above them goes too.
  const isMerged = ({ original, lost, movedTo }: Loss): boolean =>
    movedTo.size > 0 && lost.lines * 2 < original.lines && joins-- > 0;

  return [...lossesOf(tallies)].flatMap(([name, loss]) => {
    if (kindOf(name)) return losesNearlyAll(loss, 'letters') ? `nearly all of ${name}` : [];
    if (scenes.of(name) >= 0) return isEmptied(loss) ? `nearly all of the scene "${name}"` : [];
    return !isEmptied(loss) && (isRenamed(loss) || isMerged(loss)) ? [] : `the scene "${name}"`;
  });
}

/** Letters count too, so that a scene cannot be overwritten with next to nothing, or be left as bare staging. */
function isEmptied(loss: Loss): boolean {
  const isCut = loss.lost.lines > 1 || loss.changed >= MANY_LINES;
  return losesNearlyAll(loss, 'lines') || (isCut && losesNearlyAll(loss, 'letters'));
}

function losesNearlyAll({ original, lost }: Loss, measure: 'lines' | 'letters'): boolean {
  return original[measure] > 0 && lost[measure] >= original[measure] * NEARLY_ALL;
}
