import type { Chapter } from './chapter.ts';
import { Unsupported } from '../unsupported.ts';
import type { Scanner } from './scanner.ts';

/** `play` and `stop`. */
export function audio(chapter: Chapter, keyword: string, scanner: Scanner): void {
  const channel = scanner.name() ?? scanner.fail();
  const music = channel === 'music';
  if (!music && (keyword === 'stop' || (channel !== 'sound' && channel !== 'audio'))) {
    throw new Unsupported(`A story cannot ${keyword} the ${channel} channel`);
  }
  let name = 'stop';
  if (keyword === 'play') {
    const path = scanner.string()?.raw;
    const given = path === undefined ? { name: scanner.name() ?? scanner.fail() } : { path };
    name = chapter.game.media.audio(music ? 'music' : 'sounds', given);
  }
  // A story has one fade for the tune that leaves and the one that comes.
  let fade: number | undefined;
  while (!scanner.done) {
    const clause = scanner.name() ?? scanner.fail();
    const amount = scanner.number();
    const fades = music && /^fade(?:in|out)$/.test(clause) && amount !== undefined;
    if (fades && amount === (fade ?? amount)) fade = amount;
    else if (!(music ? ['loop', 'if_changed'] : ['noloop']).includes(clause))
      chapter.differs(`"${clause}" is left out`);
  }
  chapter.write(`${music ? 'music' : 'sound'} ${name}${fade ? ` fade ${fade}` : ''}`);
}
