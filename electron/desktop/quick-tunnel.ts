import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { searchPath } from '../checkers/search-path.ts';

const START_MS = 60_000;
/** Its errors name api.trycloudflare.com, which is no tunnel. */
const ADDRESS = /https:\/\/(?!api\.)[a-z\d-]+\.trycloudflare\.com(?![\w.-])/;
const CONNECTED = 'Registered tunnel connection';

interface Listener {
  opened(address: string): void;
  failed(trouble: string): void;
}

/** Runs cloudflared until it fails or the returned function is called. After either, the listener hears no more. */
export function startQuickTunnel(target: string, listener: Listener): () => void {
  const child = spawn('cloudflared', ['tunnel', '--no-autoupdate', '--url', target], {
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...process.env, PATH: searchPath() },
    windowsHide: true,
  });
  let address: string | undefined;
  let lastWords = '';
  let isOver = false;
  const patience = setTimeout(() => fail(`cloudflared could not reach Cloudflare in a minute.${lastWords}`), START_MS);

  function stop(): void {
    isOver = true;
    clearTimeout(patience);
    // Asked politely, it would keep serving for half a minute.
    child.kill('SIGKILL');
  }

  function fail(trouble: string): void {
    if (isOver) return;
    stop();
    listener.failed(trouble);
  }

  createInterface(child.stderr).on('line', (line) => {
    if (isOver || !line.trim()) return;
    if (!/^\S+ INF /.test(line)) lastWords = ` It said: ${line.replace(/^\S+ (ERR|WRN) /, '').slice(0, 300)}`;
    address ??= ADDRESS.exec(line)?.[0];
    if (!address || !line.includes(CONNECTED)) return;
    clearTimeout(patience);
    listener.opened(address);
    address = undefined;
  });
  child.on('error', ({ code }: NodeJS.ErrnoException) =>
    fail(
      code === 'ENOENT'
        ? 'cloudflared is not installed. Get it from Cloudflare and try again, or use an address of your own.'
        : `cloudflared cannot be started (${code}). Install it afresh and try again.`,
    ),
  );
  child.on('close', () => fail(`cloudflared stopped. Check your internet connection and try again.${lastWords}`));
  return stop;
}
