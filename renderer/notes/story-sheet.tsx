import { type ReactNode, useId, useState } from 'react';
import { counted } from '../../shared/counted.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Outline } from '../../shared/story/answers.ts';
import { toName } from '../../shared/story/spelling.ts';
import { ask } from '../bridge.ts';
import { askWordsSpoken, change } from '../cast/use-cast.ts';
import { report } from '../notices.ts';
import { useWorkspace } from '../store.ts';
import { Button, Select, TextField } from '../ui/index.ts';
import { useAnswer } from '../use-answer.ts';

const LANGUAGES =
  'ar bn cs da de el en es fa fi fr he hi hu id it ja ko ms nl no pa pl pt ro ru sv sw ta th tr uk ur vi zh';
const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language' });
const SUGGESTED_SCENES = 50;
const ROWS_AT_A_TIME = 50;

export function StorySheet({ outline }: { outline: Outline }): ReactNode {
  const manifest = useWorkspace((state) => state.project?.manifest);
  const spoken = useAnswer(askWordsSpoken);
  if (!manifest) return null;
  const set = (field: 'title' | 'language' | 'start', text: string) => change(() => ask('setStory', { field, text }));
  const languages = [...new Set([manifest.language, ...LANGUAGES.split(' ')])].map((value) => ({
    value,
    label: /^[a-z]{2,3}$/.test(value) ? LANGUAGE_NAMES.of(value)! : value,
  }));
  const scenes = outline.chapters.flatMap((chapter) => chapter.scenes.map(({ name }) => name));
  const speakers = outline.characters.map(({ name, shownName }) => ({
    label: shownName || name,
    words: spoken?.speakers.get(name) ?? 0,
  }));
  return (
    <div className="sheet">
      <header>
        <h2 dir="auto">{manifest.title}</h2>
      </header>
      <p className="sheet-hint">
        {counted(outline.words, 'word')} in {counted(scenes.length, 'scene')}
      </p>
      <div className="sheet-fields">
        <TextField label="Title" value={manifest.title} onCommit={(text) => set('title', text)} />
        <Select
          label="Language"
          options={languages.sort((a, b) => a.label.localeCompare(b.label))}
          value={manifest.language}
          onChange={(code) => void set('language', code).catch(report)}
        />
        <FirstScene scenes={scenes} start={manifest.start} onCommit={(name) => set('start', name)} />
      </div>
      <WordCounts
        title="Words by chapter"
        rows={outline.chapters.map(({ title, words }) => ({ label: title, words }))}
      />
      {spoken && <WordCounts title="Words by character" rows={speakers.sort((a, b) => b.words - a.words)} />}
    </div>
  );
}

function FirstScene(props: { scenes: string[]; start: string; onCommit: (name: string) => unknown }): ReactNode {
  const { scenes, start, onCommit } = props;
  const id = useId();
  const [sought, seek] = useState('');
  function commit(typed: string): unknown {
    const name = [typed.trim().normalize(), toName(typed)].find((each) => scenes.includes(each));
    if (!name) throw new Refusal(`There is no scene “${typed}”. Choose one from the list.`);
    return onCommit(name);
  }
  return (
    <div>
      <TextField
        label="First scene"
        list={id}
        value={start}
        onInput={({ currentTarget }) => seek(currentTarget.value.trim() && toName(currentTarget.value))}
        onCommit={commit}
      />
      <datalist id={id}>
        {[...new Set(scenes.filter((name) => name.toLowerCase().includes(sought)))]
          .slice(0, SUGGESTED_SCENES)
          .map((name) => (
            <option key={name} value={name} />
          ))}
      </datalist>
    </div>
  );
}

function WordCounts({ title, rows }: { title: string; rows: { label: string; words: number }[] }): ReactNode {
  const [limit, setLimit] = useState(ROWS_AT_A_TIME);
  if (rows.length === 0) return null;
  const most = Math.max(1, ...rows.map(({ words }) => words));
  return (
    <section>
      <h3>{title}</h3>
      <table className="word-counts" aria-label={title}>
        <tbody>
          {rows.slice(0, limit).map(({ label, words }, at) => (
            <tr key={at}>
              <th scope="row" className="truncated">
                <bdi>{label}</bdi>
              </th>
              <td>
                <div style={{ width: `${(100 * words) / most}%` }} />
              </td>
              <td>{words.toLocaleString()}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > limit && <Button onPress={() => setLimit(limit + ROWS_AT_A_TIME)}>Show more</Button>}
    </section>
  );
}
