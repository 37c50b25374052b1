export const structureRequests = {};

export interface StructureEvents {}
