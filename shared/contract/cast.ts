export const castRequests = {};

export interface CastEvents {}
