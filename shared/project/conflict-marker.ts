export const CONFLICT_MARKER = 'This is a git conflict marker. Keep the version you want and remove the markers.';

export function isConflictMarker(line: string): boolean {
  return /^\uFEFF?(?:<{7}|={7}|>{7}|\|{7})(?:\s|$)/.test(line);
}

/** The first line of a conflict, from 1. It goes by the opening marker, since ======= may underline a note's heading. */
export function conflictLine(lines: readonly string[]): number | undefined {
  return lines.findIndex((line) => /^\uFEFF?<{7}(?:\s|$)/.test(line)) + 1 || undefined;
}
