import { Command } from 'commander';
import about from '../../package.json' with { type: 'json' };
import { withRunnerOptions } from '../runner/options.ts';
import { print } from './print.ts';

/** What `--help` or `--version` had to say, held back so that it can be printed as JSON. */
export const help = { text: '' };

/** Every verb and option, declared and not yet run. */
export const program = new Command('greenroom')
  .description('A desktop builder for visual novels. Without a command, opens the app.')
  .version(about.version)
  .enablePositionalOptions()
  .exitOverride()
  .configureOutput({ writeOut: (text) => (help.text += text), outputError: () => {} });

function verb(usage: string, description: string, json: string): Command {
  return program.command(usage).description(description).option('--json', `print only ${json}`);
}

// Each verb is imported when it runs, so that none pays for another's libraries.
verb('new <dir>', 'start a story in a new or empty folder', '{root}')
  .option('--title <title>', "the story's title (default: the folder's name)")
  .action(async (dir, options) => print(await (await import('./new.ts')).create(dir, options)));

verb(
  'check <dir>',
  'list the errors and warnings in a story',
  '{diagnostics: [{severity, code, message, file, line, from, to}]}',
).action(async (dir) => print(await (await import('./check.ts')).check(dir)));

verb('play <dir>', 'read a story in the terminal', '{steps}')
  .option('--choices <list>', 'options to pick, such as 1,3,2; stops where they run out')
  .option('--seed <number>', 'makes random() and shuffles repeatable')
  .option('--answer <text>', 'a reply to "ask"; repeat it for each question', (text, given: string[] | undefined) => [
    ...(given ?? []),
    text,
  ])
  .option('--draws <list>', 'what random() and shuffles give, such as 4,0,2; then the seed takes over')
  .option('--persistent <json>', 'what earlier playthroughs left, such as {"runs":2}')
  .option('--language <code>', 'play in this translation')
  .action(async (dir, options) => print(await (await import('./play.ts')).play(dir, options)));

verb('prove <dir>', 'find where readers get stuck, and what none can reach', '{complete, findings, endings, undecided}')
  .option('--seconds <number>', 'how long to search; the rest is listed as undecided', '60')
  .action(async (dir, options) => print(await (await import('./prove.ts')).proveStory(dir, options)));

verb('playtest <dir>', 'send random readers through a story', '{runs, lines, endings}')
  .option('--runs <number>', 'how many readers', '1000')
  .option('--seed <number>', 'the same seed gives the same readers', '0')
  .action(async (dir, options) => print(await (await import('./playtest.ts')).playtestStory(dir, options)));

verb('test <dir>', 'run the story tests in tests/', '{passed, failed, tests}').action(async (dir) =>
  print(await (await import('./test.ts')).testStory(dir)),
);

verb(
  'search <dir> <pattern>',
  'find script by its shape, such as: set $V = $V + 1',
  '{matches: [{file, line, text, captures}]}',
).action(async (dir, pattern) => print(await (await import('./search.ts')).search(dir, pattern)));

verb(
  'rewrite <dir> <pattern> <replacement>',
  'show the diff of rewriting every match of a pattern',
  '{sites, files, diff}',
)
  .option('--write', 'make the change')
  .action(async (dir, pattern, replacement, options) =>
    print(await (await import('./rewrite.ts')).rewrite(dir, pattern, replacement, options)),
  );

verb(
  'import <source> <dir>',
  "make a project from a Ren'Py, ink or Yarn Spinner folder or script",
  '{statements, skipped: [{file, line, reason}], notes}',
).action(async (source, dir) => print(await (await import('./import.ts')).importGame(source, dir)));

verb(
  'publish <dir> <out>',
  'build the game for readers: a folder, a .zip or one .html file',
  '{form, path, files, bytes, languages, warnings}',
).action(async (dir, out) => print(await (await import('./publish.ts')).publish(dir, out)));

verb('tools', 'list the tools that an agent gets', '{tools, resident}').action(async () =>
  print((await import('./tools.ts')).tools()),
);

withRunnerOptions(
  verb('agent <code>', 'join a channel with your own API key or local model, and run its commands', '{commands}'),
).action(async (code, options) => print(await (await import('./agent.ts')).agent(code, options)));

// Standard output belongs to the protocol, so these verbs print no outcome.
verb('mcp', 'serve MCP on stdio, as a bridge to the running app', 'the protocol, as without it').action(async () =>
  (await import('../mcp/bridge/bridge.ts')).serveBridge(),
);

verb('lsp', 'serve the Language Server Protocol on stdio', 'the protocol, as without it')
  .option('--stdio', 'the default; accepted because editors pass it')
  .action(async () => (await import('./lsp.ts')).serveLanguage());

verb('dap [dir]', 'serve the Debug Adapter Protocol on stdio', 'the protocol, as without it').action(async (dir) =>
  (await import('./dap.ts')).serveDap(dir),
);

program
  .argument('[dir]', 'the project to open')
  .option('--json', 'print one JSON value and nothing else')
  .allowExcessArguments()
  .action(async () => {
    const verbs = program.commands.map((command) => command.name());
    print(await (await import('./open.ts')).open(program.args, verbs));
  });
