import type { ReactNode } from 'react';

export function Translation(): ReactNode {
  return null;
}
