import type { Block } from './blocks.ts';
import type { Game } from './game.ts';
import { callIn, itemsIn, numberIn } from './literals.ts';

const BUILT_IN: Record<string, string> = {
  left: 'left',
  topleft: 'left',
  right: 'right',
  topright: 'right',
  center: 'center',
  truecenter: 'center',
  top: 'center',
  default: 'center',
  reset: 'center',
  offscreenleft: '-50%',
  offscreenright: '150%',
};
/** Sprites stand on the floor of the stage, at its own size. */
const UPRIGHT = /^y(?:align|pos|anchor|center)$/;
/** Where `left` and `right` are, as percentages. */
const [LEFT, RIGHT] = [28, 72];

/** The position that a transform gives, if placing a sprite is all that it does. */
export function positionOf(game: Game, given: string): string | undefined {
  const transform = game.transforms.get(given);
  if (transform) return positionIn(transform);
  const source = game.constants.get(given) ?? given;
  if (Object.hasOwn(BUILT_IN, source)) return BUILT_IN[source];
  const call = callIn(source);
  return call && /^(?:Position|Transform)$/.test(call.name) && call.positional.length === 0
    ? placed(call.named)
    : undefined;
}

/** The same for the lines under a `transform` or a `show`. */
export function positionIn({ children }: Block): string | undefined {
  const properties = new Map<string, string>();
  const rest = children
    .map(({ text, opens }) => (opens ? '?' : text))
    .join(' ')
    .replace(
      /\b([a-z]+)\s*(\([^()]*\)|-?[\d.]+)/g,
      (_, name: string, value: string) => (properties.set(name, value), ''),
    );
  return rest.trim() ? undefined : placed(properties);
}

function placed(given: Map<string, string>): string | undefined {
  const across = new Map<string, number>();
  for (const [name, source] of given) {
    if (UPRIGHT.test(name)) continue;
    const isPair = /^(?:align|pos|anchor|xycenter)$/.test(name);
    const value = isPair ? itemsIn(source)?.[0] : source;
    const share = numberIn(value);
    // A whole number counts pixels, and a story's stage has no fixed width.
    if (share === undefined || (share !== 0 && !value!.includes('.') && !name.endsWith('align'))) return undefined;
    across.set(isPair ? `x${name.replace('xy', '')}` : name, share);
  }
  const { xalign, xcenter, xpos, xanchor, ...others } = Object.fromEntries(across);
  if (Object.keys(others).length > 0) return undefined;
  const align = xalign ?? (xpos === xanchor ? xpos : undefined);
  const middle = xcenter ?? (xanchor === 0.5 ? xpos : undefined);
  if (middle !== undefined) return middle === 0.5 ? 'center' : `${Math.round(middle * 100)}%`;
  if (align === undefined) return undefined;
  return { 0: 'left', 0.5: 'center', 1: 'right' }[align] ?? `${Math.round(LEFT + align * (RIGHT - LEFT))}%`;
}
