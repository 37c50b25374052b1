// Ren'Py forgets a sprite that leaves and builds a pose on the last one, so the importer follows what is showing.

/** Each part is undefined where it differs from one route to another. */
export interface Sprite {
  shown?: boolean;
  attributes?: string[];
  position?: string;
}

export interface Stage {
  sprites: ReadonlyMap<string, Sprite>;
  /** What holds for the sprites that are not listed. */
  others: Sprite;
  /** The last change of picture that the reader has yet to see, or null if there is none. */
  unseen?: string | null;
}

export const ABSENT: Sprite = { shown: false, attributes: [], position: 'center' };
export const EMPTY_STAGE: Stage = { sprites: new Map(), others: ABSENT, unseen: null };
export const UNKNOWN_STAGE: Stage = { sprites: new Map(), others: {} };

export function spriteOn({ sprites, others }: Stage, tag: string): Sprite {
  return sprites.get(tag) ?? others;
}

export function withSprite(stage: Stage, tag: string, sprite: Sprite): Stage {
  return { ...stage, sprites: new Map(stage.sprites).set(tag, sprite) };
}

/** What is sure where routes meet. */
export function merged([first = UNKNOWN_STAGE, ...rest]: Stage[]): Stage {
  return rest.reduce((a, b) => {
    if (a === b) return a;
    const tags = [...a.sprites.keys(), ...b.sprites.keys()];
    return {
      sprites: new Map(tags.map((tag) => [tag, common(spriteOn(a, tag), spriteOn(b, tag))])),
      others: common(a.others, b.others),
      unseen: agreed(a.unseen, b.unseen),
    };
  }, first);
}

function common(a: Sprite, b: Sprite): Sprite {
  return {
    shown: agreed(a.shown, b.shown),
    attributes: agreed(a.attributes, b.attributes),
    position: agreed(a.position, b.position),
  };
}

function agreed<T>(a: T, b: T): T | undefined {
  return JSON.stringify(a) === JSON.stringify(b) ? a : undefined;
}
