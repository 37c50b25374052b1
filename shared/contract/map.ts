export const mapRequests = {};

export interface MapEvents {}
