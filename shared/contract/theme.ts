import { z } from 'zod';
import { request } from './request.ts';

export const themeRequests = {
  storyTheme: request<{ file?: string; fonts: string[] }>()(z.void()),
  addTheme: request<string>()(z.void()),
};
