/** Serves the open project's theme. Only the stage's content policy lets it in. */
export const THEME_ORIGIN = 'greenroom://theme';
