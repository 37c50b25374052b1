export const mapQueries = {};
