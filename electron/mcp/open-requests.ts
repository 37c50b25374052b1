import type { RequestId } from '@modelcontextprotocol/server';
import type { Response } from 'express';
import type { Bearer, Grants } from './grants.ts';
import { refuse } from './port.ts';

export interface OpenRequest extends Bearer {
  stop: AbortController;
  /** Known once it turns out to be a tool call. */
  callId?: RequestId;
}

/** Requests that are not answered yet. Each is stopped when its client hangs up, cancels it or is signed out. */
export class OpenRequests {
  readonly #open = new Map<Response, OpenRequest>();

  constructor(grants: Grants) {
    grants.on('end', (grantId) => {
      for (const [response, request] of this.#open) {
        if (request.grantId !== grantId) continue;
        request.stop.abort();
        if (!response.headersSent) refuse(response, 401, 'This client was signed out. Sign in again.');
      }
    });
  }

  add(response: Response, bearer: Bearer): OpenRequest {
    const request = { ...bearer, stop: new AbortController() };
    this.#open.set(response, request);
    response.on('close', () => {
      this.#open.delete(response);
      if (!response.writableEnded) request.stop.abort();
    });
    return request;
  }

  /** Before revision 2026-07-28 a cancellation comes in a request of its own, and has to find its call. */
  cancel(grantId: number, callId: RequestId): void {
    for (const request of this.#open.values())
      if (request.grantId === grantId && request.callId === callId) request.stop.abort();
  }
}
