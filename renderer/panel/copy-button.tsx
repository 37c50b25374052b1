import { Check, Copy } from 'lucide-react';
import { type ComponentProps, type ReactNode, useEffect, useState } from 'react';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { Button } from '../ui/index.ts';

const TICK_MS = 2000;

/** The label stays as it is and only the icon confirms, so that nothing jumps. */
export function CopyButton({
  text,
  ...props
}: ComponentProps<typeof Button> & { text: () => string | Promise<string> }): ReactNode {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), TICK_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    await ask('copyText', { text: await text() });
    setCopied(true);
  }
  return <Button {...props} icon={copied ? Check : Copy} onPress={() => void copy().catch(report)} />;
}
