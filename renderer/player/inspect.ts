import type { Track } from '../../shared/runtime/program.ts';
import type { Inspection, Subject } from '../../shared/runtime/sight.ts';
import { setPageLanguage } from './language.ts';
import type { Addresses } from './messages.ts';
import { overflowsOn } from './overflows.ts';
import type { Player } from './player.ts';
import { trackAddress } from './soundtrack.ts';
import { loadTheme } from './theme.ts';

/** Shows a still, waits for its pictures and fonts, and says what is wrong with it. */
export async function inspect(player: Player, subject: Subject): Promise<Inspection> {
  const { beat, language } = subject;
  const stage = { ...subject.stage, sprites: new Map(subject.stage.sprites) };
  const addresses = new Map(subject.addresses);
  setPageLanguage(language);
  player.setAddresses(addresses);
  player.still(stage, beat?.type === 'scene' ? undefined : beat);
  const [music, ambience] = await Promise.all([
    trackProblems('music', stage.music, addresses),
    trackProblems('ambience', stage.ambience, addresses),
    player.drawn(),
    loadTheme(),
  ]);
  // A font starts to load only when words that need it are laid out.
  player.root.getBoundingClientRect();
  await document.fonts.ready;
  const pictures = [...player.root.querySelectorAll<HTMLElement>('.placeholder')].map(
    ({ dataset }) => dataset.problem!,
  );
  return { overflows: overflowsOn(player.root), assetProblems: [...pictures, ...music, ...ambience] };
}

/** Opens the track without playing it. */
async function trackProblems(track: Track, name: string | undefined, addresses: Addresses): Promise<string[]> {
  if (!name) return [];
  const src = trackAddress(track, name, addresses);
  if (!src) return [`Missing ${track}: ${name}`];
  const audio = Object.assign(new Audio(), { preload: 'metadata', src });
  const problems = await new Promise<string[]>((resolve) => {
    audio.onloadedmetadata = () => resolve([]);
    audio.onerror = () => resolve([`Unreadable ${track}: ${name}`]);
  });
  // Lets go of the file.
  audio.removeAttribute('src');
  audio.load();
  return problems;
}
