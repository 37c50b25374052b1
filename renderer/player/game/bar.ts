import { element } from '../element.ts';
import type { Player } from '../player.ts';
import { say } from './language.ts';
import type { PageName } from './menu.ts';
import { toggleFullScreen } from './settings.ts';
import { iconButton } from './widgets.ts';

/** A trackpad sends a stream of small turns, and goes on after the fingers have left it. */
const WHEEL_REST_MS = 220;

interface Actions {
  back(): unknown;
  open(page: PageName): void;
}

/** The row of controls at the foot of the stage, and the keys and the wheel that do the same. */
export class Bar {
  readonly #root = element('nav', 'bar');
  readonly #player: Player;
  readonly #tools;

  constructor(player: Player, actions: Actions) {
    const { pacer, root } = (this.#player = player);
    const toggle = (pace: 'auto' | 'skip') => () => (pacer.pace = pacer.pace === pace ? 'manual' : pace);
    const tools = (this.#tools = {
      Back: () => actions.back(),
      Backlog: () => actions.open('Backlog'),
      Auto: toggle('auto'),
      Skip: toggle('skip'),
      Save: () => actions.open('Save'),
      Menu: () => actions.open('Settings'),
    });
    const keys: Record<string, () => unknown> = {
      ArrowLeft: tools.Back,
      PageUp: tools.Back,
      KeyL: tools.Backlog,
      KeyA: tools.Auto,
      KeyK: tools.Skip,
      KeyS: tools.Save,
      KeyF: toggleFullScreen,
      Escape: tools.Menu,
    };
    addEventListener('keydown', (event) => {
      const { code, target } = event;
      const typing = target instanceof HTMLInputElement && code !== 'Escape';
      if (root.hidden || typing || document.querySelector('dialog[open]')) return;
      if (!keys[code] || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (!event.repeat || keys[code] === tools.Back) keys[code]();
    });

    let turned = -Infinity;
    root.onwheel = ({ deltaY, ctrlKey, target, timeStamp }) => {
      const text = (target as Element).closest('.text, .options, .card');
      if (deltaY >= 0 || ctrlKey || timeStamp - turned < WHEEL_REST_MS) return;
      if (text && text.scrollHeight > text.clientHeight + 1) return;
      turned = timeStamp;
      tools.Back();
    };

    // After a click, Space should read on and not press the same button again.
    this.#root.onmousedown = (event) => event.preventDefault();
    this.#root.onclick = (event) => event.stopPropagation();
    pacer.onchange = () => this.#showPace();
    root.append(this.#root);
  }

  redraw(): void {
    this.#root.ariaLabel = say('Game controls');
    const tools = Object.entries(this.#tools) as Parameters<typeof iconButton>[];
    this.#root.replaceChildren(...tools.map((tool) => iconButton(...tool)));
    this.#showPace();
  }

  #showPace(): void {
    const [, , auto, skip] = this.#root.children;
    auto!.ariaPressed = String(this.#player.pacer.pace === 'auto');
    skip!.ariaPressed = String(this.#player.pacer.pace === 'skip');
  }
}
