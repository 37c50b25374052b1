import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { Readable } from 'node:stream';
import { protocol, type Session } from 'electron';
import mime from 'mime';
import parseRange from 'range-parser';
import { assetUrl } from '../../shared/project/asset-url.ts';
import { fileKey, kindOf } from '../../shared/project/paths.ts';
import { relinkTheme, THEME_FILE } from '../../shared/project/theme.ts';
import { Folder } from '../project/folder.ts';
import type { Project } from '../project/project.ts';
import type { Desk } from './desk.ts';

const APP = 'greenroom://app';
const ASSETS = 'greenroom://asset';
/** Only the stage's policy lets it in. */
const THEME = 'greenroom://theme';
export const APP_PAGE = `${APP}/index.html`;
export const PLAYER_PAGE = `${APP}/player/index.html`;

const PAGES = join(import.meta.dirname, '../../dist/renderer');

const NOTHING = "default-src 'none'; base-uri 'none'; form-action 'none'";
const MEDIA = `img-src ${APP} ${ASSETS} data:; media-src ${ASSETS} data:`;
/** A picture may style itself, but an SVG can neither run nor load anything. */
const INERT_POLICY = `${NOTHING}; style-src 'unsafe-inline'; img-src data:; sandbox`;
const PLAYER_POLICY =
  `${NOTHING}; ${MEDIA}; font-src ${APP} ${ASSETS} data:; script-src ${APP}; ` +
  `style-src ${APP} ${THEME} 'unsafe-inline'; sandbox allow-scripts`;
const appPolicy = (nonce: string) =>
  `${NOTHING}; ${MEDIA}; font-src ${APP}; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'nonce-${nonce}'; ` +
  `connect-src 'self'; frame-src ${PLAYER_PAGE}; frame-ancestors 'none'`;

/** Must run before the app is ready. */
export function declareProtocol(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: 'greenroom',
      privileges: {
        standard: true,
        secure: true,
        stream: true,
        supportFetchAPI: true,
        corsEnabled: true,
        codeCache: true,
      },
    },
  ]);
}

export function serveProtocol(desk: Desk, session: Session = desk.window.webContents.session): void {
  session.protocol.handle('greenroom', async (request) => {
    try {
      const { host, pathname } = new URL(request.url);
      const file = decodeURIComponent(pathname.slice(1));
      if (host === 'app') return await servePage(file);
      if (host === 'theme') return serveTheme(desk.project);
      if (host === 'asset')
        return await serveAsset(await desk.project.pathOfAsset(file), file, request.headers.get('range'));
    } catch {
      // Missing, forbidden and malformed look alike from the page.
    }
    return new Response(null, { status: 404 });
  });
}

function headersFor(file: string, policy: string): Headers {
  const headers = new Headers({
    'content-type': mime.getType(file) ?? 'application/octet-stream',
    'content-security-policy': policy,
    'x-content-type-options': 'nosniff',
  });
  // The sandboxed player has no origin, and fonts are fetched with CORS.
  if (file.endsWith('.woff2') || kindOf(file) === 'font') headers.set('access-control-allow-origin', '*');
  return headers;
}

async function servePage(file: string): Promise<Response> {
  const path = join(PAGES, file);
  if (!path.startsWith(PAGES + sep)) throw new Error('Outside the app');
  const bytes = await readFile(path);
  const url = `${APP}/${file}`;
  if (url === APP_PAGE) {
    // CodeMirror and React Aria write style elements, which the nonce lets in.
    const nonce = randomUUID();
    return new Response(bytes.toString().replaceAll('STYLE_NONCE', nonce), {
      headers: headersFor(file, appPolicy(nonce)),
    });
  }
  return new Response(bytes, { headers: headersFor(file, url === PLAYER_PAGE ? PLAYER_POLICY : INERT_POLICY) });
}

function serveTheme(project: Project): Response {
  const css = project.text(project.files('theme')[0] ?? THEME_FILE)?.toString() ?? '';
  const files = css ? new Folder(project.root).byKey() : undefined;
  const headers = headersFor(THEME_FILE, INERT_POLICY);
  headers.set('cache-control', 'no-store');
  const linked = relinkTheme(css, (named) => {
    const file = files?.get(fileKey(named));
    return file && assetUrl(file);
  });
  return new Response(linked, { headers });
}

async function serveAsset(path: string, file: string, wanted: string | null): Promise<Response> {
  const { size } = await stat(path);
  const headers = headersFor(file, INERT_POLICY);
  headers.set('accept-ranges', 'bytes');
  headers.set('cache-control', 'no-store');
  const ranges = wanted ? parseRange(size, wanted) : undefined;
  if (ranges === -1) return new Response(null, { status: 416, headers: { 'content-range': `bytes */${size}` } });
  const range = Array.isArray(ranges) ? ranges[0] : undefined;
  headers.set('content-length', String(range ? range.end - range.start + 1 : size));
  if (range) headers.set('content-range', `bytes ${range.start}-${range.end}/${size}`);
  return new Response(Readable.toWeb(createReadStream(path, range)) as ReadableStream, {
    status: range ? 206 : 200,
    headers,
  });
}
