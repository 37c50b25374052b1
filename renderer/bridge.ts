import type { z } from 'zod';
import type { ReplyOf, Wire } from '../shared/contract/request.ts';
import type { Events, Requests } from '../shared/contract/requests.ts';

declare global {
  interface Window {
    greenroom: Wire;
  }
}

const events = new EventTarget();
window.greenroom.listen((name, payload) => events.dispatchEvent(new CustomEvent(name, { detail: { payload } })));

type InputOf<Name extends keyof Requests> = z.input<Requests[Name]['input']>;

/** Asks the main process. Rejects with a message that is fit to show. */
export async function ask<Name extends keyof Requests>(
  name: Name,
  ...[input]: undefined extends InputOf<Name> ? [input?: InputOf<Name>] : [input: InputOf<Name>]
): Promise<ReplyOf<Requests[Name]>> {
  const outcome = await window.greenroom.ask(name, input);
  if ('error' in outcome) throw new Error(outcome.error);
  return outcome.value as ReplyOf<Requests[Name]>;
}

/** Listens to the main process. Returns the way to stop, as an effect would. */
export function on<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): () => void {
  const relay = (event: Event) => listener((event as CustomEvent<{ payload: Events[Name] }>).detail.payload);
  events.addEventListener(name, relay);
  return () => events.removeEventListener(name, relay);
}

export { assetUrl } from '../shared/project/asset-url.ts';
