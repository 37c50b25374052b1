import type { Game } from '../../../shared/runtime/game.ts';
import { element } from '../element.ts';
import { prose } from '../prose.ts';
import { say, sayText } from './language.ts';
import type { BacklogEntry } from './session.ts';

export function backlogPage(entries: BacklogEntry[]): Node {
  const items = entries.map((entry) => {
    const name = entry.type === 'line' && entry.speaker?.name;
    const speaker = name ? [element('b', '', name)] : [];
    return Object.assign(element('li', entry.type, ...speaker, prose('p', 'text', entry.spans)), { dir: 'auto' });
  });
  return element('ol', 'backlog', ...items);
}

/** An ending keeps its title to itself until it is found. */
export function endingsPage({ endings }: Game, found: Set<string>): Node {
  const items = endings.map(({ key, title }) =>
    element('li', '', found.has(key) ? sayText(title ?? 'The End') : element('small', '', say('Not found yet'))),
  );
  const count = endings.filter(({ key }) => found.has(key)).length;
  return element('div', '', element('p', 'tally', `${count} / ${endings.length}`), element('ol', 'endings', ...items));
}
