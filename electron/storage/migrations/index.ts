import history from './001-history.ts';
import channel from './002-channel.ts';
import signIn from './003-sign-in.ts';
import settings from './004-settings.ts';

/** A released migration never changes: add the next number instead. */
export const migrations: readonly string[] = [history, channel, signIn, settings];
