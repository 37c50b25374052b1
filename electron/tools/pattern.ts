export const patternTools = [];
