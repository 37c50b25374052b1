export const debugTools = [];
