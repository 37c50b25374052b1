import { pipeline, Transform, type Readable, type Writable } from 'node:stream';
import { StreamMessageReader, StreamMessageWriter, type MessageReader, type MessageWriter } from 'vscode-jsonrpc/node';

const FIRST_HEADER = /content-(?:length|type):/i;
const LONGEST_HEADER_NAME = 'content-length:'.length;

/** The Content-Length framing of LSP and DAP, in both directions. Each message is any JSON value. */
export function framed(input: Readable, output: Writable): { reader: MessageReader; writer: MessageWriter } {
  // A broken input closes the reader, which is how its owner hears of it.
  const reader = new StreamMessageReader(pipeline(input, withoutBanner(), () => {}));
  // Its reminder about half a message would keep the process alive for ever.
  reader.partialMessageTimeout = 0;
  return { reader, writer: new StreamMessageWriter(output) };
}

/** Drops what a shell or a wrapper script prints ahead of the first frame, which the reader would take for a header. */
function withoutBanner(): Transform {
  let held: Buffer | undefined = Buffer.alloc(0);
  return new Transform({
    transform(chunk: Buffer, _encoding, done) {
      if (!held) return done(null, chunk);
      const bytes = Buffer.concat([held, chunk]);
      const start = bytes.toString('latin1').search(FIRST_HEADER);
      held = start < 0 ? bytes.subarray(-LONGEST_HEADER_NAME) : undefined;
      done(null, start < 0 ? undefined : bytes.subarray(start));
    },
  });
}
