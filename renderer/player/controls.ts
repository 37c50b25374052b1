import type { Player } from './player.ts';

const ARROWS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** Click, Space, Enter and → move on. Options go by their digit, or by ↑ and ↓, so a held Space never picks one. */
export function attachControls(player: Player): void {
  const isControl = (target: EventTarget | null) =>
    (target as Element).closest('button, input, label, select, a') !== null;

  player.root.addEventListener('click', ({ target }) => {
    if (!isControl(target)) player.advance();
  });

  document.addEventListener('keydown', (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || target instanceof HTMLInputElement) return;
    if ((target as Element).closest('dialog') || player.root.inert || player.root.hidden) return;
    const options = [...player.root.querySelectorAll<HTMLButtonElement>('.options button')];
    const step = ARROWS[key];
    if (step && options.length > 0) {
      const at = options.indexOf(target as HTMLButtonElement);
      options.at(at < 0 ? Math.min(step, 0) : (at + step) % options.length)!.focus();
    } else if (/^[1-9]$/.test(key) && !event.repeat) options[Number(key) - 1]?.click();
    else if ([' ', 'Enter', 'ArrowRight'].includes(key) && !isControl(target)) player.advance();
    else return;
    event.preventDefault();
  });
}
