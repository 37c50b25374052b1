import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, delimiter, extname, join } from 'node:path';
import { chromium } from '@playwright/test';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

/** The Chromium on PATH, or undefined (so that the test skips) where there is none. */
export function findChromium() {
  const path = process.env
    .PATH!.split(delimiter)
    .map((dir) => join(dir, 'chromium'))
    .find(existsSync);
  if (path) return path;
  if (process.env.CI) throw new Error('CI needs chromium on PATH.');
  console.warn('Skipping tests of published games: chromium is not on PATH.');
  return undefined;
}

export function launchChromium(executablePath: string) {
  const args = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--no-first-run'];
  return chromium.launch({ executablePath, args });
}

/** A static host on the loopback address, which serves `dir` under a sub-path and lets nothing be cached. */
export async function host(dir: string) {
  const base = '/games/mine/';
  const withheld = new Set<string>();
  const served = new Set<string>();
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url!, 'http://127.0.0.1');
    const file = decodeURIComponent(pathname.slice(base.length)) || 'index.html';
    if (!pathname.startsWith(base) || withheld.has(basename(file)) || !existsSync(join(dir, file)))
      return void response.writeHead(404).end();
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' }).end(readFileSync(join(dir, file)));
    served.add(file);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    withheld,
    served,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
