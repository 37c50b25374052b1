import { Refusal } from '../../shared/refusal.ts';

export const DEFAULT_PORT = 47336;

export function chosenPort(): number {
  const setting = process.env.GREENROOM_PORT?.trim();
  if (!setting) return DEFAULT_PORT;
  if (/^\d+$/.test(setting) && Number(setting) <= 65535) return Number(setting);
  throw new Refusal(`GREENROOM_PORT is "${setting}". Set it to a number up to 65535 and start Greenroom again.`);
}
