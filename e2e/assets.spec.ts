import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from './testing/accessible.ts';
import { expect, test } from './testing/app.ts';
import { hum } from './testing/hum.ts';

const ONE = 'chapters/01.story';
const STORY = 'scene start\n  background pier\n  music tide\n  > Gulls.\n  background pier\n  end\n';

async function paint(page: Page, type: string, color: string, isCutOut = false) {
  const url = await page.evaluate(
    ([type, color, margin]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 360 });
      const pen = canvas.getContext('2d')!;
      pen.fillStyle = color;
      pen.fillRect(margin, 0, 640 - 2 * margin, 360);
      return canvas.toDataURL(`image/${type}`);
    },
    [type, color, isCutOut ? 200 : 0] as const,
  );
  return Buffer.from(url.split(',')[1]!, 'base64');
}

async function drop(target: Locator, ...files: string[]) {
  const { x, y, width, height } = (await target.boundingBox())!;
  const session = await target.page().context().newCDPSession(target.page());
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: x + width / 2, y: y + height / 2, data });
}

const cut = (bytes: Buffer) => bytes.subarray(0, Math.floor(bytes.length * 0.7));

test('a dropped folder goes in under tidy names, without its damaged files, as one step', async ({
  launch,
  project,
  folder,
}) => {
  const dir = project({ [ONE]: STORY, 'assets/music/thème.wav': hum() });
  const { page, menu } = await launch(dir);
  const [png, jpeg, webp] = [
    await paint(page, 'png', 'teal', true),
    await paint(page, 'jpeg', 'navy'),
    await paint(page, 'webp', 'tan'),
  ];
  const from = folder({
    'Art/Mira - happy (final).PNG': png,
    'Art/Old Tom/Cross.png': png,
    'Art/BG Harbour night.jpeg': jpeg,
    'Art/Really a webp.png': webp,
    'Art/01 Thème.mp3': hum(),
    'Art/.DS_Store': 'x',
    'Art/Thumbs.db': 'x',
    'Art/cut.png': cut(png),
    'Art/cut.jpg': cut(jpeg),
    'Art/cut.webp': cut(webp),
    'Art/cut.wav': cut(hum()),
    'Art/cut.svg': '<svg xmlns="http://www.w3.org/2000/svg"><rect',
  });
  await page.getByRole('tab', { name: 'Assets' }).click();
  await drop(page.getByRole('grid', { name: 'Gallery' }), join(from, 'Art'));
  const refused = (await page.getByLabel('Files left out').inputValue()).match(/(?<=“Art\/).*(?=”)/g)!;
  expect(refused.sort()).toEqual(['cut.jpg', 'cut.png', 'cut.svg', 'cut.wav', 'cut.webp']);
  await page.getByRole('group', { name: 'Really a webp' }).getByLabel('Name').fill('Sand Dunes');
  await expectAccessible(page, '.dialog');
  await page.getByRole('button', { name: 'Add 5 files' }).click();
  const files = () =>
    readdirSync(join(dir, 'assets'), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.includes('.'))
      .sort();
  await expect
    .poll(files)
    .toEqual([
      'backgrounds/harbour_night.jpg',
      'backgrounds/sand_dunes.webp',
      'music/thème.wav',
      'music/thème_2.wav',
      'sprites/mira/happy.png',
      'sprites/old_tom/cross.png',
    ]);
  await page.getByRole('gridcell', { name: 'sand_dunes' }).click();
  await menu('Undo');
  await expect.poll(files).toEqual(['music/thème.wav']);
});

test('an asset is filled, changed, tagged, renamed, swapped and deleted', async ({ launch, project, folder }) => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 9"><rect width="16" height="9"/></svg>';
  const dir = project({
    [ONE]: STORY,
    'assets/backgrounds/dark.svg': svg,
    'assets/music/tide.wav': hum(),
    'assets/sounds/bell.wav': hum(),
  });
  const read = (file: string) => (existsSync(join(dir, file)) ? readFileSync(join(dir, file), 'utf8') : '');
  const { page } = await launch(dir);
  const from = folder({ 'a.png': await paint(page, 'png', '#f00'), 'b.png': await paint(page, 'png', '#00f') });
  const tile = (name: string) => page.getByRole('gridcell', { name });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const details = page.getByRole('region', { name: 'Details' });
  const red = () =>
    tile('pier')
      .locator('canvas')
      .evaluate((canvas: HTMLCanvasElement) => canvas.getContext('2d')!.getImageData(9, 9, 1, 1).data.join());
  await page.getByRole('tab', { name: 'Assets' }).click();

  await drop(tile('No file yet pier'), join(from, 'a.png'));
  await expect.poll(red).toBe('255,0,0,255');
  await tile('pier').click();
  const choosing = page.waitForEvent('filechooser');
  await button('Change the file…').click();
  await (await choosing).setFiles(join(from, 'b.png'));
  await expect.poll(red).toBe('0,0,255,255');

  await details.getByLabel('Tags').fill('calm, sea');
  await details.getByLabel('Name').fill('quay');
  await page.keyboard.press('Enter');
  await expect.poll(() => read('assets/tags.jsonl')).toContain('"backgrounds/quay","tags":["calm","sea"]');
  await page.getByLabel('Search pictures and audio').fill('something calm');
  await expect(page.getByRole('gridcell')).toHaveText(['quay']);
  await page.getByLabel('Search pictures and audio').fill('');
  await expectAccessible(page, '.assets');

  await button('Remove…').click();
  await expect(page.getByRole('dialog').getByRole('option')).toHaveCount(2);
  await page.keyboard.press('Escape');
  await button('Replace everywhere…').click();
  await button('Replace').click();
  await expect.poll(() => read(ONE).match(/background \w+/g)).toEqual(['background dark', 'background dark']);
  await button('Remove…').click();
  await button('Delete').click();
  await expect(tile('quay')).toBeHidden();
  expect(read('assets/tags.jsonl')).toBe('');

  await tile('tide').getByRole('button').click();
  await tile('bell').getByRole('button').click();
  await expect(tile('bell').getByRole('button')).toHaveAccessibleName('Stop listening');
  await expect(tile('tide').getByRole('button')).toHaveAccessibleName('Listen');
});
