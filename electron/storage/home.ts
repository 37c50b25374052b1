import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** Where Greenroom keeps all that is not part of a project. */
export function dataHome(): string {
  return resolve(process.env.GREENROOM_HOME || envPaths('greenroom', { suffix: '' }).data);
}
