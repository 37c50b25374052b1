import type { Change } from '../../shared/project/change.ts';
import { diffLines } from '../../shared/project/diff-lines.ts';
import type { Entry } from './history.ts';
import type { Step } from './project-file.ts';

/** A pause this long in typing begins a new step for Undo. */
const PAUSE_MS = 1000;

/** Changes that are in force but not yet in the history. Keystrokes on one line gather here into one entry. */
export class Backlog {
  entries: Entry[] = [];
  #lastKeystroke?: { at: number; version: number; burst: number; step: Step };

  add(change: Change, version: number, steps: Step[], burst?: number): void {
    if (change.typing) this.#addTyping(change, version, steps);
    else this.entries.push({ version, origin: change.origin, label: change.label, burst, steps });
  }

  #addTyping({ origin, label }: Change, version: number, steps: Step[]): void {
    const step = steps[0]!;
    const burst = steps.length === 1 && this.#continues(step, version) ? this.#lastKeystroke!.burst : version;
    this.#lastKeystroke = { at: Date.now(), version, burst, step };

    const earlier = this.entries.at(-1)?.burst === burst ? this.entries.pop()!.steps[0]! : undefined;
    const joined = earlier && {
      ...earlier,
      after: step.after,
      hunks: diffLines(earlier.before!.lines!, step.after!.lines!),
    };
    this.entries.push({ version, origin, label, burst, steps: joined ? [joined] : steps });
  }

  #continues({ before, hunks }: Step, version: number): boolean {
    const last = this.#lastKeystroke;
    if (last?.version !== version - 1 || last.step.after !== before || Date.now() - last.at > PAUSE_MS) return false;
    const [hunk, previous] = [hunks[0], last.step.hunks.at(-1)];
    if (hunks.length > 1 || hunk?.removed.length !== 1 || hunk.added.length !== 1 || !previous) return false;
    return hunk.line >= previous.line && hunk.line < previous.line + previous.added.length;
  }
}
