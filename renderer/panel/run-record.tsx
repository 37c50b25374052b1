import type { ReactNode } from 'react';
import { counted } from '../../shared/counted.ts';
import { cacheRate, promptTokens } from '../../shared/runner/provider.ts';
import type { RunRecord } from '../../shared/runner/record.ts';
import { spellUnseen } from './word-diff.ts';
import './run-record.css';

const figure = (count: number) => count.toLocaleString('en');
const quoted = (query: string) => `“${query}”`;

export function RunAccount({ run: { model, turns, tokens, loads, misses } }: { run: RunRecord }): ReactNode {
  const rate = `${Math.floor(cacheRate(tokens) * 100)}%`;
  const facts = {
    Model: [model],
    Tokens: [`${figure(promptTokens(tokens))} in, ${figure(tokens.output)} out`],
    Cache: [`${figure(tokens.cacheRead)} read, ${figure(tokens.cacheWrite)} written`],
    Loaded: loads.map(({ tool, query }) => `${tool}, ${query ? `found by ${quoted(query)}` : 'called by name'}`),
    Missed: misses.map(quoted),
  };
  return (
    <details className="run-record">
      <summary>
        The runner’s record
        <span>
          {counted(turns, 'turn')} · {rate} cached
        </span>
      </summary>
      <dl>
        {Object.entries(facts).map(([name, items]) => (
          <div key={name}>
            <dt>{name}</dt>
            {(items.length > 0 ? items : ['Nothing']).map((item, index) => (
              <dd key={index}>{spellUnseen(item)}</dd>
            ))}
          </div>
        ))}
      </dl>
      <p>This is the agent’s own account. Greenroom cannot check it.</p>
    </details>
  );
}
