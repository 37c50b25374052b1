import type { Checker } from '../../shared/contract/checkers.ts';

/** Only servers that take a project's configuration as data belong here: none may run what a project names. */
export const BUILT_IN: readonly Checker[] = [
  { name: 'CSS', program: 'vscode-css-language-server', args: ['--stdio'], markers: ['theme.css'], reads: 'theme' },
  { name: 'Harper', program: 'harper-ls', args: ['--stdio'], markers: ['.harper-dictionary.txt'], reads: 'prose' },
  {
    name: 'Typos',
    program: 'typos-lsp',
    args: [],
    markers: ['typos.toml', '_typos.toml', '.typos.toml'],
    reads: 'prose',
  },
];
