export const translationRequests = {};

export interface TranslationEvents {}
