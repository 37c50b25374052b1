import type { Game } from '../../../shared/runtime/game.ts';
import { attachControls } from '../controls.ts';
import { element } from '../element.ts';
import { Assets } from './assets.ts';
import { Bar } from './bar.ts';
import { speak } from './language.ts';
import { backlogPage, endingsPage } from './lists.ts';
import { Menu, type PageName, type Pages } from './menu.ts';
import { partLoader } from './parts.ts';
import { AUTOSAVE, Progress, type Slot } from './progress.ts';
import { Reading } from './reading.ts';
import { SavesPage } from './saves-page.ts';
import { forPlayer, type Settings, settingsFrom, settingsPage } from './settings.ts';
import { GameStorage } from './storage.ts';
import { TitleScreen } from './title-screen.ts';
import { ask, button, Notices } from './widgets.ts';

/** Puts a game on the page: its title screen, the stage, the bar and the menu. */
export async function openGame(game: Game): Promise<void> {
  const notices = new Notices();
  const load = partLoader(() => ask('Part of the game could not be loaded. Check your connection.', 'Try again'));
  const storage = new GameStorage(game.id, () => notices.warnOfStorage());
  const settings = settingsFrom(storage.read('settings'), game);
  const progress = new Progress(game.id, storage);
  const assets = new Assets(game);
  const { addresses } = assets;
  const afterword = element('div', 'afterword');
  const reading = new Reading({
    game,
    load,
    progress,
    assets,
    notices,
    shown: ({ type }) => afterword.replaceChildren(...(type === 'end' || type === 'fault' ? [leaveButton()] : [])),
  });
  const { player } = reading;
  const title = new TitleScreen(game, addresses);
  const menu = new Menu(notices, pages, menuClosed);
  const saves = new SavesPage({ title: game.title, progress, addresses, notices, changed: redraw });
  player.root.append(afterword);
  const bar = new Bar(player, { back: () => reading.rollBack(), open });

  function pages(): Pages {
    const { session } = reading;
    return {
      ...(session && { Save: () => saves.forSaving(session) }),
      Load: () => saves.forLoading(begin),
      ...(session && { Backlog: () => backlogPage(session.backlog()) }),
      ...(game.endings.length > 0 && { Endings: () => endingsPage(game, progress.endings) }),
      Settings: () => settingsPage(game, settings, change, session ? [leaveButton()] : []),
    };
  }

  function open(page: PageName): void {
    reading.keep();
    player.pacer.hold(true);
    menu.open(page);
  }

  function menuClosed(): void {
    player.pacer.hold(false);
    if (reading.session) player.root.focus();
    else if (document.activeElement === document.body) title.focus();
  }

  function leaveButton(): HTMLElement {
    return button('Title screen', showTitle, 'plain');
  }

  function redraw(): void {
    const last = progress.slot(AUTOSAVE);
    title.offer({
      ...(last && { Continue: () => begin(last) }),
      Start: () => begin(),
      Load: () => open('Load'),
      ...(game.endings.length > 0 && { Endings: () => open('Endings') }),
      Settings: () => open('Settings'),
    });
    bar.redraw();
    menu.redraw();
  }

  function showScreen(): void {
    menu.close();
    afterword.replaceChildren();
    title.root.hidden = Boolean(reading.session);
    player.root.hidden = !reading.session;
    (reading.session ? player.root : title).focus();
  }

  function showTitle(): void {
    reading.stop();
    menu.close();
    redraw();
    showScreen();
    player.soundtrack.loop('music', game.cover.music);
  }

  function begin(slot?: Slot): Promise<void> {
    return reading.begin(settings.language, slot).then(showScreen, (error) => notices.fail(error));
  }

  async function change(changed: Partial<Settings>): Promise<void> {
    storage.write('settings', Object.assign(settings, changed));
    player.prefer(forPlayer(settings));
    if (!changed.language) return;
    await learnWords();
    redraw();
    await reading.setLanguage(settings.language);
  }

  async function learnWords(): Promise<void> {
    const { language } = settings;
    const { words } = await load(`wording-${language}-common`);
    if (language === settings.language) speak(language, words);
  }

  await learnWords();
  player.prefer(forPlayer(settings));
  attachControls(player);
  document.body.append(title.root, player.root, notices.root);
  showTitle();
}
