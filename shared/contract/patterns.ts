export const patternsRequests = {};

export interface PatternsEvents {}
