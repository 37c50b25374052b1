import type { ReactNode } from 'react';
import { Copyable } from '../settings/copyable.tsx';
import { useStartPrompt } from './use-start-prompt.ts';

export function RunnerSetUp({ runner, port }: { runner: string; port: string | undefined }): ReactNode {
  const code = useStartPrompt(false)?.match(/GR(-\w{4})+/)?.[0];
  if (!code) return null;
  const start = `${runner} ${code}`;
  return (
    <>
      <p>
        With an Anthropic key in ANTHROPIC_API_KEY, run this in a terminal. Greenroom never sees the key. Keep the code
        to yourself.
      </p>
      <Copyable label="Copy command for Anthropic" text={`${start} --provider anthropic --model claude-sonnet-5-6`} />
      <p>For a model on this computer, in Ollama, run this with your model’s name.</p>
      <Copyable
        label="Copy command for a local model"
        text={`${start} --provider openai --base-url http://127.0.0.1:11434/v1 --model qwen3`}
      />
      {port && <p>Either way, first set GREENROOM_PORT to {port} in that terminal.</p>}
    </>
  );
}
