import { cancelCommand, heldCommand, ownTask, publishCommand, threadOf, voidApproval } from './commands.ts';
import { addEvent } from './conversation.ts';
import { MAIL } from './deliveries.ts';
import type { Store } from './store.ts';

/** Shuts a client's seats in every project. A command that one holds stays claimed until the writer hands it on. */
export function revokeSeats(store: Store, clientId: string): void {
  store.transaction(() => {
    const sql = 'UPDATE seats SET revoked = 1 WHERE client_id = ? AND NOT revoked RETURNING id';
    for (const { id } of store.all<{ id: number }>(sql, clientId)) {
      const task = ownTask(store, id);
      if (task) cancelCommand(store, task);
      const command = heldCommand(store, id);
      if (!command) continue;
      voidApproval(store, command, 'Its agent was signed out.');
      publishCommand(store, command.id);
      const text = `${command.agent} was signed out before it finished this command.`;
      addEvent(store, threadOf(command), { type: 'notice', text });
    }
    store.ring(MAIL);
  });
}
