import type { ConversationPage } from '../../shared/contract/channel.ts';
import { commandById, openCommands, shownCommand } from './commands.ts';
import { eventsBefore } from './conversation.ts';
import type { Store } from './store.ts';

const PAGE_LENGTH = 200;

/** The latest events and every open command, or the events before an event's id. */
export function pageBefore(store: Store, projectId: number, before?: number): ConversationPage {
  const found = eventsBefore(store, projectId, before ?? Number.MAX_SAFE_INTEGER, PAGE_LENGTH + 1);
  const events = found.slice(0, PAGE_LENGTH).reverse();
  const ids = new Set(events.flatMap(({ commandId }) => commandId ?? []));
  const open = before === undefined ? openCommands(store, projectId) : [];
  for (const { id } of open) ids.delete(id);
  return {
    events,
    commands: [...[...ids].map((id) => commandById(store, id)!), ...open].map(shownCommand),
    more: found.length > PAGE_LENGTH,
  };
}
