import { BookOpen, ListTree, Palette, StickyNote, type LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { kindOf, stemOf } from '../../shared/project/paths.ts';
import { ask } from '../bridge.ts';
import { Shelf } from '../cast/shelf.tsx';
import { reveal, useWorkspace } from '../store.ts';
import { ThemeDoor, ThemeSheet } from '../theme/theme-sheet.tsx';
import { LongList } from '../ui/long-list.tsx';
import { useAnswer } from '../use-answer.ts';
import { isNote, returnToChapter } from './chapter-place.ts';
import { NoteSheet } from './note-sheet.tsx';
import { StorySheet } from './story-sheet.tsx';
import { Synopses } from './synopses.tsx';
import './notes.css';

const THEME = { label: 'Theme', icon: Palette, View: ThemeDoor };
const PAGES = [
  { label: 'The story', icon: BookOpen, View: StorySheet },
  { label: 'Synopses', icon: ListTree, View: Synopses },
  THEME,
];
type Page = (typeof PAGES)[number];

const askNotes = () => ask('notes');
const askOutline = () => ask('storyOutline');

export function Notes(): ReactNode {
  const notes = useAnswer(askNotes);
  const note = useWorkspace(({ file }) => (isNote(file) ? file : undefined));
  const [page, setPage] = useState(PAGES[0]!);
  const isTheme = kindOf(note ?? '') === 'theme';

  function turnTo(next: Page): void {
    if (next === THEME && isTheme) return;
    setPage(next);
    returnToChapter();
  }

  return (
    <div className="sheet-view notes">
      <div className="sheet-shelves">
        <LongList
          label="About the story"
          role="listbox"
          rows={PAGES}
          current={isTheme ? PAGES.indexOf(THEME) : note ? -1 : PAGES.indexOf(page)}
          describe={(each) => ({ onClick: () => turnTo(each), children: entry(each.icon, each.label) })}
        />
        <Shelf
          title="Story bible"
          noun="note"
          example="The world"
          onAdd={async (title) => reveal(await ask('addNote', { title }), 1)}
        >
          {notes?.length === 0 && <p className="sheet-hint">Keep the world, the voices and your style here.</p>}
          <LongList
            label="Story bible"
            role="listbox"
            rows={notes ?? []}
            current={notes?.indexOf(note ?? '')}
            describe={(file) => ({ onClick: () => reveal(file, 1), children: entry(StickyNote, stemOf(file)) })}
          />
        </Shelf>
      </div>
      {isTheme ? <ThemeSheet /> : note ? <NoteSheet file={note} /> : <StoryPage page={page} />}
    </div>
  );
}

function StoryPage({ page: { View } }: { page: Page }): ReactNode {
  const outline = useAnswer(askOutline);
  return outline && <View outline={outline} />;
}

function entry(Icon: LucideIcon, label: string): ReactNode {
  return (
    <>
      <Icon />
      <span className="truncated" dir="auto">
        {label}
      </span>
    </>
  );
}
