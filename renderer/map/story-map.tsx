import type { ReactNode } from 'react';

export function StoryMap(): ReactNode {
  return null;
}
