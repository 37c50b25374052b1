import { assetKey } from '../../shared/runtime/asset-key.ts';
import type { Transition } from '../../shared/runtime/program.ts';
import type { Stage } from '../../shared/runtime/stage.ts';
import { element, prefersStillness } from './element.ts';
import type { Addresses } from './messages.ts';

/** Sprites are drawn as on a stage this many pixels high, and shrink if they are taller. */
const STAGE_HEIGHT = 720;

interface Drawn {
  layer: HTMLElement;
  background?: string;
  sprites: Map<string, { picture: HTMLElement; x: number }>;
}

/** The pictures. Each state of the stage is one layer, and a transition runs from the last layer to the next. */
export class Scenery {
  readonly root = element('div', 'scenery');
  readonly #addresses: Addresses;
  #drawn: Drawn | undefined;
  #wanted = '';
  #drawing = Promise.resolve();

  constructor(addresses: Addresses) {
    this.#addresses = addresses;
  }

  /** Resolves once the stage is drawn and the transition is over. */
  draw(stage: Stage, transition?: Transition): Promise<void> {
    const { background } = stage;
    const address = background && this.#addresses.get(assetKey('background', background));
    const sprites = stage.shown.map((name) => {
      const { pose, x } = stage.sprites.get(name)!;
      return { name, pose, x, address: this.#addresses.get(assetKey('sprite', name, pose)) };
    });
    const wanted = JSON.stringify([background, address, sprites]);
    // A fade passes through black even between two pictures that are alike.
    if (wanted === this.#wanted && transition?.name !== 'fade') return this.#drawing;
    this.#wanted = wanted;

    const next: Drawn = { layer: element('div', 'layer'), background, sprites: new Map() };
    if (background?.startsWith('#')) next.layer.style.backgroundColor = background;
    const pictures = sprites.map(async ({ name, pose, x, address }) => {
      const picture = await load('sprite', pose ? `${name} ${pose}` : name, address);
      if (picture instanceof HTMLImageElement)
        picture.style.height = `${(picture.naturalHeight / STAGE_HEIGHT) * 100}%`;
      picture.style.left = `${x}%`;
      next.sprites.set(name, { picture, x });
      return picture;
    });
    if (background && !background.startsWith('#')) pictures.unshift(load('background', background, address));

    return (this.#drawing = Promise.all(pictures).then(async (loaded) => {
      if (wanted !== this.#wanted) return;
      this.skip();
      const last = this.#drawn;
      this.#drawn = next;
      next.layer.append(...loaded);
      this.root.append(next.layer);
      if (transition) await Promise.allSettled(animate(transition, last, next).map(({ finished }) => finished));
      last?.layer.remove();
    }));
  }

  /** Ends whatever is moving. */
  skip(): void {
    for (const animation of this.root.getAnimations({ subtree: true })) animation.finish();
  }

  effect(name: 'shake' | 'flash'): void {
    if (prefersStillness()) return;
    if (name === 'shake') {
      this.root.animate({ translate: ['0', '-1.6% .6%', '1.4% -.5%', '-1% .3%', '.6% -.2%', '-.3%', '0'] }, 450);
    } else {
      this.root.animate({ opacity: [0.95, 0] }, { duration: 450, easing: 'ease-out', pseudoElement: '::after' });
    }
  }
}

async function load(kind: string, name: string, address: string | undefined): Promise<HTMLElement> {
  const placeholder = (problem: string) => {
    const box = element(
      'div',
      `${kind} placeholder`,
      element('span', '', `${problem} ${kind}`, element('b', '', name)),
    );
    box.dataset.problem = `${problem} ${kind}: ${name}`;
    return box;
  };
  if (!address) return placeholder('Missing');
  const image = Object.assign(element('img', kind), { src: address, alt: name, draggable: false });
  return image.decode().then(
    () => image,
    () => placeholder('Unreadable'),
  );
}

function animate({ name, seconds }: Transition, last: Drawn | undefined, next: Drawn): Animation[] {
  const timing = { duration: seconds * 1000, easing: 'ease-in-out' };
  const { layer } = next;
  if (name === 'dissolve' || prefersStillness()) return [layer.animate({ opacity: [0, 1] }, timing)];
  if (name === 'wipe') return [layer.animate({ clipPath: ['inset(0 100% 0 0)', 'inset(0)'] }, timing)];
  if (name === 'fade') {
    last?.layer.animate({ opacity: [1, 0, 0] }, { ...timing, fill: 'forwards' });
    return [layer.animate({ opacity: [0, 0, 1] }, timing)];
  }
  if (!last || last.background !== next.background) {
    last?.layer.animate({ translate: ['0', '-100%'] }, { ...timing, fill: 'forwards' });
    return [layer.animate({ translate: ['100%', '0'] }, timing)];
  }
  // Over the same background only the sprites slide: to their new places, and in or out by the nearer wing.
  const wing = (x: number) => (x < 50 ? -30 : 130);
  return [...new Set([...last.sprites.keys(), ...next.sprites.keys()])].map((sprite) => {
    const [from, to] = [last.sprites.get(sprite), next.sprites.get(sprite)];
    const { picture, x } = (to ?? from)!;
    const slide = picture.animate({ left: [`${from?.x ?? wing(x)}%`, `${to?.x ?? wing(x)}%`] }, timing);
    if (!to) {
      layer.append(picture);
      slide.onfinish = () => picture.remove();
    }
    return slide;
  });
}
