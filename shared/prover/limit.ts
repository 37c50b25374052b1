const WEIGHING_MS = 1;

/** Tells whether some seconds from now have passed, or memory has run short. Once it has said so, it always does. */
export function limitOf(seconds: number, isFull?: () => boolean): () => boolean {
  let deadline = performance.now() + seconds * 1000;
  let nextWeighing = 0;
  return () => {
    const now = performance.now();
    if (now >= nextWeighing) {
      nextWeighing = now + WEIGHING_MS;
      if (isFull?.()) deadline = 0;
    }
    return now >= deadline;
  };
}
