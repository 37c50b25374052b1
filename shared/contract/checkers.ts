export const checkersRequests = {};

export interface CheckersEvents {}
