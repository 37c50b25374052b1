import { useEffect, useState } from 'react';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';

/** Opens the channel if need be. */
export function useStartPrompt(isPublic: boolean): string | undefined {
  const [prompt, setPrompt] = useState<string>();
  useEffect(() => void ask('startPrompt', { isPublic }).then(setPrompt, report), [isPublic]);
  return prompt;
}
