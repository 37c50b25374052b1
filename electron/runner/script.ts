export const RUNNER_SCRIPT = 'agent.mjs';

/** The start of a command that runs the script at `path`, for the system's own shells. */
export function scriptCommand(path: string, platform: NodeJS.Platform = process.platform): string {
  return platform === 'win32' ? `node "${path}"` : `node '${path.replaceAll("'", String.raw`'\''`)}'`;
}
