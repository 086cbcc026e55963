import { phrase } from '@coinop/shared/i18n/translate';
import { describeIssues, errorStatus, Refused } from '@coinop/shared/protocol/errors';
import type { FastifyError, FastifyRequest, FastifySchemaCompiler } from 'fastify';
import type { Logger } from 'pino';
import type * as z from 'zod';
import { asFailure } from '../store/connect';
import type { Metrics } from '../system/metrics';
import type { Api } from './api';

/** A request with no body is one with no fields, so that the answer names those it lacks. */
export const zodValidator: FastifySchemaCompiler<z.ZodType> =
  ({ schema }) =>
  (data) => {
    const parsed = schema.safeParse(data ?? {});
    return parsed.success
      ? { value: parsed.data }
      : { error: new Refused('bad-request', describeIssues(parsed.error)) };
  };

/** Makes every failure a `{code, message}`. Logs name the route and never the URL, which may hold a code. */
export function answerErrors(app: Api, log: Logger, metrics: Pick<Metrics, 'refused'>): void {
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const refused = asRefusal(error, request);
    if (!refused) log.error({ err: error, route: request.routeOptions.url }, 'a request failed');
    const { code, problem } = refused ?? asFailure(error);
    metrics.refused(code);
    return reply.code(errorStatus[code]).send(problem);
  });
}

function asRefusal(error: FastifyError, request: FastifyRequest): Refused | null {
  if (error instanceof Refused) return error;
  if (error.statusCode === 413)
    return new Refused(
      'too-large',
      phrase('The body is over the limit of {bytes} bytes.', { bytes: request.routeOptions.bodyLimit }),
    );
  if (error.statusCode === 415) return new Refused('bad-request', 'Send the body as application/json.');
  return error.statusCode && error.statusCode < 500 ? new Refused('bad-request', error.message) : null;
}
