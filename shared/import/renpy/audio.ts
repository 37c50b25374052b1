import { Unsupported } from '../unsupported.ts';
import { STRING, type Block } from './blocks.ts';
import type { Chapter } from './chapter.ts';
import type { Game } from './game.ts';
import { stringIn } from './literals.ts';
import type { Scanner } from './scanner.ts';

/** Statements that a recording waits through for its line. */
export const BEFORE_A_LINE = /^(?:(?:scene|show|hide|play|stop|window)\s(?!.*\swith\s)|\$ [\w.]+\s*[-+]?=)/;

/** `play`, `queue` and `stop`. */
export function audio(chapter: Chapter, keyword: string, scanner: Scanner): void {
  const channel = scanner.name() ?? scanner.fail();
  const track = trackOf(chapter.game, channel);
  const loops = track !== 'sound';
  if (keyword === 'stop' && !loops) throw new Unsupported('A sound in a story plays to its end');
  let [name, comment] = ['stop', ''];
  if (keyword !== 'stop') {
    const [first = '', ...others] = scanner.arguments('[') ?? [scanner.match(STRING)?.[0] ?? scanner.nameOrCall()];
    const [, part, path = ''] = /^(<[^>]*>)?([^]*)$/.exec(pathOf(chapter.game, first))!;
    if (!path) throw new Unsupported('A story plays only files');
    name = chapter.game.media.audio(track === 'music' ? 'music' : 'sounds', path);
    if (part) comment = chapter.differsEverywhere(part + path, part, `All of ${path} plays`);
    if (others.length > 0) chapter.differs('Only the first file plays');
    if (keyword === 'queue') chapter.differs('It starts at once, without waiting for what is playing');
  }
  // A story has one fade for the tune that leaves and the one that comes.
  let fade: number | undefined;
  while (!scanner.done) {
    const clause = scanner.name() ?? scanner.fail();
    const amount = scanner.number();
    const fades = loops && /^fade(?:in|out)$/.test(clause) && amount !== undefined;
    const changesNothing =
      (loops ? ['loop', 'if_changed'] : ['noloop']).includes(clause) || (clause === 'volume' && amount === 1);
    if (fades && amount === (fade ?? amount)) fade = amount;
    else if (!changesNothing) chapter.differs(`"${clause}" is left out`);
  }
  chapter.write(`${track} ${name}${fade ? ` fade ${fade}` : ''}${comment}`);
}

/** `voice`, whose file becomes the recording of the line that follows. */
export function voice(chapter: Chapter, scanner: Scanner, next: Block | undefined): void {
  const { game } = chapter;
  const source = scanner.rest();
  if (source === 'sustain') throw new Unsupported('A recording in a story belongs to one line');
  const line = next?.opens && /^menu\b/.test(next.text) ? next.children[0] : next;
  if (!line || line.opens || !/^(?!(?:voice|queue|jump|call|return)\b)[\p{ID_Continue}\s@.-]*["'`]/u.test(line.text)) {
    throw new Unsupported('A recording in a story belongs to a line, and none follows');
  }
  const format = stringIn(game.constants.get('config.voice_filename_format')) ?? '{filename}';
  const path = format.replace('{filename}', () => pathOf(game, source));
  chapter.voice = game.media.voice(path);
  if (!chapter.voice) throw new Unsupported(`The game has no file ${path}`);
}

/** The first looping channel of the game's own takes the story's second track. */
function trackOf({ channels }: Game, channel: string): 'music' | 'ambience' | 'sound' {
  if (channel === 'music') return channel;
  if (channel === 'sound' || channel === 'audio' || channels.get(channel) === false) return 'sound';
  if ([...channels].find(([, loops]) => loops)?.[0] === channel) return 'ambience';
  throw new Unsupported(`A story has no track for the ${channel} channel`);
}

/** A name that the game has no file for is kept, for the checker to point at. */
function pathOf({ media, variables }: Game, source: string): string {
  const path = stringIn(source) ?? media.audioPath(source);
  if (path !== undefined) return path;
  if (variables.get(source) || !/^(?:audio\.)?\p{ID_Continue}+$/u.test(source)) {
    throw new Unsupported('A story plays a file that it names outright');
  }
  return `${source.replace(/^audio\./, '')}.ogg`;
}
