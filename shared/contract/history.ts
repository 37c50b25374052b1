export const historyRequests = {};

export interface HistoryEvents {}
