import { type EditorEvents, editorRequests } from './editor.ts';
import { type WindowEvents, windowRequests } from './window.ts';

/** Everything the window may ask. Each area has a table here and its handlers in electron/desktop/handlers.ts. */
export const requests = {
  ...windowRequests,
  ...editorRequests,
};

export type Requests = typeof requests;

/** Everything the main process pushes, by name and payload. Events arrive in the order in which they were sent. */
export type Events = WindowEvents & EditorEvents;
