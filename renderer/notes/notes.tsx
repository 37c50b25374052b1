import type { ReactNode } from 'react';

export function Notes(): ReactNode {
  return null;
}
