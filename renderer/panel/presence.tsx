import type { ReactNode } from 'react';
import { isOpen, type Seat } from '../../shared/contract/channel.ts';
import { useChannel } from './channel-store.ts';

export interface Agent extends Seat {
  /** Numbered, where several chats of one client are here. */
  name: string;
}

/** Every new chat takes a new seat, so a silent one matters only while a command depends on it, or there is no other. */
export function useAgents(): Agent[] {
  const seats = useChannel((channel) => channel.seats);
  const commands = Object.values(useChannel((channel) => channel.commands)).filter(({ state }) => isOpen(state));
  const isNeeded = (seat: number) => commands.some(({ seatId, to }) => seatId === seat || to?.seatId === seat);
  const present = seats.filter(({ id, presence }) => presence !== 'silent' || isNeeded(id));
  return (present.length > 0 ? present : seats.slice(-1)).map((seat) => {
    const place = seats.filter(({ agent }) => agent === seat.agent).indexOf(seat) + 1;
    const hasNamesake = present.some((other) => other !== seat && other.agent === seat.agent);
    return { ...seat, name: hasNamesake ? `${seat.agent} ${place}` : seat.agent };
  });
}

export function Presence(): ReactNode {
  const open = useChannel((channel) => channel.open);
  const agents = useAgents();
  return (
    <div className="presence" role="status">
      {agents.map(({ id, name, presence }) => (
        <span key={id} data-presence={presence} title={name}>
          <bdi className="truncated">{name}</bdi> {presence}
        </span>
      ))}
      {agents.length === 0 && <span>{open ? 'Waiting for an agent to join' : 'No agent yet'}</span>}
    </div>
  );
}
