export const translationQueries = {};
