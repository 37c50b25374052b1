import { publishTool } from './tool.ts';

export const publishTools = [
  publishTool({
    name: 'publish_game',
    description: 'Build the game for readers, at the place the writer set. Story errors stop it.',
    keywords: 'export ship release deploy distribute share package bundle web website html zip itch',
  }),
];
