import type { ParsedLine } from '../../../shared/story/nodes.ts';
import { useOpenText } from '../../editor/open-text.ts';
import { parser } from '../../parser.ts';
import { useWorkspace } from '../../store.ts';

export interface OpenScene {
  name: string;
  parameters: string[];
  labels: string[];
  holdsCaret: boolean;
}

/** The scenes of the open chapter, with the names that are theirs alone. */
export function openScenes(): OpenScene[] {
  const scenes: OpenScene[] = [];
  const { caret } = useWorkspace.getState();
  let [number, atCaret] = [0, -1];
  for (const line of useOpenText.getState().text?.iterLines() ?? []) {
    const parsed: ParsedLine | undefined = /^\s*(?:scene|label)\s/.test(line) ? parser.parseLine(line) : undefined;
    if (parsed?.kind === 'label') scenes.at(-1)?.labels.push(parsed.name.text);
    if (parsed?.kind === 'scene') {
      const parameters = parsed.parameters.map(({ text }) => text);
      scenes.push({ name: parsed.name.text, parameters, labels: [], holdsCaret: false });
    }
    if (++number === caret.line) atCaret = scenes.length - 1;
  }
  if (atCaret >= 0) scenes[atCaret]!.holdsCaret = true;
  return scenes;
}
