import { Ellipsis, FileSpreadsheet, Mic, Plus, RefreshCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { create } from 'zustand';
import { compareFiles, stemOf } from '../../shared/project/paths.ts';
import type { SheetSearch } from '../../shared/story/queries/voice.ts';
import { useProgress } from '../assets/add-assets.ts';
import { chosenFiles } from '../assets/offered-files.ts';
import { ask } from '../bridge.ts';
import { notify, report } from '../notices.ts';
import { useWorkspace } from '../store.ts';
import { Button, IconButton, Menu, type MenuEntry, Select } from '../ui/index.ts';
import { useAnswer } from '../use-answer.ts';
import { AddLanguage } from './add-language.tsx';
import { attachVoices } from './attach-voices.ts';
import { nameOf } from './language.ts';
import { Sheet } from './sheet.tsx';
import './translation.css';

const FILTERS: { value: SheetSearch['show']; label: string; needsTranslation?: true }[] = [
  { value: 'all', label: 'All lines' },
  { value: 'untranslated', label: 'To do', needsTranslation: true },
  { value: 'review', label: 'To review', needsTranslation: true },
  { value: 'problem', label: 'Problems', needsTranslation: true },
  { value: 'missing', label: 'Voice missing' },
  { value: 'stale', label: 'Voice stale' },
];

/** Outlives a look at the story. */
const useChosen = create<Partial<Pick<SheetSearch, 'language' | 'show' | 'chapter'>>>(() => ({}));
const choose = useChosen.setState;
const askLanguages = () => ask('languages');

export function Translation(): ReactNode {
  const answer = useAnswer(askLanguages);
  const chosen = useChosen();
  const outline = useWorkspace((workspace) => workspace.outline);
  const work = useProgress((progress) => progress.work);
  const [isAdding, setAdding] = useState(false);
  if (!answer) return null;

  const { original, languages } = answer;
  const current =
    chosen.language === original
      ? undefined
      : (languages.find((each) => each.language === chosen.language) ?? languages[0]);
  const language = current?.language ?? original;
  const filters = FILTERS.filter(({ needsTranslation }) => current || !needsTranslation);
  const show = filters.find(({ value }) => value === chosen.show)?.value ?? 'all';
  const chapter = chosen.chapter && outline[chosen.chapter] ? chosen.chapter : '';
  const chapters = Object.keys(outline)
    .sort(compareFiles)
    .map((file) => ({ value: file, label: outline[file]!.title || stemOf(file) }));

  return (
    <div className="translation">
      <div className="translation-languages" role="group" aria-label="Languages">
        <button aria-pressed={!current} onClick={() => choose({ language: original })}>
          {nameOf(original)} <small>Original</small>
        </button>
        {languages.map(({ language: each, done, total, review, mistake }) => (
          <button key={each} aria-pressed={each === language} onClick={() => choose({ language: each })}>
            {nameOf(each)}{' '}
            <small>
              {mistake ? 'Has a mistake' : `${done.toLocaleString()} of ${total.toLocaleString()}`}
              {review > 0 && `, ${review.toLocaleString()} to review`}
            </small>
            <progress aria-hidden value={done} max={total} />
          </button>
        ))}
        <Button variant="quiet" icon={Plus} onPress={() => setAdding(true)}>
          Add a language
        </Button>
      </div>
      <div className="translation-bar">
        <Select
          label="Chapter"
          isLabelHidden
          options={[{ value: '', label: 'Whole story' }, ...chapters]}
          value={chapter}
          onChange={(file) => choose({ chapter: file })}
        />
        <Select
          label="Filter"
          isLabelHidden
          options={filters}
          value={show}
          onChange={(value) => choose({ show: value })}
        />
        {work && <progress aria-label={work.label} value={work.done} max={work.total} />}
        <Menu entries={fileActions(language, current?.file)}>
          <IconButton icon={Ellipsis} label="Files and voice" />
        </Menu>
      </div>
      {current?.mistake ? (
        <p className="facing-note facing-problem" role="alert">
          {current.mistake}
        </p>
      ) : (
        <Sheet
          key={`${language} ${show} ${chapter}`}
          original={original}
          language={language}
          show={show}
          chapter={chapter}
        />
      )}
      {isAdding && (
        <AddLanguage
          onClose={(added) => {
            setAdding(false);
            if (added) choose({ language: added });
          }}
        />
      )}
    </div>
  );
}

function fileActions(language: string, file: string | undefined): MenuEntry[] {
  const tell = (text: string): void => notify({ tone: 'info', text });
  return [
    {
      label: 'Update the file',
      icon: RefreshCw,
      isDisabled: !file,
      run: () =>
        void ask('updateLanguage', { language }).then(
          () => tell(`${file} now lists every line, for Poedit or Weblate.`),
          report,
        ),
    },
    {
      label: 'Attach recordings…',
      icon: Mic,
      run: () =>
        void chosenFiles('files')
          .then((offered) => attachVoices(language, offered))
          .catch(report),
    },
    {
      label: 'Export for recording…',
      icon: FileSpreadsheet,
      run: () =>
        void ask('saveRecordingScript', { language }).then((path) => path && tell(`Saved as ${path}.`), report),
    },
  ];
}
