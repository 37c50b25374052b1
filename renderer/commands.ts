import { tinykeys } from 'tinykeys';
import { COMMANDS, type CommandInfo, type CommandName } from '../shared/contract/commands.ts';
import { useActions } from './actions.ts';
import { ask, on } from './bridge.ts';
import { report } from './notices.ts';
import { usePaletteIsOpen } from './palette/palette-state.ts';
import { openSettings } from './settings/settings-state.ts';
import { type Drawer, type Side, type Tab, typingLanded, useWorkspace } from './store.ts';
import { importGame } from './welcome/import-game.ts';
import { startInCards } from './workspace/layout.ts';

const { getState, setState } = useWorkspace;
const FOCUSABLE = '[contenteditable], input, textarea, [tabindex="0"]';

export async function travel(way: 'undo' | 'redo'): Promise<void> {
  await typingLanded();
  await ask(way, getState().file);
}

function isInPlainTextBox(): boolean {
  return Boolean(
    document.activeElement?.matches(
      'input:not([type=checkbox], [type=radio], [type=color], [type=range]), textarea:not(.card-words)',
    ),
  );
}

/** A plain text box, such as the message to an agent, has an undo of its own. */
async function travelWhereFocused(way: 'undo' | 'redo'): Promise<void> {
  if (isInPlainTextBox()) document.execCommand(way);
  else if (getState().project) await travel(way);
}

function focusIn(pane: Element | null | undefined): void {
  const view = pane?.querySelector('.workspace-view, [aria-label="Message to agent"]');
  (view?.querySelector<HTMLElement>(FOCUSABLE) ?? (view as HTMLElement | undefined))?.focus();
}

function showSide(side: Side): void {
  setState({ side });
  requestAnimationFrame(() => focusIn(document.querySelector('.workspace-left')));
}

function showTab(tab: Tab): void {
  setState({ tab, arrival: { focus: true } });
}

function toggleDrawer(wanted: Drawer): void {
  setState(({ drawer }) => ({ drawer: drawer === wanted ? undefined : wanted }));
}

function goToNextPane(): void {
  const panes = [...document.querySelectorAll('[data-pane]')];
  focusIn(panes[(panes.findIndex((pane) => pane.contains(document.activeElement)) + 1) % panes.length]);
}

const RUN: Record<CommandName, () => unknown> = {
  new: () => startInCards(() => ask('newProject')),
  open: () => ask('openProject'),
  import: () => importGame('folder'),
  importScript: () => importGame('file'),
  close: () => ask('closeProject'),
  settings: openSettings,
  undo: () => travelWhereFocused('undo'),
  redo: () => travelWhereFocused('redo'),
  // The script has a search of its own.
  find: () => getState().tab === 'Script' || showSide('Search'),
  search: () => showSide('Search'),
  palette: () => usePaletteIsOpen.setState(true),
  cards: () => showTab('Cards'),
  script: () => showTab('Script'),
  map: () => showTab('Map'),
  assets: () => showTab('Assets'),
  cast: () => showTab('Cast'),
  notes: () => showTab('Notes'),
  translate: () => showTab('Translate'),
  health: () => showTab('Story health'),
  outline: () => showSide('Outline'),
  history: () => showSide('History'),
  problems: () => toggleDrawer('Problems'),
  toDo: () => toggleDrawer('To do'),
  nextPane: goToNextPane,
};

/** Runs what the writer asked for, and shows why if it fails. */
export function attempt(run: () => unknown): void {
  (async () => run())().catch(report);
}

export function runCommand(name: CommandName): void {
  const { anywhere }: CommandInfo = COMMANDS[name];
  if (anywhere || getState().project) attempt(RUN[name]);
}

/** The page takes the shortcuts first. Those that it does not see, as on a keyboard with no Latin letters, reach the menu. */
function followShortcuts(): void {
  const bindings = (Object.entries(COMMANDS) as [CommandName, CommandInfo][]).flatMap(([name, { keys }]) => {
    const press = (event: KeyboardEvent): void => {
      const isLeftToOthers = (name === 'undo' || name === 'redo') && isInPlainTextBox();
      if (event.defaultPrevented || isLeftToOthers || (name === 'find' && getState().tab === 'Script')) return;
      event.preventDefault();
      runCommand(name);
    };
    return keys ? [[keys.replace('CmdOrCtrl', '$mod'), press] as const] : [];
  });
  tinykeys(window, Object.fromEntries(bindings), { ignore: (event) => event.isComposing });
}

async function flush(): Promise<void> {
  // Leaving the editor ends a half-composed character, and stops keys that would come too late.
  (document.activeElement as HTMLElement | null)?.blur();
  await typingLanded();
  await ask('flushed');
}

export function followCommands(): void {
  on('menu', runCommand);
  on('action', (label) =>
    attempt(() =>
      useActions
        .getState()
        .find((action) => action.label === label)
        ?.run(),
    ),
  );
  on('flush', () => attempt(flush));
  // Views come and go together, so the menu is rebuilt once for them all.
  let rebuild: number | undefined;
  useActions.subscribe((actions) => {
    clearTimeout(rebuild);
    rebuild = window.setTimeout(() =>
      attempt(() =>
        ask(
          'offerActions',
          actions.map(({ label }) => label),
        ),
      ),
    );
  });
  followShortcuts();
}
