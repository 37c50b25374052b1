import { z } from 'zod';
import { request } from './request.ts';

const formSchema = z.enum(['folder', 'zip', 'page']);
export type Form = z.infer<typeof formSchema>;

export interface Place {
  form: Form;
  path: string;
}

export interface Published extends Place {
  files: number;
  bytes: number;
  languages: string[];
  /** What the game had to do without. */
  warnings: string[];
}

/** The errors that keep a story from being published, each with its file and line. */
export interface Stopped {
  errors: string[];
}

export type Step = 'checking' | 'compiling' | 'writing';

export const publishRequests = {
  publishingPlace: request<Place | undefined>()(z.void()),
  /** Asks the writer in a native dialog. Undefined if they cancel. */
  choosePublishingPlace: request<Place | undefined>()(z.object({ form: formSchema })),
  publish: request<Published | Stopped>()(z.void()),
  showPublished: request()(z.void()),
};

export interface PublishEvents {
  publishing: Step;
}
