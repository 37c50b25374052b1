import about from '../../../package.json' with { type: 'json' };
import { DEFAULT_PORT } from '../chosen-port.ts';

export const BRIDGE_SCRIPT = 'bridge.mjs';
export const BUNDLE = 'greenroom.mcpb';

/** The manifest.json of the MCP bundle. */
export const bundleManifest = {
  manifest_version: '0.3',
  name: about.name,
  display_name: about.productName,
  version: about.version,
  description: 'Work on the visual novel that is open in Greenroom',
  author: { name: about.productName },
  license: about.license,
  server: {
    type: 'node',
    entry_point: BRIDGE_SCRIPT,
    mcp_config: {
      command: 'node',
      args: [`\${__dirname}/${BRIDGE_SCRIPT}`],
      env: { GREENROOM_PORT: '${user_config.port}' },
    },
  },
  tools_generated: true,
  user_config: {
    port: {
      type: 'number',
      title: 'Port',
      description: 'Change this only if Greenroom’s invitation names another port.',
      default: DEFAULT_PORT,
      min: 1,
      max: 65535,
    },
  },
  compatibility: { runtimes: { node: '>=20' } },
};
