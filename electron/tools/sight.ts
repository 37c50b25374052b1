export const sightTools = [];
