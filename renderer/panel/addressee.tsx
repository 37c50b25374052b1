import type { ReactNode } from 'react';
import type { Command } from '../../shared/contract/channel.ts';
import { useAgents } from './presence.tsx';

type To = Command['to'];

/** Shown only where there is a choice to make, or one to take back. */
export function Addressee({ to, onChange }: { to: To; onChange: (to: To) => void }): ReactNode {
  const agents = useAgents();
  if (agents.length < 2 && !to) return null;
  function choose(value: string): void {
    const seat = agents.find(({ id }) => String(id) === value);
    onChange(seat ? { seatId: seat.id, agent: seat.agent } : null);
  }
  return (
    <select
      className="addressee"
      aria-label="Addressee"
      value={to?.seatId ?? ''}
      onChange={(event) => choose(event.target.value)}
    >
      <option value="">Any agent</option>
      {agents.map(({ id, name }) => (
        <option key={id} value={id}>
          To {name}
        </option>
      ))}
      {to && !agents.some(({ id }) => id === to.seatId) && <option value={to.seatId}>To {to.agent} (away)</option>}
    </select>
  );
}
