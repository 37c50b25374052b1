export const publishQueries = {};
