export const patternQueries = {};
