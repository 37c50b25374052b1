export const assetQueries = {};
