export const castQueries = {};
