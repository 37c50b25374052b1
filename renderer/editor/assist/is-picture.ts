import { kindOf } from '../../../shared/project/paths.ts';

export function isPicture(file: string | undefined): file is string {
  const kind = file && kindOf(file);
  return kind === 'background' || kind === 'sprite';
}
