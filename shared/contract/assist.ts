export const assistRequests = {};

export interface AssistEvents {}
