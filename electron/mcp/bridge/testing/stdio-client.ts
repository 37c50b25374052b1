import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';

/** The SDK's stdio client on a bridge of its own. `noise` collects whatever was not protocol. */
export async function stdioClient(name: string, parameters) {
  const client = new Client({ name, version: '1.0.0' });
  const noise: Error[] = [];
  client.onerror = (error) => noise.push(error);
  await client.connect(new StdioClientTransport({ command: process.execPath, ...parameters }));
  const call = async (name: string, input = {}, options?) =>
    (await client.callTool({ name, arguments: input }, undefined, options)).structuredContent;
  return { client, call, noise };
}

export const numberIn = ({ message }) => /number (\d+)/.exec(message)[1];
