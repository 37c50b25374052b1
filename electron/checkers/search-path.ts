import { homedir } from 'node:os';

/** Where programs are looked for. An app that macOS starts from the Dock is not told of Homebrew's folders, or Cargo's. */
export function searchPath(): string {
  const path = process.env.PATH ?? '';
  return process.platform === 'darwin' ? `${path}:/opt/homebrew/bin:/usr/local/bin:${homedir()}/.cargo/bin` : path;
}
