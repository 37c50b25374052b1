import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { program } from '../electron/cli/program.ts';
import { greenroomJson, MAIN } from '../electron/cli/testing/greenroom.ts';
import { makeFolder, makeProjectFolder, writeFiles } from '../electron/project/testing/projects.ts';

const ROOT = resolve(import.meta.dirname, '..');
const PAGES = [
  'README.md',
  ...readdirSync(import.meta.dirname).flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : [])),
];

const read = (page) => readFileSync(resolve(ROOT, page), 'utf8');
const blocks = (kind, page) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${kind}\\n(.*?)^\`\`\`$`, 'gms'))].map(([, text]) => text);
const everyBlock = (kind) => PAGES.flatMap((page) => blocks(kind, page));
const anchorsOf = (page) =>
  read(page)
    .match(/(?<=^#+ ).*/gm)
    .map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );

/** The story on the language's page, which the other examples are about. */
const lighthouse = () => ({ 'chapters/01.story': blocks('story', 'docs/language.md')[0] });

test.each(PAGES)('the links and source paths in %s lead somewhere', (page) => {
  for (const [, file, anchor] of read(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)#"]*)(?:#([^)]*))?/g)) {
    const target = file ? resolve(ROOT, dirname(page), file) : resolve(ROOT, page);
    expect(existsSync(target), file).toBe(true);
    if (anchor) expect(anchorsOf(target), file).toContain(anchor);
  }
  const paths =
    read(page).match(/(?<=`)(?:shared|electron|renderer|e2e|benchmarks|scripts|grammars)\/[\w./-]*(?=`)/g) ?? [];
  expect(paths.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});

test('the README leads to every page', () => {
  expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});

test.each(everyBlock('story'))('story %# has no error, and no reader gets stuck in it', (story) => {
  expect(greenroomJson('prove', makeProjectFolder({ 'chapters/01.story': story }))).toMatchObject({
    status: 0,
    complete: true,
    findings: [],
  });
});

const commands = everyBlock('sh').flatMap((block) => block.match(/(?<=^|… )greenroom .*/gm) ?? []);

test.each(commands.filter((command) => !command.startsWith('greenroom agent')))('%s', (command) => {
  const cwd = makeFolder({
    'my-story/greenroom.json': '{"format": 1, "title": "The Lighthouse", "start": "stairs"}',
    'my-story/chapters/01.story': lighthouse()['chapters/01.story'],
    'my-story/translations/fr.po': everyBlock('po')[0],
    'my-story/tests/oil.route': everyBlock('route')[0],
    'path/to/game/script.rpy': 'label start:\n    "Dusk."\n    return\n',
    'path/to/story.ink': 'Dusk.\n',
  });
  const script = `greenroom() { "$NODE" "$MAIN" "$@"; }; ${command}`;
  const { status, stdout, stderr } = spawnSync('bash', ['-c', script], {
    cwd,
    env: { ...process.env, NODE: process.execPath, MAIN },
    encoding: 'utf8',
  });
  expect(status, stdout + stderr).toBe(0);
});

// Running them takes a provider, which e2e/runner.spec.ts plays.
test.each(commands.filter((command) => command.startsWith('greenroom agent')))('%s has known options', (command) => {
  const agent = program.commands.find((verb) => verb.name() === 'agent');
  expect(agent.parseOptions(command.split(' ').slice(2))).toEqual({ operands: ['GR-…'], unknown: [] });
});

test('the translation, the story test and the theme work on the story', () => {
  const dir = makeProjectFolder(lighthouse());
  writeFiles(dir, {
    'translations/fr.po': everyBlock('po')[0],
    'tests/oil.route': everyBlock('route')[0],
    'theme.css': everyBlock('css').join('\n'),
    'assets/fonts/Sea Hand.woff2': 'wOF2',
  });
  expect(greenroomJson('play', dir, '--language', 'fr', '--choices', '2').steps[0].text).toBe('Tant de marches.');
  expect(greenroomJson('test', dir)).toMatchObject({ passed: 1, failed: 0 });
  const game = join(makeFolder(), 'game');
  expect(greenroomJson('publish', dir, game).status).toBe(0);
  expect(readdirSync(game, { recursive: true }).join()).toContain('.woff2');
});

test('each pattern finds what it is said to', () => {
  const dir = makeProjectFolder({
    'chapters/01.story': `character mira
var trust = 0
scene start
  mira: [b]Go[/b].
  set trust = trust + 1
  if trust > 2
    call start
  else
    choice
      * {once} Stay
  end
`,
  });
  const patterns = [...read('docs/patterns.md').match(/(?<=^\| `)[^`]+/gm), ...everyBlock('pattern')];
  expect(patterns.filter((pattern) => greenroomJson('search', dir, pattern).matches.length === 0)).toEqual([]);
});

test('the manual lists the commands as they are declared (else run `npx vitest run manual -u`)', async () => {
  const [written] = /^.*?Generated from their declarations.\n/s.exec(read('docs/cli.md'));
  const entries = program.commands.map((verb) => {
    const options = verb.options.map(
      (option) => `- \`${option.flags}\`: ${verb.createHelp().optionDescription(option)}\n`,
    );
    return `\n### ${verb.name()}\n\n\`greenroom ${verb.name()} ${verb.usage()}\`: ${verb.description()}.\n\n${options.join('')}`;
  });
  await expect(written + entries.join('')).toMatchFileSnapshot('./cli.md');
});
