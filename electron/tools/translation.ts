export const translationTools = [];
