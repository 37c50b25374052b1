import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { dirname } from 'node:path';
import { unescape } from 'node:querystring';
import type { Readable, Writable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { createMessageConnection, type MessageConnection } from 'vscode-jsonrpc/node';
import { framed } from '../lsp/framing.ts';
import type { Launch } from './offer.ts';

/** For each text that it is sent. */
const [MAX_BYTES, MAX_NOTIFICATIONS] = [4 * 2 ** 20, 500];

interface Published {
  uri?: unknown;
  version?: number | null;
  diagnostics?: unknown;
}

/** A running language server, with one document open at a time. Whatever it does wrong ends it. */
export class Server {
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #connection: MessageConnection;
  readonly #ended = Promise.withResolvers<never>();
  readonly #started: Promise<{ capabilities?: { diagnosticProvider?: unknown } }>;
  #open?: { uri: string; hear: (items: unknown) => void };
  #version = 0;
  #heard = { bytes: 0, notifications: 0 };
  isRunning = true;

  constructor({ program, args, path }: Launch, root: string) {
    // It works beside its program, so that no relative name can lead into the project.
    this.#child = spawn(program, args, {
      cwd: dirname(program),
      env: { ...process.env, PATH: path },
      stdio: ['pipe', 'pipe', 'ignore'],
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    const { stdin, stdout } = this.#child;
    this.#ended.promise.catch(() => {});
    this.#child.on('error', () => this.stop('could not be started')).on('exit', () => this.stop());
    stdin.on('error', () => this.stop());
    const { reader, writer } = framed(stdout, stdin);
    stdout.on('data', ({ length }: Buffer) => (this.#heard.bytes += length) > MAX_BYTES && this.stop('said too much'));

    const connection = (this.#connection = createMessageConnection(reader, writer));
    connection.onRequest('workspace/configuration', ({ items }: { items: unknown[] }) => items.map(() => ({})));
    connection.onNotification((method, params) => {
      if (++this.#heard.notifications > MAX_NOTIFICATIONS) this.stop('said too much');
      else if (method === 'textDocument/publishDiagnostics') this.#hear((params ?? {}) as Published);
    });
    connection.listen();
    this.#started = this.#start(pathToFileURL(root).href);
    this.#started.catch(() => this.stop('could not be started'));
  }

  /** Resolves at its first answer. `hear` gets that, and any second thoughts until the next check. */
  async check(
    path: string,
    languageId: string,
    text: string,
    limitMs: number,
    hear: (items: unknown[]) => void,
  ): Promise<void> {
    const timer = setTimeout(() => this.stop('did not answer'), limitMs);
    this.#heard = { bytes: 0, notifications: 0 };
    const asking = this.#ask(pathToFileURL(path).href, languageId, text, hear);
    await Promise.race([this.#ended.promise, asking]).finally(() => clearTimeout(timer));
  }

  /** It holds nothing worth saving, so it is not asked first. */
  stop(reason = 'stopped'): void {
    if (!this.isRunning) return;
    this.isRunning = false;
    this.#open = undefined;
    this.#ended.reject(new Error(reason));
    this.#connection.dispose();
    this.#child.stdout.destroy();
    try {
      // The whole group, since the program may be a wrapper.
      process.kill(-this.#child.pid!, 'SIGKILL');
    } catch {
      this.#child.kill('SIGKILL');
    }
  }

  async #start(rootUri: string): Promise<object> {
    const answer = await this.#connection.sendRequest<object>('initialize', {
      processId: process.pid,
      rootUri,
      workspaceFolders: [{ uri: rootUri, name: 'story' }],
      capabilities: { textDocument: { publishDiagnostics: { versionSupport: true }, diagnostic: {} } },
    });
    await this.#connection.sendNotification('initialized', {});
    return answer;
  }

  async #ask(uri: string, languageId: string, text: string, hear: (items: unknown[]) => void): Promise<void> {
    const { capabilities } = await this.#started;
    const tell = (method: string, params: object) =>
      this.#connection.sendNotification(`textDocument/${method}`, params);
    const [earlier, version, answered] = [this.#open?.uri, ++this.#version, Promise.withResolvers<void>()];
    const open = (this.#open = {
      uri,
      hear(items: unknown): void {
        hear(Array.isArray(items) ? items : []);
        answered.resolve();
      },
    });
    if (earlier === uri) await tell('didChange', { textDocument: { uri, version }, contentChanges: [{ text }] });
    else {
      if (earlier) await tell('didClose', { textDocument: { uri: earlier } });
      await tell('didOpen', { textDocument: { uri, languageId, version, text } });
    }
    if (!capabilities?.diagnosticProvider) return answered.promise;
    const params = { textDocument: { uri } };
    open.hear((await this.#connection.sendRequest<{ items?: unknown }>('textDocument/diagnostic', params)).items);
  }

  #hear({ uri, version, diagnostics }: Published): void {
    // Servers differ in which characters of an address they escape.
    const isOpen = this.#open && unescape(String(uri)).toLowerCase() === unescape(this.#open.uri).toLowerCase();
    if (isOpen && (version ?? this.#version) === this.#version) this.#open!.hear(diagnostics);
  }
}
