import { useEffect, useState } from 'react';
import type { Connections } from '../../shared/contract/connections.ts';
import { ask, on } from '../bridge.ts';

/** Live. An Error says why agents cannot connect at all. */
export function useConnections(): Connections | Error | undefined {
  const [connections, setConnections] = useState<Connections | Error>();
  useEffect(() => {
    ask('watchConnections').catch(setConnections);
    return on('connections', setConnections);
  }, []);
  return connections;
}
