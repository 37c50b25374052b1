import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Connections } from '../../shared/contract/connections.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { Copyable } from '../settings/copyable.tsx';
import { Button } from '../ui/index.ts';
import { RunnerSetUp } from './runner-set-up.tsx';

interface Client {
  name: string;
  /** It calls from its maker's servers, so it needs the public address. */
  isWeb?: true;
  /** It joins by itself, so there is no prompt to paste. */
  hasNoChat?: true;
  setUp: (address: string, connections: Connections) => ReactNode;
}

const step = (advice: string, text: string, label = 'Copy set-up') => (
  <>
    <p>{advice}</p>
    <Copyable label={label} text={text} />
  </>
);

export const CLIENTS: readonly Client[] = [
  {
    name: 'Claude Code',
    setUp: (address) =>
      step(
        'The first time, run this in a terminal. Then type /mcp in Claude Code, pick greenroom and authenticate.',
        `claude mcp add --transport http --scope user greenroom ${address}`,
      ),
  },
  {
    name: 'Claude Desktop',
    setUp: (_address, { bridge: { env } }) => (
      <>
        <p>
          The first time, save this extension and open it with Claude Desktop.
          {env && ` Set its port to ${env.GREENROOM_PORT}.`} Claude signs in when you paste the prompt.
        </p>
        <Button icon={Download} onPress={() => void ask('saveBundle').catch(report)}>
          Save extension…
        </Button>
      </>
    ),
  },
  {
    name: 'claude.ai',
    isWeb: true,
    setUp: (address) =>
      step('The first time, open Connectors in Claude, choose “Add custom connector” and give this URL.', address),
  },
  {
    name: 'Codex',
    setUp: (address) => (
      <>
        {step(
          'The first time, run this in a terminal. It opens your browser to sign in.',
          `codex mcp add greenroom --url ${address}`,
        )}
        {step(
          'Codex asks before each edit. To leave the asking to Greenroom, add this under [mcp_servers.greenroom] in ~/.codex/config.toml.',
          'default_tools_approval_mode = "approve"',
          'Copy line',
        )}
      </>
    ),
  },
  {
    name: 'ChatGPT',
    isWeb: true,
    setUp: (address) =>
      step(
        'The first time, turn on Developer mode under Settings › Apps in ChatGPT. Create an app with this URL and OAuth.',
        address,
      ),
  },
  {
    name: 'greenroom agent',
    hasNoChat: true,
    setUp: (_address, { bridge: { env }, runner }) => <RunnerSetUp runner={runner} port={env?.GREENROOM_PORT} />,
  },
  {
    name: 'Another client',
    setUp: (address, { bridge }) => (
      <>
        {step('The first time, add this as an MCP server: Streamable HTTP, with OAuth.', address)}
        {step(
          'If it can only start a program, add this to its configuration instead. It needs Node.js.',
          JSON.stringify({ mcpServers: { greenroom: bridge } }),
          'Copy configuration',
        )}
      </>
    ),
  },
];
