import type { ReactNode } from 'react';

export function Debug(): ReactNode {
  return null;
}
