import type { Cue } from './program.ts';

export interface Sprite {
  /** Absent until the story names one. */
  pose?: string;
  /** Percent from the left. */
  x: number;
}

/** What a reader sees and hears, apart from the words. */
export interface Stage {
  /** A picture's name, or a colour that starts with "#". */
  background?: string;
  /** The sprites on stage, back to front. */
  shown: string[];
  /** How each sprite last stood. It comes back that way after `hide` or a new background. */
  sprites: Map<string, Sprite>;
  music?: string;
  ambience?: string;
}

export function emptyStage(): Stage {
  return { shown: [], sprites: new Map() };
}

export function placeSprite(stage: Stage, name: string, pose?: string, x?: number): void {
  const before = stage.sprites.get(name);
  stage.sprites.set(name, { pose: pose ?? before?.pose, x: x ?? before?.x ?? 50 });
}

export function applyCue(stage: Stage, cue: Cue): void {
  if (cue.op === 'background') {
    stage.background = cue.name;
    stage.shown = [];
  } else if (cue.op === 'show') {
    placeSprite(stage, cue.name, cue.pose, cue.x);
    if (!stage.shown.includes(cue.name)) stage.shown.push(cue.name);
  } else if (cue.op === 'hide') {
    stage.shown = stage.shown.filter((name) => name !== cue.name);
  } else if (cue.op === 'track') {
    stage[cue.track] = cue.name;
  }
}
