import { Refusal } from '../../shared/refusal.ts';
import type { Endpoint } from './providers/endpoint.ts';

const MAKERS = {
  anthropic: { prefix: 'ANTHROPIC', home: 'https://api.anthropic.com' },
  openai: { prefix: 'OPENAI', home: 'https://api.openai.com/v1' },
};

/**
 * Where requests go, and with which key. "openai" is also the name for everyone else's server, so a key that happens to
 * be in the environment goes only to OpenAI.
 */
export function endpointFor(
  maker: keyof typeof MAKERS,
  model: string,
  baseUrl: string | undefined,
  env: NodeJS.ProcessEnv,
): Endpoint {
  const { prefix, home } = MAKERS[maker];
  const baseURL = baseUrl ?? (env[`${prefix}_BASE_URL`]?.trim() || home);
  const url = URL.parse(baseURL);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new Refusal(`"${baseURL}" is not a web address. Give one such as http://127.0.0.1:11434/v1.`);
  const isHome = url.origin === new URL(home).origin;
  const makersKey = env[`${prefix}_API_KEY`]?.trim();
  if (isHome && !makersKey)
    throw new Refusal(`Set ${prefix}_API_KEY to your key, or give --base-url for a local model.`);
  if (isHome) return { model, baseURL, apiKey: makersKey };
  return { model, baseURL, apiKey: env.GREENROOM_API_KEY?.trim() || (maker === 'anthropic' && makersKey) || 'none' };
}
