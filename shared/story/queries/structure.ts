export const structureQueries = {};
