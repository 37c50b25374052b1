import { type ReactNode, useCallback } from 'react';
import type { Uses } from '../../shared/contract/structure.ts';
import { counted } from '../../shared/counted.ts';
import { ask } from '../bridge.ts';
import { UseList } from '../outline/where-used.tsx';
import { useAnswer } from '../use-answer.ts';
import { Removal } from './removal.tsx';
import { change } from './use-cast.ts';

type Kind = 'character' | 'variable';

export function useUses(kind: Kind, name: string): Uses | undefined {
  return useAnswer(useCallback(() => ask('references', { target: { kind, name } }), [kind, name]));
}

interface Props {
  kind: Kind;
  name: string;
  title: string;
  uses: Uses | undefined;
}

export function DeclarationHead({ kind, name, title, uses }: Props): ReactNode {
  const remove = () => change(() => ask('removeDeclaration', { kind: kind === 'variable' ? 'var' : kind, name }));
  return (
    <header>
      <h2 dir="auto">{title}</h2>
      <Removal label={`Remove this ${kind}`} name={title} onRemove={remove}>
        {uses?.total === 0 && <p>No line uses this {kind}.</p>}
        {!!uses?.total && (
          <>
            <p>
              It is used in {counted(uses.total, 'place')}. Those lines stay, and are marked as problems until you
              change them.
            </p>
            <UseList uses={uses} />
          </>
        )}
      </Removal>
    </header>
  );
}

export function UseSection({ title, uses, none }: { title: string; uses?: Uses; none: string }): ReactNode {
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      {uses && (uses.total > 0 ? <UseList uses={uses} /> : <p className="sheet-hint">{none}</p>)}
    </section>
  );
}
