import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { contextToSend } from '../../shared/contract/context.ts';
import { DONE, ONE, openChannels, PNG, STORY } from './testing/channel.ts';

test('the agent gets exactly the context that the chip shows, in one result', async () => {
  const { channels, join } = await openChannels();
  const agent = await join();
  let cursor = 0;
  const long = (most: number) =>
    fc
      .tuple(fc.constantFrom('a', '"b', '😀', 'c\n'), fc.integer({ min: 1, max: most }))
      .map(([unit, times]) => unit.repeat(times));
  const property = fc.asyncProperty(long(2500), long(9000), async (text, selected) => {
    const mentions = await channels.mentions('');
    const context = { file: ONE, mentions, selection: { fromLine: 1, toLine: 9, text: selected } };
    const chip = contextToSend(context, text);
    expect(contextToSend(chip, text)).toEqual(chip);
    const commandId = channels.send(text, context).id;
    const mail = await agent.poll(cursor);
    cursor = mail.cursor;
    expect(mail.command.context).toEqual({ ...chip, untrusted: expect.any(String) });
    expect(JSON.stringify(mail).length).toBeLessThan(10_000);
    await agent.use('report_builder_event', { commandId, type: 'result', text: 'Done', summary: DONE });
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test('mentions are found by the start of any word, whatever its case or accents', async () => {
  const extra = 'character zed "Zoë Lane"\n\nscene old_lake\n  end\n\nscene lake\n  end\n';
  const { channels } = await openChannels({ ...STORY, 'chapters/03.story': extra });
  const names = async (prefix: string) => (await channels.mentions(prefix)).map(({ kind, name }) => `${kind} ${name}`);
  expect(await names('LA')).toEqual(['scene lake', 'asset lawn', 'character zed', 'scene old_lake']);
  expect(await names('zoe')).toEqual(['character zed']);
  expect(await names('ake')).toEqual([]);
});

async function withAttachment() {
  const room = await openChannels();
  const attachment = await room.channels.attach('C:\\Private\\secret pond.jpg', PNG);
  const commandId = room.channels.send('Use this', { attachments: [{ ...attachment, size: 1 }] }).id;
  const agent = await room.join();
  const add = (file: string) =>
    agent.use('add_asset', { commandId, version: room.project.version, file, attachment: attachment.id });
  return { ...room, ...agent, attachment, add };
}

test('an agent looks at an attachment, and adds it as an asset through the gate', async () => {
  const { poll, raw, seat, attachment, add, permit, project } = await withAttachment();
  expect((await poll(0)).command.context.attachments).toEqual([
    { id: attachment.id, name: 'secret pond.jpg', mimeType: 'image/png', size: PNG.length },
  ]);
  const { content } = await raw('view_attachment', { seat, id: attachment.id });
  expect(content[1]).toEqual({ type: 'image', mimeType: 'image/png', data: PNG.toString('base64') });
  permit({ media: false });
  expect((await add('assets/backgrounds/pond.png')).status).toBe('blocked');
  permit({});
  expect((await add('assets/music/pond.ogg')).message).toContain('are a .png file');
  expect((await add('assets/backgrounds/pond.png')).status).toBe('applied');
  expect(await project.readAsset('assets/backgrounds/pond.png')).toEqual(PNG);
});

test('no attachment leaves while Read is off', async () => {
  const { poll, use, attachment, add, permit } = await withAttachment();
  permit({ read: false });
  expect((await poll(0)).command.context).toEqual({});
  expect((await use('view_attachment', { id: attachment.id })).status).toBe('blocked');
  expect((await add('assets/backgrounds/pond.png')).status).toBe('blocked');
});

test('what is no picture or audio, too large or unknown is refused by name', async () => {
  const { channels, attachment } = await withAttachment();
  await expect(channels.attach('plan.png', Buffer.from('%PDF-1.7\n'))).rejects.toThrow('"plan.png" is no picture');
  await expect(channels.attach('empty.png', Buffer.alloc(0))).rejects.toThrow('is no picture');
  await expect(channels.attach('big.png', Buffer.concat([PNG], 21 * 2 ** 20))).rejects.toThrow('over 20 MB');
  expect(await channels.attach('calm.wav', STORY['assets/music/calm.wav'])).toMatchObject({ mimeType: 'audio/wav' });
  expect(() => channels.send('Use', { attachments: [{ ...attachment, id: 'gone' }] })).toThrow('attach it again');
});
