import { z } from 'zod';
import { request } from './request.ts';

const scene = z.string().max(10_000);

export const mapRequests = {
  /** Each `Sheet` as JSON. */
  mapSheets: request<string[]>()(z.void()),
  /** Replies with what it did, in the writer's words. */
  linkScenes: request<string>()(z.object({ from: scene, to: scene })),
  /** Replies with where the SVG went, unless the writer thought better of it. */
  saveMap: request<string | undefined>()(z.string().max(200_000_000)),
};
