/** What a reader sets. Volumes run from 0 to 1, and ambience counts as sound. */
export interface Preferences {
  /** Letters a second, or 0 for all at once. */
  speed: number;
  /** Times the theme's size of text. */
  size: number;
  music: number;
  sound: number;
  voice: number;
}

export const USUAL_PREFERENCES: Preferences = { speed: 70, size: 1, music: 1, sound: 1, voice: 1 };
