import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './testing/app.ts';
import { hum } from './testing/hum.ts';

const CHAPTER = 'chapters/01.story';
const SCRIPT = `character ann "Ann" color "#101080"
var name = "Jo"

scene start
  background pier with fade 0.1
  music tide
  show ann calm at left with slide 0.1
  ann: The <b>boat</b> is [i]late[/i].
  + Again.
  ask name "Who are you?"
  choice
    ann: Well, {name}?
    * Wait
      show ghost at right with wipe 0.1
      effect shake
      ann: کشتی نہیں آئی۔
      > {1 / (visits(start) - 1)}
    * Swim
  end wet "Soaked Through"
`;

const picture = (width: number, height: number, fill: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="${fill}"/></svg>`;

const FILES = {
  [CHAPTER]: SCRIPT,
  'assets/backgrounds/pier.svg': picture(1280, 720, '#79a8c4'),
  'assets/sprites/ann/calm.svg': picture(280, 620, '#c9704f'),
  'assets/music/tide.wav': hum(),
  'assets/music/Störm.wav': hum(),
};

async function open(launch, dir: string) {
  const { page } = await launch(dir);
  const stage = page.frameLocator('iframe[title="Stage"]');
  await expect(stage.getByText('The <b>boat</b> is late.')).toBeVisible();
  const moveCaretTo = (text: string) => page.getByRole('textbox', { name: 'Script' }).getByText(text).click();
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  return { page, stage, moveCaretTo, press };
}

test('the stage follows the caret and the typing, in silence', async ({ launch, project }) => {
  const { page, stage, moveCaretTo } = await open(launch, project(FILES));
  await expect(stage.getByRole('img', { name: 'pier' })).toHaveJSProperty('naturalWidth', 1280);
  await expect(stage.getByRole('img', { name: 'ann calm' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('tide');

  await moveCaretTo('Swim');
  await page.keyboard.press('End');
  await page.keyboard.type(' home');
  await expect(stage.getByRole('button')).toHaveText(['Wait', 'Swim home']);

  await moveCaretTo('کشتی');
  await expect(stage.getByText('Missing sprite')).toContainText('ghost');
  await expect(stage.getByText('کشتی')).toHaveCSS('direction', 'rtl');
  await expect(stage.locator('audio')).toHaveCount(0);
});

test('a story plays to its ending by keyboard, with music that loops', async ({ launch, project }) => {
  const { page, stage, press } = await open(launch, project(FILES));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await press('Play from start');
  const music = stage.locator('audio');
  // A loop seeks back to its start.
  await music.evaluate((audio) => new Promise((resolve) => audio.addEventListener('seeked', resolve)));
  await expect(music).toHaveJSProperty('paused', false);

  await expect(stage.getByText('is late.')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(stage.getByText('is late. Again.')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(stage.getByRole('textbox', { name: 'Who are you?' })).toBeFocused();
  await page.keyboard.type('Sam\n');
  await expect(stage.getByText('Well, Sam?')).toBeVisible();
  await page.keyboard.press('2');
  await expect(stage.getByText('Soaked Through')).toBeVisible();

  await press('Mute');
  await expect(music).toHaveJSProperty('muted', true);
  await press('Stop');
  await expect(music).toHaveCount(0);
});

test('edits reach a story in play, and a fault leads to its line', async ({ launch, project }) => {
  const dir = project(FILES);
  const { page, stage, moveCaretTo, press } = await open(launch, dir);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await moveCaretTo('Swim');
  await press('Play from here');
  await stage.getByRole('button', { name: 'Wait' }).click();
  await expect(stage.getByText('کشتی')).toBeVisible();

  writeFileSync(join(dir, CHAPTER), SCRIPT.replace('music tide', 'music störm').replace('کشتی نہیں آئی۔', 'No boat.'));
  await expect(stage.getByText('No boat.')).toBeVisible();
  await expect(stage.locator('audio')).toHaveAttribute('src', /St%C3%B6rm\.wav/);
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('störm');

  await press('Enlarge');
  await stage.getByText('No boat.').click();
  await expect(stage.getByText('This divides by zero')).toBeVisible();
  await press('Go to the line that failed');
  await expect(page.getByRole('textbox', { name: 'Script' })).toBeFocused();
  await page.keyboard.press('End');
  await page.keyboard.press('Shift+Home');
  await page.keyboard.type('> Mended.');
  await expect(stage.getByText('No boat.')).toBeVisible();
});

test('every transition moves, and a click cuts it short', async ({ launch, project }) => {
  const moves = { fade: 'opacity', dissolve: 'opacity', wipe: 'clipPath', slide: 'left' };
  const cues = Object.keys(moves).map((name, index) => `  show ann at ${20 + index * 20}% with ${name} 600\n`);
  const rest = '  effect flash\n  music störm fade 0.1\n  > Still.\n  end\n';
  const dir = project({ ...FILES, 'chapters/02.story': `scene moves\n  music tide\n${cues.join('')}${rest}` });
  const { page, stage, press } = await open(launch, dir);
  await page.getByText('moves', { exact: true }).click();
  await expect(stage.getByText('Still.')).toBeVisible();
  await press('Play from here');

  for (const [index, property] of Object.values(moves).entries()) {
    await expect(stage.getByRole('img').last()).toHaveAttribute('style', new RegExp(`left: ${20 + index * 20}%`));
    const moving = () =>
      stage.getByRole('main').evaluate(() => document.getAnimations().at(-1)?.effect.getKeyframes()[0]);
    await expect.poll(moving).toHaveProperty(property);
    await stage.getByRole('main').click();
  }
  await expect(stage.getByText('Still.')).toBeVisible();
  await expect(stage.getByRole('img')).toHaveCount(1);
  await expect(stage.locator('audio')).toHaveCount(1);
  await expect(stage.locator('audio')).toHaveJSProperty('volume', 1);
});

test('a story that loops without a line is stopped with a message', async ({ launch, project }) => {
  const loop = 'scene start\n  > Once more.\n  label top\n  music tide\n  music störm\n  effect shake\n  jump .top\n';
  const { page } = await launch(project({ ...FILES, [CHAPTER]: loop }));
  const stage = page.frameLocator('iframe[title="Stage"]');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(stage.getByText('Once more.')).toBeVisible();
  await page.getByRole('button', { name: 'Play from start' }).click();
  await stage.locator('.playing').getByText('Once more.').click();
  await expect(stage.getByText('goes round and round')).toBeVisible();
});

test('ambience plays from the sounds folder as it does from the music one', async ({ launch, project }) => {
  const chapter = SCRIPT.replace('music tide', 'ambience rain');
  const { stage, press } = await open(
    launch,
    project({ ...FILES, [CHAPTER]: chapter, 'assets/sounds/rain.wav': hum() }),
  );
  await press('Play from start');
  await expect(stage.locator('audio.ambience')).toHaveAttribute('src', /sounds\/rain\.wav/);
  await expect(stage.locator('audio.ambience')).toHaveJSProperty('paused', false);
});
