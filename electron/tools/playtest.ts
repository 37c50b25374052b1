export const playtestTools = [];
