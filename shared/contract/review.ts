export const reviewRequests = {};

export interface ReviewEvents {}
