import { Braces } from 'lucide-react';
import { type ReactNode, useCallback, useMemo } from 'react';
import { VisuallyHidden } from 'react-aria-components';
import { create } from 'zustand';
import type { PatternPreview } from '../../shared/contract/patterns.ts';
import type { Match } from '../../shared/contract/search.ts';
import { counted } from '../../shared/counted.ts';
import { MAX_PATTERN_LENGTH } from '../../shared/story/patterns/answers.ts';
import { ask } from '../bridge.ts';
import { notify, report } from '../notices.ts';
import { lineRows, headingRow, Rows } from '../panel/diff.tsx';
import { reveal, typingLanded } from '../store.ts';
import { Button, EmptyState } from '../ui/index.ts';
import { useAnswer } from '../use-answer.ts';
import { MatchList } from './match-list.tsx';

const FIELDS = [
  ['pattern', 'Shape to look for'],
  ['replacement', 'Rewrite as'],
] as const;

const useQuery = create(() => ({ pattern: '', replacement: '' }));

export function PatternSearch(): ReactNode {
  const query = useQuery();
  const answer = useAnswer(
    useCallback(async () => {
      const { pattern, replacement } = query;
      if (!pattern.trim()) return undefined;
      return {
        ...(await ask('previewPattern', { pattern, replacement: replacement.trim() ? replacement : undefined })),
        query,
      };
    }, [query]),
  );
  const preview = query.pattern.trim() ? answer : undefined;
  const canRewrite = preview?.query === query && 'sites' in preview && preview.sites > 0;

  async function rewrite(): Promise<void> {
    await typingLanded();
    const count = await ask('rewritePattern', { ...query, version: preview!.version });
    notify({ tone: 'info', text: `Rewrote ${counted(count, 'place')}. Undo takes it all back.` });
  }

  return (
    <>
      <div className="search-form" role="search">
        {FIELDS.map(([field, label]) => (
          <textarea
            key={field}
            className="text-box"
            aria-label={label}
            placeholder={label}
            spellCheck={false}
            maxLength={MAX_PATTERN_LENGTH}
            value={query[field]}
            onChange={(event) => useQuery.setState({ [field]: event.target.value })}
          />
        ))}
        <Button isDisabled={!canRewrite} onPress={() => void rewrite().catch(report)}>
          Replace all
        </Button>
        <p aria-live="polite">{preview && summaryOf(preview)}</p>
      </div>
      <Results preview={preview} />
    </>
  );
}

function Results({ preview }: { preview: PatternPreview | undefined }): ReactNode {
  const matches = useMemo(() => matchesOf(preview), [preview]);
  if (matches.length > 0) return <MatchList matches={matches} onChoose={() => {}} />;
  if (preview && 'changes' in preview && preview.sites > 0) {
    const rows = preview.changes.flatMap(({ edit: { file, line }, ...lines }, index) => [
      ...(preview.changes[index - 1]?.edit.file === file ? [] : [headingRow({ file, action: 'edit' })]),
      ...lineRows(lines, { removed: line, added: line }, () => reveal(file, line)),
    ]);
    return (
      <div className="search-preview" role="group" aria-label="Rewritten lines">
        <VisuallyHidden elementType="h2">Rewritten lines</VisuallyHidden>
        <Rows rows={rows} />
      </div>
    );
  }
  return (
    <EmptyState icon={Braces} title={preview && !('mistake' in preview) ? 'Nothing found' : 'Search by shape'}>
      <p>
        Write some script, with <code>$NAME</code> for any one thing and <code>$$$</code> for any lines. Try{' '}
        <code>set $V = $V + 1</code>.
      </p>
    </EmptyState>
  );
}

function matchesOf(preview: PatternPreview | undefined): Match[] {
  if (!preview || !('matches' in preview)) return [];
  return preview.matches.map(({ file, line, column, text }) => ({
    edit: { file, line, from: column, to: column, insert: '' },
    text,
    before: '',
    after: '',
  }));
}

function summaryOf(preview: PatternPreview): string {
  if ('mistake' in preview) return preview.mistake;
  return 'sites' in preview
    ? `${counted(preview.sites, 'place')} would change`
    : `Found in ${counted(preview.total, 'place')}`;
}
