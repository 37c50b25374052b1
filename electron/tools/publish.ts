export const publishTools = [];
