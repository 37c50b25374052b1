export const publishRequests = {};

export interface PublishEvents {}
