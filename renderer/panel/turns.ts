import { type ChannelEvent, type Command, isOpen } from '../../shared/contract/channel.ts';

export type Step = ChannelEvent & { type: 'tool' };

export interface TurnContent {
  id: string | number;
  command: Command | undefined;
  events: ChannelEvent[];
}

/**
 * A command keeps its events together, even while others run beside it, and stands where its work began, since the
 * queue may have been reordered. Events outside any command have a turn each.
 */
export function turnsOf(events: ChannelEvent[], commands: Record<string, Command>): TurnContent[] {
  const groups = Map.groupBy(events, ({ commandId, id }) => commandId ?? id);
  const outOfPage = Object.values(commands).filter(({ id, state }) => isOpen(state) && !groups.has(id));
  const inPage = [...groups].map(([id, itsEvents]) => ({ id, command: commands[id], events: itsEvents }));
  return [
    ...outOfPage.map((command) => ({ id: command.id, command, events: [] })),
    ...inPage.sort((one, other) => beginning(one) - beginning(other)),
  ].filter(({ command }) => command?.state !== 'queued');
}

function beginning({ command, events }: TurnContent): number {
  const work = events.find(({ type }) => type !== 'command');
  if (work) return work.id;
  return command && isOpen(command.state) ? Number.MAX_SAFE_INTEGER : (events[0]?.id ?? 0);
}

/** The same events, with each run of tool steps gathered in an array. */
export function withRuns(events: ChannelEvent[]): (ChannelEvent | Step[])[] {
  const rows: (ChannelEvent | Step[])[] = [];
  for (const event of events) {
    const last = rows.at(-1);
    if (event.type !== 'tool') rows.push(event);
    else if (Array.isArray(last)) last.push(event);
    else rows.push([event]);
  }
  return rows;
}
