export const voiceQueries = {};
