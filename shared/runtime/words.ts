/** The player's own words. Each is offered to translators, with its `{placeholders}`. */
export const WORDS = [
  'Start',
  'Continue',
  'Load',
  'Save',
  'Settings',
  'Endings',
  'Backlog',
  'Back',
  'Auto',
  'Skip',
  'Menu',
  'Close',
  'Language',
  'Fullscreen',
] as const;

export type Word = (typeof WORDS)[number];
