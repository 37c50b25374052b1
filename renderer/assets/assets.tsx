import type { ReactNode } from 'react';

export function Assets(): ReactNode {
  return null;
}
