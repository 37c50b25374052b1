import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Form } from '../../shared/contract/publish.ts';
import type { Manifest } from '../../shared/project/manifest.ts';
import { fileKey } from '../../shared/project/paths.ts';
import { relinkTheme, THEME_FILE } from '../../shared/project/theme.ts';
import type { Game } from '../../shared/runtime/game.ts';
import { placesOf } from '../../shared/runtime/saves/places.ts';
import { compileScene } from '../../shared/story/compiler/compile-scene.ts';
import { compileHeader } from '../../shared/story/compiler/compile-story.ts';
import type { Story } from '../../shared/story/story.ts';
import type { Folder } from '../project/folder.ts';
import { neededFonts } from './fonts.ts';
import { coverOf, endingsOf, usedAssets } from './game-of.ts';
import { digestOf } from './marks.ts';
import { Media } from './media.ts';
import { callOf } from './page.ts';
import { wordingParts } from './wordings.ts';

const PLAYER = join(import.meta.dirname, '../../dist/game');
const built = (file: string): string => readFileSync(join(PLAYER, file), 'utf8');

/** A game as readers get it, in no particular form yet. */
export interface Edition {
  game: Game;
  /** The script of each part, by its name. */
  parts: Map<string, string>;
  player: string;
  style: string;
  theme: string;
  /** The source of each file, by its address. */
  media: Map<string, string>;
  warnings: string[];
}

export function editionOf(folder: Folder, manifest: Manifest, story: Story, form: Form): Edition {
  const media = new Media(form);
  const addressOf = (file: string): string => media.address(file, folder.locate(file));
  const warnings: string[] = [];
  const header = compileHeader(story);
  const chapters = story
    .files()
    .map((file) => story.scenes(file).map((scene) => compileScene(scene)))
    .filter((scenes) => scenes.length > 0);
  const scenes = chapters.flat();
  const { translations } = story;
  const languages = [
    translations.original,
    ...translations.languages().filter((language) => !translations.of(language).mistake),
  ];
  const game: Game = {
    id: digestOf((manifest.id ?? manifest.title).normalize()).slice(0, 16),
    title: manifest.title,
    languages,
    header,
    chapters: chapters.map((chapter) => chapter.map(({ name }) => name)),
    assets: Object.fromEntries([...usedAssets(story)].map(([key, file]) => [key, addressOf(file)])),
    endings: endingsOf(scenes),
    cover: coverOf(header, scenes),
  };
  const values: [string, unknown][] = [
    ...chapters.map((chapter, index): [string, unknown] => [`chapter-${index}`, chapter]),
    ...wordingParts(story, languages, chapters, addressOf),
    ['places', placesOf(scenes)],
  ];
  const parts = new Map(values.map(([name, value]) => [name, callOf('part', name, value)]));

  const files = folder.byKey();
  const themeFile = files.get(THEME_FILE);
  const theme = relinkTheme(themeFile ? folder.readText(themeFile) : '', (named) => {
    const file = files.get(fileKey(named));
    if (!file) warnings.push(`${themeFile}: There is no file ${named}.`);
    return file && addressOf(file);
  });
  const fonts = neededFonts(
    built('world-fonts.css'),
    { theme, languages: game.languages, texts: [game.title, JSON.stringify(header), ...parts.values()] },
    (font) => media.address(font, join(PLAYER, font)),
  );
  return {
    game,
    parts,
    player: built('game.js'),
    style: fonts + built('game.css'),
    theme,
    media: media.files,
    warnings,
  };
}
