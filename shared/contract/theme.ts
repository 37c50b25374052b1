export const themeRequests = {};

export interface ThemeEvents {}
