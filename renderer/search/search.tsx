import { Search as Lens } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useCallback, useState } from 'react';
import { create } from 'zustand';
import { type Found, MAX_SEARCH_LENGTH, type Search as Query } from '../../shared/contract/search.ts';
import { ask } from '../bridge.ts';
import { notify, report } from '../notices.ts';
import { typingLanded } from '../store.ts';
import { Button, Checkbox, EmptyState, TextField } from '../ui/index.ts';
import { useAnswer } from '../use-answer.ts';
import { goToMatch, MatchList } from './match-list.tsx';
import { PatternSearch } from './pattern-search.tsx';
import './search.css';

const OPTIONS = [
  ['matchCase', 'Match case'],
  ['wholeWord', 'Whole word'],
  ['storyTextOnly', 'Story text only'],
] as const;

/** Outlives the pane, so that a search is still there after a look at the outline. */
const useQuery = create<Query>(() => ({
  text: '',
  replacement: '',
  matchCase: false,
  wholeWord: false,
  storyTextOnly: true,
}));

const useMode = create(() => ({ isPattern: false }));

export function Search(): ReactNode {
  const { isPattern } = useMode();
  return (
    <>
      <div className="search-mode">
        <Checkbox label="Pattern" isSelected={isPattern} onChange={(on) => useMode.setState({ isPattern: on })} />
      </div>
      {isPattern ? <PatternSearch /> : <TextSearch />}
    </>
  );
}

function TextSearch(): ReactNode {
  const query = useQuery();
  const answer = useAnswer(
    useCallback(async () => (query.text ? { ...(await ask('search', query)), query } : undefined), [query]),
  );
  const found = query.text ? answer : undefined;
  const [chosen, setChosen] = useState<number>();
  const [replaced, setReplaced] = useState<typeof found>();
  const matches = found?.matches ?? [];
  const current = matches[Math.min(chosen ?? 0, matches.length - 1)];
  // A list that is about to be redrawn is not what the writer has agreed to.
  const isCurrent = found?.query === query && found !== replaced;

  function change(part: Partial<Query>): void {
    useQuery.setState(part);
    if (!('replacement' in part)) setChosen(undefined);
  }

  function step({ shiftKey }: KeyboardEvent): void {
    if (!current) return;
    const next = chosen === undefined ? 0 : (chosen + (shiftKey ? matches.length - 1 : 1)) % matches.length;
    setChosen(next);
    goToMatch(matches[next]!, false);
  }

  async function replaceOne(): Promise<void> {
    if (!current || !isCurrent) return;
    const { edit, text } = current;
    if (edit.insert !== text) setReplaced(found);
    await typingLanded();
    await ask('replaceOne', { version: found.version, edit });
    // The replacement may hold matches of its own, which are not the next to look at.
    const { matches: left } = await ask('search', query);
    const end = edit.from + edit.insert.length;
    const isPassed = ({ edit: { file, line, from } }: Found['matches'][number]): boolean =>
      file === edit.file && line === edit.line && from >= edit.from && from < end;
    setChosen((matches.indexOf(current) + left.filter(isPassed).length) % Math.max(left.length, 1));
    goToMatch(current, false);
  }

  async function replaceAll(): Promise<void> {
    await typingLanded();
    const count = await ask('replaceAll', query);
    notify({ tone: 'info', text: `Replaced ${matchCount(count)}. Undo takes it all back.` });
  }

  return (
    <>
      <div className="search-form" role="search">
        <TextField
          label="Find"
          isLabelHidden
          placeholder="Find"
          maxLength={MAX_SEARCH_LENGTH}
          value={query.text}
          onChange={(text) => change({ text })}
          onKeyDownCapture={(event) => event.key === 'Enter' && !event.nativeEvent.isComposing && step(event)}
        />
        <TextField
          label="Replace with"
          isLabelHidden
          placeholder="Replace with"
          maxLength={MAX_SEARCH_LENGTH}
          value={query.replacement}
          onChange={(replacement) => change({ replacement })}
        />
        <div>
          {OPTIONS.map(([option, label]) => (
            <Checkbox
              key={option}
              label={label}
              isSelected={query[option]}
              onChange={(on) => change({ [option]: on })}
            />
          ))}
        </div>
        <div className="search-actions">
          <Button isDisabled={!current} onPress={() => void replaceOne().catch(report)}>
            Replace one
          </Button>
          <Button isDisabled={!current} onPress={() => void replaceAll().catch(report)}>
            Replace all
          </Button>
        </div>
        <p aria-live="polite">{found && summaryOf(found)}</p>
      </div>
      {current ? (
        <MatchList matches={matches} current={current} replacement={query.replacement} onChoose={setChosen} />
      ) : (
        <EmptyState icon={Lens} title={found ? 'Nothing found' : 'Search the project'}>
          <p>
            {found && query.storyTextOnly
              ? 'Untick “Story text only” to look in names, titles and directions too.'
              : 'Type some words to find them in every chapter and note.'}
          </p>
        </EmptyState>
      )}
    </>
  );
}

function matchCount(count: number): string {
  return `${count.toLocaleString('en')} ${count === 1 ? 'match' : 'matches'}`;
}

function summaryOf({ matches, total }: Found): string {
  return (
    matchCount(total) + (total > matches.length ? `; the first ${matches.length.toLocaleString('en')} are listed` : '')
  );
}
