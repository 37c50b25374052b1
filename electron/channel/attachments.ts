import { randomBytes } from 'node:crypto';
import { startOf } from '../../shared/clip.ts';
import { MAX_ATTACHMENT_MB, type Attachment } from '../../shared/contract/channel.ts';
import { Refusal } from '../../shared/refusal.ts';
import { isAssetType, typeOf } from '../tools/asset-bytes.ts';
import type { Attachments } from '../tools/tool.ts';
import type { Store } from './store.ts';

const KEEP_UNSENT_MS = 7 * 24 * 3_600_000;
const MAX_NAME_LENGTH = 100;

export async function addAttachment(
  store: Store,
  projectId: number,
  given: string,
  bytes: Uint8Array,
): Promise<Attachment> {
  // The folders of the writer's computer are no agent's business.
  const name = startOf(given.split(/[\\/]/).at(-1)!.trim(), MAX_NAME_LENGTH) || 'Untitled';
  if (bytes.length > MAX_ATTACHMENT_MB * 2 ** 20) {
    throw new Refusal(`"${name}" is over ${MAX_ATTACHMENT_MB} MB. Put it in the project's assets folder instead.`);
  }
  const type = await typeOf(bytes);
  if (!type || !isAssetType(type.ext)) {
    throw new Refusal(
      `"${name}" is no picture or audio that a story can use. Attach one such as a PNG, JPEG, OGG or MP3.`,
    );
  }
  const id = `att-${randomBytes(8).toString('hex')}`;
  const mimeType = type.mime.split(';')[0]!;
  const now = Date.now();
  store.transaction(() => {
    store.run(
      'DELETE FROM attachments WHERE id IN (SELECT id FROM unsent_attachments WHERE at < ?)',
      now - KEEP_UNSENT_MS,
    );
    store.run('INSERT INTO attachments VALUES (?, ?, ?, ?, ?)', id, projectId, name, mimeType, bytes);
    store.run('INSERT INTO unsent_attachments VALUES (?, ?)', id, now);
  });
  return { id, name, mimeType, size: bytes.length };
}

/** Keeps an attachment for good, since a command holds it now, and gives the app's own record of it. */
export function keepAttachment(store: Store, projectId: number, { id, name }: Attachment): Attachment {
  const sql =
    'SELECT id, name, mime_type AS mimeType, length(bytes) AS size FROM attachments WHERE id = ? AND project_id = ?';
  const attachment = store.get<Attachment>(sql, id, projectId);
  if (!attachment) throw new Refusal(`"${name}" is no longer here. Remove it and attach it again.`);
  store.run('DELETE FROM unsent_attachments WHERE id = ?', id);
  return attachment;
}

export function attachmentsOf(store: Store, projectId: number): Attachments {
  return (id) => {
    const sql = 'SELECT bytes FROM attachments WHERE id = ? AND project_id = ?';
    const row = store.get<{ bytes: Buffer }>(sql, id, projectId);
    if (!row) throw new Refusal("There is no attachment with that id. Use one from a command's context.attachments.");
    return row.bytes;
  };
}
