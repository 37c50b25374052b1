// The player as the editor's stage: it takes its directions from the window that frames it.
import type { CompiledScene } from '../../shared/runtime/program.ts';
import { attachControls } from './controls.ts';
import { inspect } from './inspect.ts';
import { setPageLanguage } from './language.ts';
import type { Direction, Report } from './messages.ts';
import { Player } from './player.ts';
import { Rehearsal } from './rehearsal.ts';
import { loadTheme } from './theme.ts';
import './world-fonts.css';
import './player.css';

const loading = new Map<string, ((scene: CompiledScene | null) => void)[]>();
let lastStatus = '';

function report(message: Report): void {
  parent.postMessage(message, '*');
}

function loadScene(name: string): Promise<CompiledScene | null> {
  return new Promise((resolve) => {
    loading.set(name, [...(loading.get(name) ?? []), resolve]);
    report({ type: 'scene', name });
  });
}

const player = new Player({
  shown({ music }, beat) {
    const fault = beat?.type === 'fault' ? { scene: beat.scene, line: beat.line } : undefined;
    const status = JSON.stringify([music, fault]);
    if (status !== lastStatus) report({ type: 'status', music, fault });
    lastStatus = status;
    const variables = rehearsal.variables();
    if (variables) report({ type: 'variables', variables });
  },
});
const rehearsal: Rehearsal = new Rehearsal(player, loadScene);

function follow(direction: Direction): void {
  switch (direction.type) {
    case 'assets':
      return player.setAddresses(direction.addresses);
    case 'still':
      return rehearsal.still(direction.stage, direction.beat?.type === 'scene' ? undefined : direction.beat);
    case 'paused':
      return rehearsal.still(direction.stage, direction.beat, (answer) => report({ type: 'answer', answer }));
    case 'play':
    case 'revise':
      return void rehearsal[direction.type](direction.opening);
    case 'set':
      return void rehearsal.set(direction.name, direction.value);
    case 'language':
      return setPageLanguage(direction.language);
    case 'theme':
      return void loadTheme();
    case 'mute':
      return player.soundtrack.mute(direction.muted);
    case 'scene':
      loading.get(direction.name)?.shift()?.(direction.scene);
  }
}

addEventListener('message', ({ source, data }: MessageEvent<Direction>) => {
  if (source === parent) follow(data);
});
addEventListener('keydown', ({ key }) => {
  if (key === 'Escape') report({ type: 'escape' });
});
attachControls(player);
document.body.append(player.root);
// Outside a frame, the page is there to have its picture taken.
if (parent === window) Object.assign(window, { inspectStill: inspect.bind(undefined, player) });
else report({ type: 'ready' });
