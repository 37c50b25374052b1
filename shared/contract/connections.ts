export const connectionsRequests = {};

export interface ConnectionsEvents {}
