export const debugRequests = {};

export interface DebugEvents {}
