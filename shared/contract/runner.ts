export const runnerRequests = {};

export interface RunnerEvents {}
