import type { ReactNode } from 'react';

export function Cards(): ReactNode {
  return null;
}
