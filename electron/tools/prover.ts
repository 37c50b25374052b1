export const proverTools = [];
