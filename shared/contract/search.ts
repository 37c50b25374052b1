export const searchRequests = {};

export interface SearchEvents {}
