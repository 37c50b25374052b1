import { expect, test } from 'vitest';
import { arrangement, listTools } from './catalogue.ts';

function entry({ name, description, inputSchema: { properties = {}, required = [] } }) {
  const given = Object.keys(properties).filter((key) => key !== 'seat');
  const takes = given.map((key) => `\`${key}${required.includes(key) ? '' : '?'}\``).join(', ');
  return `### ${name}\n\n${description}\n${takes && `\nTakes ${takes}.\n`}`;
}

test('the manual lists the tools as they are declared (else run `npx vitest run catalogue -u`)', async () => {
  const head =
    '# The tools\n\nGenerated from their declarations. [How calls work](tools.md) is the same for them all.\n';
  const groups = Map.groupBy(listTools(), ({ name }) => arrangement.groups[name]);
  const parts = [...groups].flatMap(([group, tools]) => [`## ${group}\n`, ...tools.map(entry)]);
  await expect([head, ...parts].join('\n')).toMatchFileSnapshot('../../docs/tool-list.md');
});
