import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i;

/** The notices of every package that the bundles take from. Vite's own list misses workers, fonts and dictionaries. */
export class Licences {
  readonly #folders = new Set<string>();

  collector(): Plugin {
    const folders = this.#folders;
    return {
      name: 'licences',
      generateBundle(_options, bundle) {
        const sources = Object.values(bundle).flatMap((file) =>
          file.type === 'chunk' ? file.moduleIds : file.originalFileNames,
        );
        for (const source of sources.filter((source) => !source.startsWith('\0'))) {
          const [folder] = PACKAGE_FOLDER.exec(resolve(this.environment.config.root, source)) ?? [];
          if (folder) folders.add(folder);
        }
      },
    };
  }

  toString(): string {
    const notices = new Set([...this.#folders].map(noticeOf).sort());
    return ['Greenroom contains these packages, under their own licences.', ...notices].join(`\n\n${'-'.repeat(80)}\n`);
  }
}

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => NOTICE_FILE.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  const credit = author ? `, by ${author.name ?? author}` : '';
  return [`${name} ${version} (${license})${credit}`, ...texts].join('\n\n');
}
