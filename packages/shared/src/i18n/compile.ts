// The page's build puts `client/src/i18n/compile.ts` in this file's place.
export { compileMessage as compile } from '@lingui/message-utils/compileMessage';
