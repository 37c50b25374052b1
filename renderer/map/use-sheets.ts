import { useMemo } from 'react';
import type { MapScene, Sheet } from '../../shared/story/map.ts';
import { ask } from '../bridge.ts';
import { useAnswer } from '../use-answer.ts';

const SHUT: MapScene['problems'][number] = {
  severity: 'warning',
  code: 'unreachable-scene',
  message: 'No reader can get here. Story health says why.',
};

const askSheets = (): Promise<string[]> => ask('mapSheets');
/** As one string, so that the same answer again changes nothing. */
const askShut = async (): Promise<string> => (await ask('unreachableScenes')).join('\n');

/** Each `Sheet` as JSON. Scenes that conditions shut are marked once the prover has found them. */
export function useSheets(): string[] | undefined {
  const sheets = useAnswer(askSheets);
  const shut = useAnswer(askShut);
  return useMemo(() => {
    const names = new Set(shut?.split('\n'));
    return shut ? sheets?.map((sheet) => marked(sheet, names)) : sheets;
  }, [sheets, shut]);
}

function marked(json: string, names: Set<string>): string {
  const sheet = JSON.parse(json) as Sheet;
  for (const { name, problems } of sheet.scenes) {
    if (names.has(name) && !problems.some(({ code }) => code === SHUT.code)) problems.push(SHUT);
  }
  return JSON.stringify(sheet);
}
