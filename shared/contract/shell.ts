import { z } from 'zod';
import type { CommandName } from './commands.ts';
import { request } from './request.ts';

const themeSchema = z.enum(['system', 'light', 'dark']);
export type Theme = z.infer<typeof themeSchema>;

export const shellRequests = {
  theme: request<Theme>()(z.void()),
  setTheme: request()(themeSchema),
  /** The labels of what the views on screen offer, for the Story menu. */
  offerActions: request()(z.array(z.string().max(200)).max(100)),
};

export interface ShellEvents {
  menu: CommandName;
  /** An item of the Story menu was chosen. */
  action: string;
}
