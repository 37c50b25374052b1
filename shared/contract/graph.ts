export const graphRequests = {};

export interface GraphEvents {}
