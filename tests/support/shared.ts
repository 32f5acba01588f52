import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './files'

/** A path in the reference material (cases, real tables), which lies beside the checkout, if anywhere. */
export function sharedPath(...parts: string[]): string {
  return join(ROOT, '..', 'shared', ...parts)
}

/**
 * For `describe.skipIf(withoutShared)` and Playwright's `test.skip(withoutShared, NEEDS_SHARED)`.
 * Never true in CI, where those tests run and fail, so that a green run has checked the reference cases.
 */
export const withoutShared = !process.env.CI && !existsSync(sharedPath('cases'))

export const NEEDS_SHARED = 'needs the reference material in ../shared'
