import { publishTool } from './tool.ts';

export const publishTools = [
  publishTool({
    name: 'publish_game',
    description: 'Build the game for readers, at the place the writer set. Story errors stop it.',
  }),
];
