import { fileKey } from '../../project/paths.ts';
import { assetKey } from '../../runtime/asset-key.ts';
import { Playthrough, startingSnapshot, type Beat, type Snapshot } from '../../runtime/playthrough.ts';
import { variableValues } from '../../runtime/variable-values.ts';
import type { CompiledScene, Header, Value } from '../../runtime/program.ts';
import { emptyStage, type Stage } from '../../runtime/stage.ts';
import type { Location } from '../answers.ts';
import type { Story } from '../story.ts';
import { arriveAt } from './arrive.ts';
import { compileScene } from './compile-scene.ts';
import { compileHeader, scenesOf } from './compile-story.ts';
import { beginningOf, locate, markAt, type Mark } from './places.ts';

/** The stage at a line, standing still. */
export interface Still {
  stage: Stage;
  beat?: Beat;
  /** As play from this line would begin. */
  variables?: Map<string, Value>;
}

/** All that play needs to begin, but for the scenes. */
export interface Opening {
  header: Header;
  snapshot: Snapshot;
  /** Asks for this opening again after an edit. Absent at the start of the story. */
  mark?: Mark;
}

export const stageQueries = {
  stageAt,
  opening,
  compiledScene: (story: Story, name: string): { scene: CompiledScene | null; location?: Location } => {
    const scene = story.scene(name);
    return scene
      ? { scene: compileScene(scene), location: { file: scene.file, line: scene.line + 1 } }
      : { scene: null };
  },
  /** What the characters are called, in the script and on the stage. */
  castNames: (story: Story): { names: string[] } => ({
    names: compileHeader(story).characters.flatMap(({ name, shown }) => [
      name,
      ...shown.filter((part) => typeof part === 'string'),
    ]),
  }),
  /** The file of each asset, by `assetKey`. */
  stageAssets: (story: Story): { files: Map<string, string> } => {
    const files = new Map<string, string>();
    for (const { kind, name, pose } of story.assets) {
      for (const variant of kind === 'voice' ? [] : new Set([pose, undefined])) {
        const asset = story.asset(kind, name, variant);
        if (asset) files.set(assetKey(kind, fileKey(name), variant && fileKey(variant)), asset.file);
      }
    }
    return { files };
  },
};

/** Without a place, or with one outside any scene, play opens at the start of the story. */
function opening(story: Story, place?: Location | Mark): Opening {
  const header = compileHeader(story);
  const found = place && locate(story, place);
  if (!found) return { header, snapshot: startingSnapshot(header, 0) };
  const { scene, at } = found;
  const snapshot = arriveAt(story, header, scene, beginningOf(scene.code, at));
  return { header, snapshot, mark: markAt(scene, at) };
}

/** A line that changes the picture shows just that. Any other shows the first words from there on. */
function stageAt(story: Story, place: Location, chosen?: ReadonlyMap<string, Value>): Still {
  const found = locate(story, place);
  if (!found) return { stage: emptyStage() };
  const { scene, at } = found;
  const header = compileHeader(story);
  const scenes = scenesOf(story);
  const { op, line } = scene.code[at]!;
  const from = beginningOf(scene.code, at);
  const snapshot = arriveAt(story, header, scene, from);
  for (const [name, value] of chosen ?? []) snapshot.state.variables.set(name, value);
  const variables = variableValues(header, snapshot.state);
  if (line === found.line && (op === 'background' || op === 'show' || op === 'hide')) {
    const changed = { ...scene, code: scene.code.with(at + 1, { op: 'end', line }) };
    const playthrough = new Playthrough(header, () => changed, snapshot);
    playthrough.next();
    return { stage: playthrough.stage, variables };
  }

  const open = unguarded(scene, at);
  const playthrough = new Playthrough(header, (name) => (name === scene.name ? open : scenes(name)), snapshot);
  const frame = snapshot.state.frames.at(-1)!;
  let beat = nextWords(playthrough);
  while (beat.type === 'line' && frame.at > from && frame.at <= at) {
    const added = nextWords(playthrough);
    beat =
      added.type === 'line' && added.form === 'continuation'
        ? { ...beat, spans: [...beat.spans, ...added.spans] }
        : added;
  }
  return { stage: playthrough.stage, beat, variables };
}

function nextWords(playthrough: Playthrough): Beat {
  for (;;) {
    const beat = playthrough.next();
    if (beat.type !== 'cue' && beat.type !== 'transition') return beat;
  }
}

/** A writer who looks at a choice wants to see every option, whatever its guard. */
function unguarded(scene: CompiledScene, from: number): CompiledScene {
  const at = scene.code[from]!.op === 'say' ? from + 1 : from;
  const choice = scene.code[at]!;
  if (choice.op !== 'choice') return scene;
  const options = choice.options.map((option) => ({ ...option, once: undefined, condition: undefined }));
  return { ...scene, code: scene.code.with(at, { ...choice, options }) };
}
