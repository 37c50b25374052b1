import type { ReactNode } from 'react';
import { stemOf } from '../../shared/project/paths.ts';
import type { Location } from '../../shared/story/answers.ts';
import { reveal } from '../store.ts';
import { Button } from '../ui/index.ts';

export function PlaceLink({ file, line }: Location): ReactNode {
  return (
    <Button variant="quiet" className="playtest-place" onPress={() => reveal(file, line)}>
      <bdi>{`${stemOf(file)}, line ${line}`}</bdi>
    </Button>
  );
}
