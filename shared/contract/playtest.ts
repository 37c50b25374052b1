export const playtestRequests = {};

export interface PlaytestEvents {}
