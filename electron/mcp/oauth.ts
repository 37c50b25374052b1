import type { OAuthRegisteredClientsStore } from '@modelcontextprotocol/sdk/server/auth/clients.js';
import {
  InvalidGrantError,
  InvalidRequestError,
  InvalidTargetError,
} from '@modelcontextprotocol/sdk/server/auth/errors.js';
import { requireBearerAuth } from '@modelcontextprotocol/sdk/server/auth/middleware/bearerAuth.js';
import type { OAuthServerProvider } from '@modelcontextprotocol/sdk/server/auth/provider.js';
import { getOAuthProtectedResourceMetadataUrl, mcpAuthRouter } from '@modelcontextprotocol/sdk/server/auth/router.js';
import express, { type RequestHandler, type Router } from 'express';
import type { Grants } from './grants.ts';
import type { SignIns } from './sign-ins.ts';
import { waitPage } from './wait-page.ts';

const perMinute = (max: number) => ({ rateLimit: { windowMs: 60_000, max, validate: false } });

/** Lets a request through only with a live token that was issued for `address`. */
export function requireToken(address: URL, grants: Grants): RequestHandler {
  return requireBearerAuth({
    verifier: { verifyAccessToken: async (token) => grants.verify(token) },
    expectedResource: address,
    resourceMetadataUrl: getOAuthProtectedResourceMetadataUrl(address),
  });
}

/** Discovery, registration, sign-in and tokens for the MCP server at `address`. */
export function oauthRoutes(
  address: URL,
  clientsStore: OAuthRegisteredClientsStore,
  grants: Grants,
  signIns: SignIns,
): Router {
  // Older clients name no resource, or only the origin. There is just one that they can mean.
  function checkResource(resource: URL | undefined): void {
    if (resource && ![address.href, address.origin].includes(resource.href.replace(/\/$/, '')))
      throw new InvalidTargetError(`Tokens are issued only for ${address.href}.`);
  }

  const provider: OAuthServerProvider = {
    clientsStore,
    async authorize(client, { resource, redirectUri: redirect, codeChallenge: challenge, state }, response) {
      checkResource(resource);
      if (!/^[\w-]{43}$/.test(challenge))
        throw new InvalidRequestError('code_challenge must be a SHA-256 hash in base64url.');
      const grant = { clientId: client.client_id, resource: address.href, redirect, challenge };
      response.redirect(`${address.origin}/sign-in/${signIns.begin(client.client_name!, grant, state)}`);
    },
    challengeForAuthorizationCode: async (client, code) => grants.inspect('code', code, client.client_id).challenge,
    async exchangeAuthorizationCode(client, code, _verifier, redirect, resource) {
      checkResource(resource);
      const token = grants.inspect('code', code, client.client_id);
      if (redirect !== undefined && redirect !== token.redirect)
        throw new InvalidGrantError('redirect_uri is not the one that this code was sent to.');
      return grants.spend(token);
    },
    async exchangeRefreshToken(client, refreshToken, _scopes, resource) {
      checkResource(resource);
      return grants.spend(grants.inspect('refresh', refreshToken, client.client_id));
    },
    verifyAccessToken: async (token) => grants.verify(token),
    revokeToken: async (client, { token }) => grants.revoke(token, client.client_id),
  };

  const discovery = '/.well-known/oauth-protected-resource';
  return express
    .Router()
    .get('/sign-in/:id', waitPage(signIns))
    .get(discovery, (_request, response) => response.redirect(discovery + address.pathname))
    .use(
      mcpAuthRouter({
        provider,
        issuerUrl: new URL(address.origin),
        resourceServerUrl: address,
        resourceName: 'Greenroom',
        clientRegistrationOptions: { ...perMinute(60), clientIdGeneration: false },
        authorizationOptions: perMinute(300),
        tokenOptions: perMinute(300),
        revocationOptions: perMinute(300),
      }),
    );
}
