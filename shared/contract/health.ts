export const healthRequests = {};

export interface HealthEvents {}
