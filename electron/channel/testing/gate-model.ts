import { DEFAULT_PERMISSIONS, type Scope } from '../../../shared/contract/channel.ts';

/** A write that replaces one whole line. No line ever reads the same twice. */
export interface Call {
  commandId: string;
  version: number;
  line: number;
  find: string;
  replace: string;
  needs: Scope[];
}

/** What the gate should do, with no database, files or diffs. */
export class GateModel {
  permissions = DEFAULT_PERMISSIONS;
  /** The commands of the present seat. None once the channel has ended. */
  commands: string[] = [];
  open: string | undefined;
  pending: Call | undefined;
  readonly lines: string[];
  readonly #recorded = new Map<Call, string>();

  constructor(lines: string[]) {
    this.lines = [...lines];
  }

  write(call: Call) {
    const { scopes, ask } = this.permissions;
    if (!scopes.read || !this.commands.includes(call.commandId)) return 'blocked';
    if (this.#recorded.has(call)) return this.#recorded.get(call)!;
    if (call.commandId !== this.open) return 'blocked';
    const asks = ask === 'always' || (ask === 'risky' && call.needs.includes('delete'));
    return this.#settle(call, this.#obstacle(call) ?? (asks ? 'pending' : 'applied'));
  }

  decide(allow: boolean) {
    return this.#settle(this.pending!, allow ? (this.#obstacle(this.pending!) ?? 'applied') : 'rejected');
  }

  closeCommand() {
    this.open = this.pending = undefined;
  }

  #obstacle({ line, find, needs }: Call) {
    const { scopes } = this.permissions;
    if (!scopes.read) return 'blocked';
    if (this.lines[line] !== find) return 'conflict';
    return needs.every((scope) => scopes[scope]) ? undefined : 'blocked';
  }

  #settle(call: Call, status: string) {
    if (status === 'pending') this.pending = call;
    else if (this.pending === call) this.pending = undefined;
    if (status === 'applied') this.lines[call.line] = call.replace;
    if (status === 'applied' || status === 'rejected') this.#recorded.set(call, status);
    return status;
  }
}
