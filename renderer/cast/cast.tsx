import type { ReactNode } from 'react';

export function Cast(): ReactNode {
  return null;
}
