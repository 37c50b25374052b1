/** What a verb returns. A verb throws `Refusal` for wrong use, and never sets the exit code or prints JSON itself. */
export interface Outcome {
  /** Printed with `--json`. */
  json: unknown;
  /** Printed without `--json`. Leave it out if the verb has already talked to the terminal. */
  text?: string;
  /** The story has a problem, so the exit code is 1. */
  problem?: boolean;
}

/** Text that cannot move the cursor, recolour or reorder a terminal. Tabs and line feeds stay. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}
