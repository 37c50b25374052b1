export const assistQueries = {};
