import { once } from 'node:events';
import { createServer, request as send } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { getCACertificates, setDefaultCACertificates } from 'node:tls';
import { generate } from 'selfsigned';
import { onTestFinished } from 'vitest';
import { LOOPBACK, portOf, shut } from '../port.ts';

const identity = generate([{ name: 'commonName', value: LOOPBACK }], {
  keyType: 'ec',
  algorithm: 'sha256',
  extensions: [{ name: 'subjectAltName', altNames: [{ type: 7, ip: LOOPBACK }] }],
});

async function start(server, scheme) {
  await once(server.listen(0, LOOPBACK), 'listening');
  onTestFinished(() => shut(server));
  return { server, origin: `${scheme}://${LOOPBACK}:${portOf(server)}` };
}

export const httpServer = (answer) => start(createServer(answer), 'http');

/** Its certificate is trusted until the test ends. */
export async function tlsServer(answer) {
  const { cert, private: key } = await identity;
  const trusted = getCACertificates();
  setDefaultCACertificates([cert]);
  onTestFinished(() => setDefaultCACertificates(trusted));
  return start(createTlsServer({ cert, key }, answer), 'https');
}

/** A proxy that changes the headers that `change` returns and, like a quick tunnel, carries no event stream. */
export const forwardTo = (target, change) => (request, response) => {
  const headers = { ...request.headers, ...change(request.headers) };
  const onward = send(new URL(target).origin + request.url, { method: request.method, headers }, (reply) => {
    if (reply.headers['content-type']?.includes('event-stream')) response.destroy();
    else reply.pipe(response.writeHead(reply.statusCode, reply.headers));
  });
  request.pipe(onward.on('error', () => response.destroy()));
  response.on('close', () => response.writableEnded || onward.destroy());
};
