export const assetsRequests = {};

export interface AssetsEvents {}
