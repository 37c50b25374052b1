export const assistTools = [];
