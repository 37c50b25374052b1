import { attempt, Unsupported } from '../unsupported.ts';
import type { Character } from './cast.ts';
import type { Chapter } from './chapter.ts';
import { stringIn } from './literals.ts';
import { spriteOn, withSprite } from './stage.ts';

/** The pose that a say statement's attributes give. Those after `@` last for one line, so `after` takes them back. */
export function spokenPose(
  chapter: Chapter,
  character: Character | undefined,
  attributes: string[],
  prompt: boolean,
): { pose?: string; after?: string } {
  if (attributes.length === 0) return {};
  const tag = character?.shown === undefined ? undefined : stringIn(character.options.get('image'));
  const posed =
    tag === undefined ? undefined : attempt(() => poseOf(chapter, character!.name, tag, attributes, prompt));
  if (posed && !(posed instanceof Unsupported)) return posed;
  chapter.differs(`The pose "${attributes.join(' ')}" is left out${posed ? `: ${posed.message}` : ''}`);
  return {};
}

function poseOf(
  chapter: Chapter,
  speaker: string,
  tag: string,
  words: string[],
  prompt: boolean,
): { pose?: string; after?: string } {
  const { media, blocking } = chapter.game;
  const [lasting = [], passing] = words
    .join(' ')
    .split('@')
    .map((part) => part.match(/\S+/g) ?? []);
  const sprite = spriteOn(chapter.stage, tag);
  const resting = lasting.length > 0 ? media.attributes(tag, lasting, sprite.attributes, false) : sprite.attributes;
  const speaking = passing ? media.attributes(tag, passing, resting, false) : resting;
  chapter.stage = withSprite(chapter.stage, tag, { ...sprite, attributes: resting });
  // The pose of one who is never on stage changes nothing, and is kept as the author's cue.
  if (!blocking.sprites.has(tag)) return speaking?.length ? { pose: media.pose(tag, speaking) } : {};
  if (passing && sprite.shown === false) return lasting.length > 0 && resting ? { pose: media.pose(tag, resting) } : {};
  if (!speaking || !resting || (passing && prompt)) {
    throw new Unsupported('It depends on what is showing');
  }
  const [pose, rest] = [media.pose(tag, speaking), media.pose(tag, resting)];
  if (pose === rest) return { pose };
  // A line without words changes a pose and no more, where `show` could bring on a sprite that is not there.
  return { pose, after: sprite.shown ? `show ${media.spriteFolder(tag)} ${rest}` : `${speaker} (${rest}):` };
}
