import {
  InvalidGrantError,
  InvalidRequestError,
  InvalidTargetError,
} from '@modelcontextprotocol/sdk/server/auth/errors.js';
import { authorizationHandler } from '@modelcontextprotocol/sdk/server/auth/handlers/authorize.js';
import { clientRegistrationHandler } from '@modelcontextprotocol/sdk/server/auth/handlers/register.js';
import { revocationHandler } from '@modelcontextprotocol/sdk/server/auth/handlers/revoke.js';
import { tokenHandler } from '@modelcontextprotocol/sdk/server/auth/handlers/token.js';
import { requireBearerAuth } from '@modelcontextprotocol/sdk/server/auth/middleware/bearerAuth.js';
import type { OAuthServerProvider } from '@modelcontextprotocol/sdk/server/auth/provider.js';
import {
  createOAuthMetadata,
  getOAuthProtectedResourceMetadataUrl,
  mcpAuthMetadataRouter,
} from '@modelcontextprotocol/sdk/server/auth/router.js';
import express, { type RequestHandler, type Router } from 'express';
import type { ClientStores, KnownClient } from './clients.ts';
import type { Grants } from './grants.ts';
import type { SignIns } from './sign-ins.ts';
import type { Site } from './site.ts';
import { waitPage } from './wait-page.ts';

/** Every request comes from this computer, if only from a tunnel, so a limit is shared by all who use the site. */
const perMinute = (max: number) => ({ rateLimit: { windowMs: 60_000, max, validate: false } });

/** Lets a request through only with a live token that was issued for `address`. */
export function requireToken(address: URL, grants: Grants): RequestHandler {
  return requireBearerAuth({
    verifier: { verifyAccessToken: async (token) => grants.verify(token) },
    expectedResource: address,
    resourceMetadataUrl: getOAuthProtectedResourceMetadataUrl(address),
  });
}

/** Discovery, registration, sign-in and tokens for one site. */
export function oauthRoutes(
  { address, isPublic }: Site,
  clients: ClientStores,
  grants: Grants,
  signIns: SignIns,
): Router {
  // Older clients name no resource, or only the origin. There is just one that they can mean.
  function checkResource(resource: URL | undefined): void {
    if (resource && ![address.href, address.origin].includes(resource.href.replace(/\/$/, '')))
      throw new InvalidTargetError(`Tokens are issued only for ${address.href}.`);
  }

  const provider: OAuthServerProvider = {
    clientsStore: clients.known,
    async authorize(client, { resource, redirectUri: redirect, codeChallenge: challenge, state }, response) {
      checkResource(resource);
      if (!/^[\w-]{43}$/.test(challenge))
        throw new InvalidRequestError('code_challenge must be a SHA-256 hash in base64url.');
      const grant = { clientId: client.client_id, resource: address.href, redirect, challenge };
      const { client_name: name, publisher } = client as KnownClient;
      response.redirect(`${address.origin}/sign-in/${signIns.begin({ name, publisher, isPublic }, grant, state)}`);
    },
    challengeForAuthorizationCode: async (client, code) =>
      grants.inspect('code', code, client.client_id, address.href).challenge,
    async exchangeAuthorizationCode(client, code, _verifier, redirect, resource) {
      checkResource(resource);
      const token = grants.inspect('code', code, client.client_id, address.href);
      if (redirect !== undefined && redirect !== token.redirect)
        throw new InvalidGrantError('redirect_uri is not the one that this code was sent to.');
      return grants.spend(token);
    },
    async exchangeRefreshToken(client, refreshToken, _scopes, resource) {
      checkResource(resource);
      return grants.spend(grants.inspect('refresh', refreshToken, client.client_id, address.href));
    },
    verifyAccessToken: async (token) => grants.verify(token),
    revokeToken: async (client, { token }) => grants.revoke(token, client.client_id),
  };

  const oauthMetadata = {
    ...createOAuthMetadata({ provider, issuerUrl: new URL(address.origin) }),
    // A local client that is offered this signs in only while its maker's site can be reached.
    client_id_metadata_document_supported: isPublic,
  };
  const signingIn = { ...provider, clientsStore: clients.arriving };
  const discovery = '/.well-known/oauth-protected-resource';
  return express
    .Router()
    .get('/sign-in/:id', waitPage(signIns, address.href))
    .get(discovery, (_request, response) => response.redirect(discovery + address.pathname))
    .use(mcpAuthMetadataRouter({ oauthMetadata, resourceServerUrl: address, resourceName: 'Greenroom' }))
    .use(
      '/register',
      clientRegistrationHandler({
        clientsStore: clients.known,
        clientIdGeneration: false,
        ...perMinute(isPublic ? 20 : 60),
      }),
    )
    .use('/authorize', authorizationHandler({ provider: signingIn, ...perMinute(isPublic ? 30 : 300) }))
    .use('/token', tokenHandler({ provider, ...perMinute(300) }))
    .use('/revoke', revocationHandler({ provider, ...perMinute(300) }));
}
