export const graphTools = [];
